#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/cli/system/interrupt.h"

namespace kletka::cli {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Paths are UTF-8 strings in this program. These two convert them for a call to the operating system, and back.
std::filesystem::path toPath(std::string_view utf8);
std::string fromPath(const std::filesystem::path& path);

/// Whether `path`, which need not exist, is `folder` or lies below it once links are followed.
bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder);

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// `fopen` that takes any name on any system. Null on failure, with `errno` set.
OpenFile openFile(const std::filesystem::path& path, std::string_view mode);

bool isWritable(const std::filesystem::path& path);

/// Nothing if reading fails, with `errno` set.
std::optional<std::string> readAtMost(std::FILE* file, std::size_t maxBytes);

/// The bytes of a file, or of standard input for "-". Throws InputError if it cannot be read or is over `maxBytes`.
std::string readFile(const std::string& path, std::size_t maxBytes);

[[noreturn]] void throwTooLarge(const std::string& path, std::size_t maxBytes);

/// A file that appears whole or not at all: it is written under another name, which `commit` changes.
/// "-", a device or a pipe is written directly. Every failure throws InputError.
class PendingFile {
 public:
  explicit PendingFile(std::string path);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail(int error) const;

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty when writing directly, and after `commit`.
  std::optional<RemoveOnInterrupt> draftRemoval_;
  OpenFile file_;
};

/// Writes a PendingFile in one go.
void writeFile(const std::string& path, std::string_view bytes);

}  // namespace kletka::cli
