#include "app/cli/grade/class_files.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "app/cli/framework/inputs.h"
#include "app/cli/grade/messages.h"
#include "app/cli/system/files.h"
#include "app/cli/system/messages.h"
#include "base/paths.h"
#include "grading/course/messages.h"
#include "grading/intake/course_folder.h"
#include "grading/intake/input_file.h"
#include "grading/intake/messages.h"
#include "grading/marking/assignment_files.h"

namespace kletka::cli {
namespace {

namespace fs = std::filesystem;

/// Read at once, since the grader may read a file twice.
grading::InputFile standardInput() {
  try {
    return grading::fileInMemory("-", readFile("-", grading::kMaxFileBytes));
  } catch (const InputError& error) {
    return grading::unreadableFile("-", error.diagnostic().message);
  }
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return paths::nameOf(first) == paths::nameOf(second) && fs::equivalent(toPath(first), toPath(second), ignored);
}

/// Gathers files without recursion, since folders may nest to any depth.
class FolderWalk {
 public:
  void addNamed(const std::string& named) {
    if (named == "-") return files_.push_back(standardInput());
    const fs::path path = toPath(named);
    std::error_code error;
    const fs::directory_entry entry(path, error);
    if (!entry.exists(error)) throw InputError(Diagnostic{msg::kDiskMissing, {}, named});
    if (!entry.is_directory(error)) return addFile(entry, tidied(path));
    pending_ = {tidied(path)};
    while (!pending_.empty()) {
      const std::string folder = std::move(pending_.back());
      pending_.pop_back();
      addFolder(folder, path);
    }
  }

  /// A file that was named twice comes once.
  std::vector<grading::InputFile> take() {
    using grading::InputFile;
    std::sort(files_.begin(), files_.end(), [](const InputFile& a, const InputFile& b) { return a.path < b.path; });
    const auto samePath = [](const InputFile& a, const InputFile& b) { return a.path == b.path; };
    files_.erase(std::unique(files_.begin(), files_.end(), samePath), files_.end());
    return std::move(files_);
  }

 private:
  /// Without "." and doubled slashes; "" for the current folder. ".." stays: behind a link it is not what it seems.
  static std::string tidied(const fs::path& path) {
    fs::path result;
    for (const fs::path& name : path) {
      if (!name.empty() && name != ".") result /= name;
    }
    return fromPath(result);
  }

  void addFolder(const std::string& folder, const fs::path& root) {
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : toPath(folder), error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = fromPath(entry->path().filename());
      // The name "-" would be read as standard input.
      std::string path = paths::join(folder.empty() && name == "-" ? "." : folder, name);
      std::error_code ignored;
      // FileSet lists litter as skipped, a folder of it as one file.
      if (grading::isLitter(name) || !entry->is_directory(ignored)) {
        addFile(*entry, std::move(path));
      } else if (!entry->is_symlink(ignored)) {
        pending_.push_back(std::move(path));
      } else if (!isInside(entry->path(), root) && !isInside(root, entry->path())) {
        files_.push_back(grading::unreadableFile(std::move(path), msg::kGradeFolderLink));
      }
    }
    if (error) files_.push_back(grading::unreadableFile(folder, msg::kGradeFolderUnreadable));
  }

  void addFile(const fs::directory_entry& entry, std::string path) {
    std::error_code ignored;
    if (entry.is_regular_file(ignored)) return files_.push_back({std::move(path), readFile});
    files_.push_back(grading::unreadableFile(
        std::move(path), entry.exists(ignored) ? msg::kGradeNotRegularFile : msg::kGradeBrokenLink));
  }

  std::vector<grading::InputFile> files_;
  std::vector<std::string> pending_;
};

std::vector<std::string> namesInFolder(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : toPath(folder), error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    names.push_back(fromPath(entry->path().filename()));
  }
  return names;
}

std::string readCourseFile(const std::string& path) {
  std::error_code ignored;
  if (fs::is_other(toPath(path), ignored)) throw InputError(msg::kGradeNotRegularFile);
  return readFile(path, grading::kMaxFileBytes);
}

}  // namespace

grading::FileSet collectFiles(const std::vector<std::string>& paths, const std::vector<std::string>& outputs) {
  FolderWalk walk;
  for (const std::string& path : paths) walk.addNamed(path);
  std::vector<grading::InputFile> files = walk.take();
  for (const std::string& output : outputs) {
    std::erase_if(files, [path = fromPath(toPath(output))](const grading::InputFile& file) {
      return isSameFile(file.path, path);
    });
  }
  return grading::FileSet(std::move(files));
}

course::Course loadCourse(const std::string& path) {
  std::error_code ignored;
  if (grading::kindOf(path) != grading::FileKind::Archive && !fs::is_directory(toPath(path), ignored)) {
    grading::CourseFolder folder(fromPath(toPath(path)), {namesInFolder, readCourseFile});
    return course::readCourse(folder);
  }
  std::optional<course::Course> course = grading::soleCourseIn(collectFiles({path}));
  if (!course) throw InputError(Diagnostic{msg::kCourseNotCourse, {}, path});
  return std::move(*course);
}

FileLoader diskLoaderFor(const std::string& programPath, std::optional<Encoding> encoding) {
  std::error_code ignored;
  if (!fs::is_directory("." / toPath(programPath).parent_path(), ignored)) return nullptr;
  return fileLoaderFor(programPath, Reach::OwnFolder, encoding);
}

}  // namespace kletka::cli
