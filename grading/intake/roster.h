#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/message.h"
#include "grading/intake/file_set.h"
#include "grading/intake/input_file.h"
#include "grading/intake/task_finder.h"

namespace kletka::grading {

enum class FaultKind { Unreadable, Foreign, Empty };

/// One answer out of a hand-in or a link, or why it gives none.
struct Enclosure {
  struct Fault {
    FaultKind kind;
    Message why;
  };

  std::size_t number = 0;  ///< From 1, if its file holds several hand-ins.
  std::string signedAs{};
  bool isAnothers = false;  ///< The sender is known, and is not the one who signed it.
  std::string program{};
  std::map<std::string, std::string> files{};  ///< Those that the program names, by path.
  std::optional<Fault> fault{};
};

/// A file that gets a row, or for a workbook several.
struct Submission {
  const InputFile* file = nullptr;
  FileKind kind = FileKind::Program;
  std::string pupil;
  std::optional<std::size_t> task;  ///< An index into the TaskNames.
  int variant = 0;  ///< As its path or its contents claim, until variants are dealt; 0 if they do not say.
  std::shared_ptr<const Enclosure> enclosed{};  ///< Set if the answer is this, and not the file's text.
};

/// A file that was handed in and has no row. A hidden folder counts as one file.
struct SkippedFile {
  std::string file;  ///< As in a Row.
  Message reason;    ///< A few words, the same for all files of its kind.
};

/// Each file that was handed in is either a submission or skipped.
struct Roster {
  std::vector<Submission> submissions;  ///< Sorted by pupil, task and path.
  std::vector<SkippedFile> skipped;
  /// For each of FileSet::files(), the pupil whose it is. Empty for a library that anyone may include.
  std::vector<std::string> owners;

  void skip(const InputFile& file, const Wording& reason);
  /// Puts the submissions in their order.
  void sort();
};

/// What the roster must know of the assignment.
struct AssignmentNames {
  TaskNames tasks;
  std::optional<std::string> courseTitle{};  ///< Set if the tasks are a course's.
  /// The paths of courses' templates and fields, which are no submissions.
  std::unordered_set<std::string_view> courseFiles{};
  bool hasVariants = false;  ///< «вариант 3» in a path then names one, and is no part of a pupil's name.
};

/// Tells submissions from other files and finds whose they are, by their paths alone.
Roster makeRoster(const FileSet& files, const AssignmentNames& names);

}  // namespace kletka::grading
