#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "base/message.h"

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

/// For readers: throws InputError if a file of `size` bytes is too large.
void requireAtMost(std::uint64_t size, std::size_t maxBytes);

}  // namespace kletka::grading
