#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "interpreter/host.h"

namespace kletka::cli {

/// The real disk, below the working folder and any `allowedFolders`.
class DiskFileSystem : public FileSystem {
 public:
  DiskFileSystem(std::string programPath, const std::vector<std::string>& allowedFolders);

  std::string workingFolder() const override;
  std::string programFolder() const override;
  bool allows(const std::string& path) const override;
  PathKind kindOf(const std::string& path) const override;
  bool canRead(const std::string& path) const override;
  bool canWrite(const std::string& path) const override;
  std::optional<std::string> read(const std::string& path, std::size_t maxBytes) override;
  bool write(const std::string& path, std::string_view bytes, WriteMode mode) override;
  bool makeFolder(const std::string& path) override;
  bool removeFile(const std::string& path) override;
  bool removeFolder(const std::string& path) override;

 private:
  bool remove(const std::string& path, PathKind kind) const;

  std::string programPath_;
  std::vector<std::filesystem::path> allowed_{"."};
};

}  // namespace kletka::cli
