#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/course/course.h"

namespace kletka::grading {

/// A file that was handed in, wherever it is kept.
struct InputFile {
  /// With `/`. An archive counts as a folder: "9А.zip/Иванов/newfile.kum".
  std::string path;
  /// Gives the bytes, on any thread. Throws InputError if they cannot be had or are more than `maxBytes`.
  std::function<std::string(const std::string& path, std::size_t maxBytes)> reader;

  std::string read(std::size_t maxBytes) const { return reader(path, maxBytes); }
};

InputFile fileInMemory(std::string path, std::string bytes);

/// A file whose reading fails with `why`.
InputFile unreadableFile(std::string path, Message why);

/// All that was handed in, with archives opened and the litter of operating systems left out. An archive that cannot
/// be opened stays as one unreadable file.
class FileSet {
 public:
  explicit FileSet(std::vector<InputFile> files);

  /// Sorted by path.
  const std::vector<InputFile>& files() const { return files_; }
  /// Null if there is none.
  const InputFile* find(std::string_view path) const;

 private:
  std::vector<InputFile> files_;
};

/// Reads the first .kurs.xml among the files, if there is one. Throws InputError.
std::optional<course::Course> findCourse(const FileSet& files);

}  // namespace kletka::grading
