#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/input_file.h"

namespace kletka::grading {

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
