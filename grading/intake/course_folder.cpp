#include "grading/intake/course_folder.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/similar.h"
#include "grading/intake/messages.h"

namespace kletka::grading {
namespace {

std::vector<std::string> namesBelow(const FileSet& set, const std::string& folder) {
  const std::string prefix = paths::join(folder, "");
  std::vector<std::string> names;
  for (const InputFile& file : set.below(folder)) {
    std::string name = file.path.substr(prefix.size(), file.path.find('/', prefix.size()) - prefix.size());
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  return names;
}

/// Empty for a file that is in no folder.
std::string_view topFolderOf(std::string_view path) {
  const std::size_t slash = path.find('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::vector<std::string> foldersApartIn(const FileSet& set) {
  std::set<std::string_view> folders;
  std::set<std::string_view> withCourse;
  for (const InputFile& file : set.files()) {
    folders.insert(topFolderOf(file.path));
    if (kindOf(file.path) == FileKind::Course) withCourse.insert(topFolderOf(file.path));
  }
  std::vector<std::string> apart;
  if (withCourse.contains("")) return apart;
  for (const std::string_view folder : folders) {
    if (!folder.empty() && !withCourse.contains(folder)) apart.emplace_back(folder);
  }
  return apart;
}

}  // namespace

bool Storage::liesApart(std::string_view path) const {
  return std::binary_search(foldersApart.begin(), foldersApart.end(), topFolderOf(path));
}

Storage storageOf(const FileSet& files) {
  const auto list = [&files](const std::string& folder) { return namesBelow(files, folder); };
  const auto read = [&files](const std::string& path) {
    const InputFile* file = files.find(path);
    if (file == nullptr) throw InputError(msg::kGradeNotRegularFile);
    return file->read(kMaxFileBytes);
  };
  return {list, read, foldersApartIn(files)};
}

CourseFolder::CourseFolder(std::string coursePath, Storage storage)
    : coursePath_(std::move(coursePath)), storage_(std::move(storage)) {}

std::optional<std::string> CourseFolder::locate(std::string_view written) {
  std::optional<std::string> found = locateFrom(paths::folderOf(coursePath_), written);
  if (found || storage_.foldersApart.empty()) return found;
  found = locateFrom("", written);
  if (!found || !storage_.liesApart(*found)) return std::nullopt;
  locatedApart_.insert(*found);
  return found;
}

std::string CourseFolder::text(const std::string& located) {
  const std::string path = fullPath(located);
  return readingFile(path, [&] { return decodeText(read(located, path)); });
}

std::string CourseFolder::fullPath(std::string_view located) const {
  if (locatedApart_.contains(located)) return std::string(located);
  return paths::resolved(paths::folderOf(coursePath_), located);
}

const std::string& CourseFolder::read(const std::string& located, const std::string& path) {
  std::optional<std::string>& bytes = contents_[located];
  if (!bytes) bytes = storage_.read(path);
  return *bytes;
}

std::optional<std::string> CourseFolder::locateFrom(std::string_view start, std::string_view written) {
  std::vector<std::string_view> names = paths::split(written);
  while (!names.empty()) {
    if (std::optional<std::string> found = descend(start, names)) return found;
    if (!paths::isAbsolute(written)) break;
    names.erase(names.begin());
  }
  return std::nullopt;
}

std::optional<std::string> CourseFolder::descend(std::string_view start, const std::vector<std::string_view>& names) {
  std::string path;
  for (const std::string_view written : names) {
    const std::optional<std::string> name =
        written == ".." ? std::string(written) : trueName(paths::resolved(start, path), written);
    if (!name) return std::nullopt;
    path = paths::resolved(path, *name);
  }
  return path;
}

std::optional<std::string> CourseFolder::trueName(const std::string& folder, std::string_view written) {
  const auto [listing, isNew] = listings_.try_emplace(folder);
  std::vector<std::string>& names = listing->second;
  if (isNew) {
    names = storage_.list(folder);
    std::sort(names.begin(), names.end());
  }
  if (std::binary_search(names.begin(), names.end(), written)) return std::string(written);
  const std::string wanted = foldLookAlikes(written);
  for (const std::string& name : names) {
    if (foldLookAlikes(name) == wanted) return name;
  }
  return std::nullopt;
}

}  // namespace kletka::grading
