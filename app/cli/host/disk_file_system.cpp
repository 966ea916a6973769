#include "app/cli/host/disk_file_system.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "app/cli/system/files.h"
#include "app/cli/system/messages.h"
#include "base/diagnostic.h"

namespace kletka::cli {
namespace {

namespace fs = std::filesystem;

std::string absoluteFolder(const fs::path& folder) {
  std::error_code ignored;
  std::string name = fromPath(fs::weakly_canonical(fs::absolute(folder, ignored), ignored));
  if (name.ends_with('/')) name.pop_back();
  return name;
}

}  // namespace

DiskFileSystem::DiskFileSystem(std::string programPath, const std::vector<std::string>& allowedFolders)
    : programPath_(std::move(programPath)) {
  for (const std::string& folder : allowedFolders) {
    std::error_code ignored;
    if (!fs::exists(toPath(folder), ignored)) throw InputError(Diagnostic{msg::kDiskMissing, {}, folder});
    allowed_.push_back(toPath(folder));
  }
}

std::string DiskFileSystem::workingFolder() const { return absoluteFolder("."); }

std::string DiskFileSystem::programFolder() const { return absoluteFolder("." / toPath(programPath_).parent_path()); }

bool DiskFileSystem::allows(const std::string& path) const {
  return std::any_of(allowed_.begin(), allowed_.end(),
                     [&](const fs::path& folder) { return isInside(toPath(path), folder); });
}

PathKind DiskFileSystem::kindOf(const std::string& path) const {
  std::error_code ignored;
  const fs::file_status status = fs::status(toPath(path), ignored);
  if (!fs::exists(status)) return PathKind::Missing;
  return fs::is_directory(status) ? PathKind::Folder : PathKind::File;
}

bool DiskFileSystem::canRead(const std::string& path) const {
  // Opening a pipe could wait for ever.
  std::error_code ignored;
  return fs::is_regular_file(toPath(path), ignored) && openFile(toPath(path), "rb") != nullptr;
}

bool DiskFileSystem::canWrite(const std::string& path) const {
  std::error_code ignored;
  if (kindOf(path) != PathKind::Missing) return fs::is_regular_file(toPath(path), ignored) && isWritable(toPath(path));
  const fs::path folder = toPath(path).parent_path();
  return fs::is_directory(folder, ignored) && isWritable(folder);
}

std::optional<std::string> DiskFileSystem::read(const std::string& path, std::size_t maxBytes) {
  if (!canRead(path)) return std::nullopt;
  const OpenFile file = openFile(toPath(path), "rb");
  return file ? readAtMost(file.get(), maxBytes) : std::nullopt;
}

bool DiskFileSystem::write(const std::string& path, std::string_view bytes, WriteMode mode) {
  if (!canWrite(path)) return false;
  const OpenFile file = openFile(toPath(path), mode == WriteMode::Append ? "ab" : "wb");
  return file && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
         std::fflush(file.get()) == 0;
}

bool DiskFileSystem::makeFolder(const std::string& path) {
  std::error_code ignored;
  return fs::create_directory(toPath(path), ignored);
}

bool DiskFileSystem::removeFile(const std::string& path) { return remove(path, PathKind::File); }

bool DiskFileSystem::removeFolder(const std::string& path) { return remove(path, PathKind::Folder); }

bool DiskFileSystem::remove(const std::string& path, PathKind kind) const {
  std::error_code ignored;
  return kindOf(path) == kind && fs::remove(toPath(path), ignored);
}

}  // namespace kletka::cli
