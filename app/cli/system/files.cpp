#include "app/cli/system/files.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "app/cli/system/messages.h"
#include "base/diagnostic.h"

namespace kletka::cli {
namespace {

namespace fs = std::filesystem;

const Wording& whyUnreadable(const fs::path& path, int error) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return msg::kDiskIsFolder;
  if (error == ENOENT || error == ENOTDIR) return msg::kDiskMissing;
  return error == EACCES ? msg::kDiskForbidden : msg::kDiskUnreadable;
}

}  // namespace

fs::path toPath(std::string_view utf8) {
#ifdef _WIN32
  return {std::u8string(utf8.begin(), utf8.end())};
#else
  return {utf8};  // A name need not be valid UTF-8 here.
#endif
}

std::string fromPath(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

bool isInside(const fs::path& path, const fs::path& folder) {
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  const fs::path relative = real.lexically_relative(fs::canonical(folder, ignored));
  // A link that is still there leads to a missing file, which writing would create who knows where.
  return !relative.empty() && *relative.begin() != ".." && !fs::is_symlink(real, ignored);
}

OpenFile openFile(const fs::path& path, std::string_view mode) {
#ifdef _WIN32
  return OpenFile(_wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str()));
#else
  return OpenFile(std::fopen(path.c_str(), std::string(mode).c_str()));
#endif
}

bool isWritable(const fs::path& path) {
#ifdef _WIN32
  return _waccess(path.c_str(), W_OK) == 0;
#else
  return access(path.c_str(), W_OK) == 0;
#endif
}

std::optional<std::string> readAtMost(std::FILE* file, std::size_t maxBytes) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() < maxBytes && std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, std::min(block.size(), maxBytes - bytes.size()), file));
    if (std::ferror(file) != 0) return std::nullopt;
  }
  return bytes;
}

std::string readFile(const std::string& path, std::size_t maxBytes) {
  const OpenFile opened = path == "-" ? nullptr : openFile(toPath(path), "rb");
  std::FILE* file = path == "-" ? stdin : opened.get();
  std::optional<std::string> bytes = file == nullptr ? std::nullopt : readAtMost(file, maxBytes + 1);
  if (!bytes) {
    const int error = errno;
    throw InputError(Diagnostic{whyUnreadable(toPath(path), error), {}, path});
  }
  if (bytes->size() > maxBytes) throwTooLarge(path, maxBytes);
  return std::move(*bytes);
}

void throwTooLarge(const std::string& path, std::size_t maxBytes) {
  const Message size = maxBytes >= kMebibyte ? Message(msg::kSizeInMebibytes, {{"count", maxBytes / kMebibyte}})
                                             : Message(msg::kSizeInKibibytes, {{"count", maxBytes / 1024}});
  throw InputError(Diagnostic{Message(msg::kDiskTooLarge, {{"size", size}}), {}, path});
}

PendingFile::PendingFile(std::string path) : name_(std::move(path)), target_(toPath(name_)) {
  if (name_ == "-") return;
  std::error_code ignored;
  const fs::file_status status = fs::status(target_, ignored);
  if (fs::is_directory(status)) throw InputError(Diagnostic{msg::kDiskIsFolder, {}, name_});
  if (fs::exists(status) && !isWritable(target_)) fail(EACCES);
  if (fs::is_other(status)) {
    file_ = openFile(target_, "wb");
  } else {
    // Renaming onto a link would replace the link rather than its file.
    if (fs::path real = fs::canonical(target_, ignored); !real.empty()) target_ = std::move(real);
    draft_ = target_.parent_path() / (".kletka-" + std::to_string(std::random_device()()) + ".part");
    draftRemoval_.emplace(draft_);
    file_ = openFile(draft_, "wb");
  }
  if (!file_) fail(errno);
  if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), ignored);
}

PendingFile::~PendingFile() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void PendingFile::write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_ ? file_.get() : stdout) != bytes.size()) fail(errno);
}

void PendingFile::commit() {
  if ((file_ ? std::fclose(file_.release()) : std::fflush(stdout)) != 0) fail(errno);
  if (draft_.empty()) return;
  std::error_code error;
  fs::rename(draft_, target_, error);
  if (error) fail(error.default_error_condition().value());
  draft_.clear();
}

void PendingFile::fail(int error) const {
  if (error == ENOENT || error == ENOTDIR) throw InputError(Diagnostic{msg::kDiskNoFolder, {}, name_});
  throw InputError(Diagnostic{error == ENOSPC ? msg::kDiskFull : msg::kDiskUnwritable, {}, name_});
}

void writeFile(const std::string& path, std::string_view bytes) {
  PendingFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace kletka::cli
