#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grading/course/course.h"
#include "grading/intake/file_kind.h"
#include "grading/intake/file_set.h"
#include "grading/intake/task_finder.h"
#include "grading/marking/row.h"

namespace kletka::grading {

/// A file that gets a row, or for a workbook several.
struct Submission {
  const InputFile* file = nullptr;
  FileKind kind = FileKind::Program;
  std::string pupil;
  std::optional<std::size_t> task;  ///< An index into the TaskNames.
};

/// Each file that was handed in is either a submission or skipped.
struct Roster {
  std::vector<Submission> submissions;  ///< Sorted by pupil, task and path.
  std::vector<SkippedFile> skipped;
  /// For each of FileSet::files(), the pupil whose it is. Empty for a library that anyone may include.
  std::vector<std::string> owners;

  void skip(const InputFile& file, const Wording& reason);
};

/// Tells submissions from other files and finds whose they are, by their paths alone. `course` may be null; its own
/// templates are no submissions, in whichever copy of it they lie.
Roster makeRoster(const FileSet& files, const TaskNames& tasks, const course::Course* course);

}  // namespace kletka::grading
