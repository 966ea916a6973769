#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "checker/course/course.h"
#include "checker/grading/file_kind.h"
#include "checker/grading/file_set.h"
#include "checker/grading/path_reading.h"

namespace kletka::grading {

/// A file that gets a row, or for a workbook several.
struct Submission {
  const InputFile* file = nullptr;
  FileKind kind = FileKind::Program;
  std::string pupil;
  std::optional<std::size_t> task;  ///< An index into the TaskNames.
};

/// Tells submissions from other files and finds whose they are, by their paths alone. Sorted by pupil, task and path.
/// `course` may be null; its own templates are no submissions, in whichever copy of it they lie.
std::vector<Submission> makeRoster(const FileSet& files, const TaskNames& tasks, const course::Course* course);

}  // namespace kletka::grading
