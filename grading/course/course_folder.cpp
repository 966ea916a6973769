#include "grading/course/course_folder.h"

#include <algorithm>

#include "base/encoding.h"
#include "grading/course/paths.h"

namespace kletka::course {

std::optional<std::string> CourseFolder::locate(std::string_view written) {
  std::vector<std::string_view> names = paths::split(written);
  const bool absolute = written.starts_with('/') || written.starts_with('\\') || written.find(':') == 1;
  while (!names.empty()) {
    if (std::optional<std::string> found = descend(names)) return found;
    if (!absolute) break;
    names.erase(names.begin());
  }
  return std::nullopt;
}

std::string CourseFolder::text(const std::string& located) {
  filesRead_.insert(located);
  const std::string path = fullPath(located);
  return readingFile(path, [&] { return decodeText(storage_.read(path)); });
}

std::string CourseFolder::fullPath(std::string_view located) const {
  std::string_view root = root_;
  // An archive has no entry named "..", so the step up is taken here.
  while (located.starts_with("../") && !paths::split(paths::nameOf(root)).empty() && paths::nameOf(root) != "..") {
    root = paths::folderOf(root);
    located.remove_prefix(3);
  }
  return paths::join(root, located);
}

std::optional<std::string> CourseFolder::descend(const std::vector<std::string_view>& names) {
  std::string path;
  for (const std::string_view written : names) {
    if (written == "..") {
      const bool above = path.empty() || paths::nameOf(path) == "..";
      path = above ? paths::join(path, "..") : std::string(paths::folderOf(path));
    } else if (const std::optional<std::string> name = trueName(path, written)) {
      path = paths::join(path, *name);
    } else {
      return std::nullopt;
    }
  }
  return path;
}

std::optional<std::string> CourseFolder::trueName(const std::string& folder, std::string_view written) {
  const auto [listing, isNew] = listings_.try_emplace(folder);
  std::vector<std::string>& names = listing->second;
  if (isNew) {
    names = storage_.list(fullPath(paths::join(folder, "")));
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
