#include "grading/marking/assignment_files.h"

#include <algorithm>
#include <map>
#include <new>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "base/encoding.h"
#include "base/paths.h"
#include "grading/course/messages.h"
#include "grading/intake/course_folder.h"
#include "grading/intake/input_file.h"
#include "grading/intake/program_files.h"
#include "grading/marking/messages.h"
#include "verifier/task/reader.h"

namespace kletka::grading {
namespace {

constexpr std::string_view kCourseExtension = ".kurs.xml";

/// Calls `read` for each file with the extension, the highest first, and notes why it failed where it did.
template <typename Read>
void readEachHighestFirst(const FileSet& set, std::string_view extension, std::vector<Diagnostic>& broken,
                          Read&& read) {
  std::multimap<std::size_t, const InputFile*> byDepth;
  for (const InputFile& file : set.files()) {
    if (paths::hasExtension(file.path, extension)) byDepth.emplace(paths::split(file.path).size(), &file);
  }
  for (const auto& [depth, file] : byDepth) {
    try {
      read(*file);
    } catch (const InputError& error) {
      broken.push_back({error.diagnostic().message, error.diagnostic().span, paths::inUtf8(file->path)});
    } catch (const std::bad_alloc&) {
      broken.push_back({msg::kGradeAssignmentTooLarge, {}, paths::inUtf8(file->path)});
    }
  }
}

void gatherCourses(const FileSet& set, AssignmentFiles& found) {
  const Storage storage = storageOf(set);
  std::map<CourseFolder::Contents, std::size_t> places;
  readEachHighestFirst(set, kCourseExtension, found.broken, [&](const InputFile& file) {
    CourseFolder folder(file.path, storage);
    course::Course course = course::readCourse(folder);
    const auto [place, isNew] = places.try_emplace(folder.contents(), found.courses.size());
    if (isNew) found.courses.push_back({file.path, 0, std::move(course)});
    ++found.courses[place->second].copies;
  });
}

void gatherTasks(const FileSet& set, AssignmentFiles& found) {
  constexpr std::string_view kExtension = ".toml";
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  readEachHighestFirst(set, kExtension, found.broken, [&](const InputFile& file) {
    std::string_view stem = paths::nameOf(file.path);
    stem.remove_suffix(kExtension.size());
    std::string source = decodeText(file.read(task::kMaxTaskBytes));
    Task task = task::readTask(source, paths::inUtf8(stem), Encoding::Utf8);
    const auto [place, isNew] = places.try_emplace({task.name, source}, found.tasks.size());
    if (isNew) found.tasks.push_back({file.path, 0, std::move(task), std::move(source)});
    ++found.tasks[place->second].copies;
  });
}

bool isEvident(const FoundCourse& found, const FileSet& set) {
  const std::vector<InputFile>& files = set.files();
  const std::string folder = paths::join(paths::folderOf(found.path), "");
  const Storage storage = storageOf(set);
  // Fields that came apart from the course are nobody's work.
  const auto liesBelow = [&](const InputFile& file) {
    return file.path.starts_with(folder) || (storage.liesApart(file.path) && kindOf(file.path) == FileKind::Companion);
  };
  const auto isWorkbook = [](const InputFile& file) { return kindOf(file.path) == FileKind::Workbook; };
  const auto canMark = [](const course::CourseTask& task) { return !task.defect; };
  return std::all_of(files.begin(), files.end(), liesBelow) && std::any_of(files.begin(), files.end(), isWorkbook) &&
         std::any_of(found.course.tasks.begin(), found.course.tasks.end(), canMark);
}

std::string listOfCourses(const AssignmentFiles& found) {
  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> names;
  for (const FoundCourse& course : found.courses) names.push_back(paths::inUtf8(course.path));
  for (const Diagnostic& fault : found.broken) names.push_back(fault.file);
  std::string list = names.front();
  for (std::size_t i = 1; i < std::min(names.size(), kMostNamed); ++i) list += ", " + names[i];
  return names.size() > kMostNamed ? list + " (+" + std::to_string(names.size() - kMostNamed) + ")" : list;
}

/// Whether a file of a course that nobody chose may be somebody's work, and so must get a row. Pupils who have copies
/// of a course may write in its templates, and a pupil's course may name the programs of classmates that lie beside it.
bool mayBeAnswer(const std::string& name, const course::Course& course, bool hasCopies) {
  for (const course::CourseTask& task : course.tasks) {
    if (task.templateFile == name) return !task.hasTest() || (hasCopies && !hasNoCommands(task.templateText));
  }
  return paths::folderOf(name).empty() && kindOf(name) != FileKind::Companion;
}

}  // namespace

AssignmentFiles findAssignmentFiles(const FileSet& files) {
  AssignmentFiles found;
  gatherCourses(files, found);
  gatherTasks(files, found);
  found.courseIsEvident = found.courses.size() == 1 && found.tasks.empty() && found.broken.empty() &&
                          isEvident(found.courses.front(), files);
  return found;
}

std::optional<Message> whatIsMissing(const course::Course& course) {
  constexpr std::size_t kMostNamed = 5;
  std::set<std::string> missing;
  std::size_t tasks = 0;
  for (const course::CourseTask& task : course.tasks) {
    if (!task.defect || !task.defect->message.is(msg::kCourseMissingFile)) continue;
    ++tasks;
    std::string path = std::get<std::string>(task.defect->message.facts().front().value);
    std::replace(path.begin(), path.end(), '\\', '/');
    // A folder that gave no file at all is named in place of its files.
    const std::string top = path.substr(0, path.find('/') + 1);
    const auto isInTop = [&top](const std::string& file) { return file.starts_with(top); };
    missing.insert(top.empty() || std::any_of(course.files.begin(), course.files.end(), isInTop) ? path : top);
  }
  if (tasks == 0) return std::nullopt;
  std::string list;
  std::size_t named = 0;
  for (const std::string& name : missing) {
    if (named++ < kMostNamed) list += (list.empty() ? "" : ", ") + name;
  }
  if (named > kMostNamed) list += " (+" + std::to_string(named - kMostNamed) + ")";
  return Message(msg::kGradeCourseIncomplete, {{"files", list}, {"count", tasks}});
}

std::optional<course::Course> soleCourseIn(const FileSet& files) {
  AssignmentFiles found;
  gatherCourses(files, found);
  // A broken one is a rival too: it may be the teacher's.
  if (found.courses.size() + found.broken.size() > 1) {
    throw InputError(Message(msg::kGradeSeveralCourses, {{"files", listOfCourses(found)}}));
  }
  if (!found.broken.empty()) throw InputError(found.broken.front());
  if (found.courses.empty()) return std::nullopt;
  return std::move(found.courses.front().course);
}

std::unordered_set<std::string_view> courseFilesIn(const FileSet& files, const course::Course* chosen) {
  std::unordered_set<std::string_view> found;
  std::map<std::string_view, int> copies;
  for (const InputFile& file : files.files()) {
    if (paths::hasExtension(file.path, kCourseExtension)) ++copies[paths::nameOf(file.path)];
  }
  const Storage storage = storageOf(files);
  const auto addFiles = [&](const course::Course& course, const InputFile& courseFile) {
    const bool hasCopies = copies[paths::nameOf(courseFile.path)] > 1;
    for (const std::string& name : course.files) {
      const InputFile* file = files.find(paths::join(paths::folderOf(courseFile.path), name));
      // A course that nobody chose could name another class's programs, to cost them their rows.
      if (file == nullptr && chosen != nullptr && storage.liesApart(name)) file = files.find(name);
      if (file != nullptr && (chosen != nullptr || !mayBeAnswer(name, course, hasCopies))) found.insert(file->path);
    }
  };
  std::vector<Diagnostic> broken;  // A broken course has no files, so its templates get rows.
  readEachHighestFirst(files, kCourseExtension, broken, [&](const InputFile& file) {
    if (chosen != nullptr) return addFiles(*chosen, file);
    CourseFolder folder(file.path, storage);
    addFiles(course::readCourse(folder), file);
  });
  return found;
}

}  // namespace kletka::grading
