#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/input_file.h"

namespace kletka::grading {

/// What one archive may hold, with the archives inside it.
struct ArchiveLimits {
  std::size_t bytes;  ///< Of the archive itself, and of all that may be unpacked from it.
  std::size_t entries;
};

/// For an archive that the teacher names: a whole school's work fits.
inline constexpr ArchiveLimits kArchiveLimits{std::size_t{256} << 20, 200'000};
/// For one inside another: it is one pupil's or one class's, and a zip bomb must not use up the others' share.
inline constexpr ArchiveLimits kInnerArchiveLimits{std::size_t{32} << 20, 10'000};
/// A pupil's archive in Moodle's archive in the teacher's. An archive can hold itself, so there must be an end.
inline constexpr int kMaxArchiveDepth = 3;

/// The files of a zip archive and of those inside it; litter is only named, for FileSet to list. An archive that is
/// broken, empty or past a limit gives one unreadable file, itself.
std::vector<InputFile> openArchive(const InputFile& archive);

/// All that was handed in, with archives opened and the litter of operating systems left out. An archive that cannot
/// be opened stays as one unreadable file.
class FileSet {
 public:
  explicit FileSet(std::vector<InputFile> files);

  /// Sorted by path.
  const std::vector<InputFile>& files() const { return files_; }
  /// The paths that were left out, sorted. A folder of litter stands for all that is in it.
  const std::vector<std::string>& litter() const { return litter_; }
  /// Null if there is none.
  const InputFile* find(std::string_view path) const;
  /// All the files in a folder and below it.
  std::span<const InputFile> below(std::string_view folder) const;

 private:
  std::vector<InputFile> files_;
  std::vector<std::string> litter_;
};

}  // namespace kletka::grading
