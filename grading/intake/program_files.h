#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "grading/intake/file_set.h"
#include "grading/intake/roster.h"
#include "interpreter/compile.h"

namespace kletka::grading {

/// A thousand times a pupil's program. Compiling takes some 70 times a text's size, on every core at once.
inline constexpr std::size_t kMaxSubmissionBytes = std::size_t{1} << 20;

/// For a program on a disk, the loader of the files in its folder; otherwise empty. Called on any thread.
using DiskLoader = std::function<FileLoader(const std::string& programPath)>;

/// Reads pupils' programs, and decides which files each may include: the pupil's own and a common library, in the
/// program's folder or below. The arguments must outlive it.
class ProgramFiles {
 public:
  ProgramFiles(const FileSet& files, const Roster& roster, std::optional<Encoding> encoding, DiskLoader diskLoader);

  /// Throws InputError.
  std::string textOf(const InputFile& file) const;

  /// It throws InputError for another pupil's file. `submission` must outlive it.
  FileLoader loaderFor(const Submission& submission) const;

  /// The file that was handed in under `path`, a path from the program's folder; null if there is none.
  const InputFile* find(const InputFile& program, const std::string& path) const;

  /// Empty for a common library.
  const std::string& ownerOf(const InputFile& file) const;

  bool mayInclude(const Submission& submission, const InputFile& file) const;

 private:
  bool mayIncludeFromDisk(const Submission& submission, std::string_view path) const;

  const FileSet& files_;
  const Roster& roster_;
  std::optional<Encoding> encoding_;
  DiskLoader diskLoader_;
};

/// Moves to `roster.skipped` the submissions that only their contents show to be no answers: helper files that a
/// program includes, and notes typed into Moodle beside an answer. Reads only files that may be such, or name such.
void skipHelpersAndNotes(const ProgramFiles& programs, Roster& roster);

/// Throws InputError if the text, with each file as often as it is included, is past kMaxSubmissionBytes.
void requireIncludesWithinLimit(std::string_view text, const FileLoader& loader);

/// The texts of the files that `text` names, and that those name, by path.
std::map<std::string, std::string> filesNamedBy(std::string_view text, const FileLoader& loader);

/// Whether the text is what an editor starts with, apart from layout, comments and the algorithm's name.
bool hasNoCommands(std::string_view text);

}  // namespace kletka::grading
