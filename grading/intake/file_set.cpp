#include "grading/intake/file_set.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "base/paths.h"
#include "grading/intake/archive.h"
#include "grading/intake/file_kind.h"

namespace kletka::grading {
namespace {

/// `path` up to its first name that is litter. Its first `wayLength` bytes are the way to the class, which may lead
/// through hidden folders, as in "~/.local/share".
std::optional<std::string_view> litterIn(std::string_view path, std::size_t wayLength) {
  const std::vector<std::string_view> names = paths::split(path);
  for (const std::string_view name : names) {
    const std::size_t end = static_cast<std::size_t>(name.data() - path.data()) + name.size();
    if (end > wayLength ? isLitter(name) : name == "__MACOSX" || name == ".git") return path.substr(0, end);
  }
  return names.empty() ? std::optional(path) : std::nullopt;
}

std::vector<InputFile>::const_iterator firstFrom(const std::vector<InputFile>& files, std::string_view path) {
  return std::partition_point(files.begin(), files.end(), [path](const InputFile& file) { return file.path < path; });
}

}  // namespace

FileSet::FileSet(std::vector<InputFile> files) {
  const auto setAside = [this](const InputFile& file, std::size_t wayLength) {
    const std::optional<std::string_view> litter = litterIn(file.path, wayLength);
    if (litter) litter_.emplace_back(*litter);
    return litter.has_value();
  };
  files_.reserve(files.size());
  for (InputFile& file : files) {
    if (setAside(file, paths::folderOf(file.path).size())) continue;
    if (kindOf(file.path) != FileKind::Archive) {
      files_.push_back(std::move(file));
      continue;
    }
    for (InputFile& inside : openArchive(file)) {
      if (!setAside(inside, file.path.size())) files_.push_back(std::move(inside));
    }
  }
  std::sort(litter_.begin(), litter_.end());
  litter_.erase(std::unique(litter_.begin(), litter_.end()), litter_.end());
  std::stable_sort(files_.begin(), files_.end(),
                   [](const InputFile& first, const InputFile& second) { return first.path < second.path; });
}

const InputFile* FileSet::find(std::string_view path) const {
  const auto found = firstFrom(files_, path);
  return found != files_.end() && found->path == path ? &*found : nullptr;
}

std::span<const InputFile> FileSet::below(std::string_view folder) const {
  const std::string prefix = paths::join(folder, "");
  const auto first = firstFrom(files_, prefix);
  const auto end = std::partition_point(first, files_.end(),
                                        [&prefix](const InputFile& file) { return file.path.starts_with(prefix); });
  return std::span(files_).subspan(static_cast<std::size_t>(first - files_.begin()),
                                   static_cast<std::size_t>(end - first));
}

}  // namespace kletka::grading
