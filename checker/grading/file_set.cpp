#include "checker/grading/file_set.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "checker/course/paths.h"
#include "checker/grading/archive.h"
#include "checker/grading/file_kind.h"
#include "checker/grading/messages.h"

namespace kletka::grading {
namespace {

/// Other hidden folders may be part of the way to the class, as in "~/.local/share".
bool isLitterPath(std::string_view path) {
  const std::vector<std::string_view> names = paths::split(path);
  const auto isLitterFolder = [](std::string_view name) { return name == "__MACOSX" || name == ".git"; };
  return names.empty() || isLitter(names.back()) || std::any_of(names.begin(), names.end(), isLitterFolder);
}

std::vector<InputFile>::const_iterator firstFrom(const std::vector<InputFile>& files, std::string_view path) {
  return std::partition_point(files.begin(), files.end(), [path](const InputFile& file) { return file.path < path; });
}

course::Storage storageOver(const FileSet& set) {
  const auto list = [&set](const std::string& folder) {
    const std::string prefix = paths::join(folder, "");
    std::vector<std::string> names;
    for (auto file = firstFrom(set.files(), prefix); file != set.files().end() && file->path.starts_with(prefix);
         ++file) {
      std::string name = file->path.substr(prefix.size(), file->path.find('/', prefix.size()) - prefix.size());
      if (names.empty() || names.back() != name) names.push_back(std::move(name));
    }
    return names;
  };
  const auto read = [&set](const std::string& path) {
    const InputFile* file = set.find(path);
    if (file == nullptr) throw InputError(msg::kGradeNotRegularFile);
    return file->read(course::kMaxCourseFileBytes);
  };
  return {list, read};
}

}  // namespace

FileSet::FileSet(std::vector<InputFile> files) {
  files_.reserve(files.size());
  for (InputFile& file : files) {
    if (isLitterPath(file.path)) continue;
    if (kindOf(file.path) == FileKind::Archive) {
      std::vector<InputFile> inside = openArchive(file);
      std::move(inside.begin(), inside.end(), std::back_inserter(files_));
    } else {
      files_.push_back(std::move(file));
    }
  }
  std::stable_sort(files_.begin(), files_.end(),
                   [](const InputFile& first, const InputFile& second) { return first.path < second.path; });
}

const InputFile* FileSet::find(std::string_view path) const {
  const auto found = firstFrom(files_, path);
  return found != files_.end() && found->path == path ? &*found : nullptr;
}

const InputFile* findCourseFile(const FileSet& files) {
  // Pupils hand in their own copies of the course, whose tests they can edit; the teacher's copy lies above those.
  const auto depth = [](const InputFile& file) { return std::count(file.path.begin(), file.path.end(), '/'); };
  const InputFile* highest = nullptr;
  for (const InputFile& file : files.files()) {
    if (kindOf(file.path) == FileKind::Course && (highest == nullptr || depth(file) < depth(*highest))) highest = &file;
  }
  return highest;
}

std::optional<course::Course> findCourse(const FileSet& files) {
  const InputFile* file = findCourseFile(files);
  if (file == nullptr) return std::nullopt;
  return course::readCourse(file->path, storageOver(files));
}

}  // namespace kletka::grading
