#include "grading/course/course_folder.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"

namespace kletka::course {

std::optional<std::string> CourseFolder::locate(std::string_view written) {
  std::vector<std::string_view> names = paths::split(written);
  while (!names.empty()) {
    if (std::optional<std::string> found = descend(names)) return found;
    if (!paths::isAbsolute(written)) break;
    names.erase(names.begin());
  }
  return std::nullopt;
}

std::string CourseFolder::text(const std::string& located) {
  filesRead_.insert(located);
  const std::string path = fullPath(located);
  return readingFile(path, [&] { return decodeText(storage_.read(path)); });
}

std::string CourseFolder::fullPath(std::string_view located) const { return paths::resolved(root_, located); }

std::optional<std::string> CourseFolder::descend(const std::vector<std::string_view>& names) {
  std::string path;
  for (const std::string_view written : names) {
    const std::optional<std::string> name = written == ".." ? std::string(written) : trueName(path, written);
    if (!name) return std::nullopt;
    path = paths::resolved(path, *name);
  }
  return path;
}

std::optional<std::string> CourseFolder::trueName(const std::string& folder, std::string_view written) {
  const auto [listing, isNew] = listings_.try_emplace(folder);
  std::vector<std::string>& names = listing->second;
  if (isNew) {
    names = storage_.list(fullPath(folder));
    std::sort(names.begin(), names.end());
  }
  if (std::binary_search(names.begin(), names.end(), written)) return std::string(written);
  const std::string wanted = paths::folded(written);
  for (const std::string& name : names) {
    if (paths::folded(name) == wanted) return name;
  }
  return std::nullopt;
}

}  // namespace kletka::course
