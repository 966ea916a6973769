#include "checker/grading/roster.h"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "checker/course/paths.h"

namespace kletka::grading {
namespace {

using FolderSet = std::unordered_set<std::string_view>;

/// The folder of `path`, the one above it, and so on up to "".
std::vector<std::string_view> foldersAbove(std::string_view path) {
  std::vector<std::string_view> folders;
  do {
    path = path == "/" ? std::string_view() : paths::folderOf(path);
    folders.push_back(path);
  } while (!path.empty());
  return folders;
}

bool belongsToCourse(std::string_view path, const FolderSet& courseFolders, const course::Course* course) {
  if (course == nullptr || courseFolders.empty()) return false;
  for (const std::string_view folder : foldersAbove(path)) {
    if (courseFolders.contains(folder) && course->files.contains(path.substr(paths::join(folder, "").size()))) {
      return true;
    }
  }
  return false;
}

bool isPupilsFolder(std::string_view folder) {
  const std::string name = paths::inUtf8(paths::nameOf(folder));
  return asMoodleName(name) || likenessOf(wordsOf(name)) == Likeness::Person;
}

std::vector<Submission> submissionsAmong(const FileSet& files, const course::Course* course) {
  FolderSet courseFolders;
  for (const InputFile& file : files.files()) {
    if (kindOf(file.path) == FileKind::Course) courseFolders.insert(paths::folderOf(file.path));
  }
  std::vector<Submission> submissions;
  std::vector<const InputFile*> companions;
  FolderSet answered;
  for (const InputFile& file : files.files()) {
    const FileKind kind = kindOf(file.path);
    if (kind == FileKind::Course || belongsToCourse(file.path, courseFolders, course)) continue;
    if (kind == FileKind::Companion) {
      companions.push_back(&file);
      continue;
    }
    submissions.push_back({&file, kind});
    for (const std::string_view folder : foldersAbove(file.path)) answered.insert(folder);
  }
  if (submissions.empty()) return {};
  // A pupil who handed in the field instead of the program must not vanish from the table.
  for (const InputFile* file : companions) {
    const std::string_view folder = paths::folderOf(file->path);
    if (answered.insert(folder).second && isPupilsFolder(folder)) submissions.push_back({file, FileKind::Companion});
  }
  return submissions;
}

std::string_view commonFolder(const std::vector<Submission>& submissions) {
  std::string_view common = submissions.front().file->path;
  for (const Submission& submission : submissions) {
    const std::string_view path = submission.file->path;
    const std::size_t same =
        std::mismatch(common.begin(), common.end(), path.begin(), path.end()).first - common.begin();
    common = common.substr(0, same);
  }
  return paths::folderOf(common);
}

/// A folder is one pupil's if it holds one answer at most, or one under a name like "newfile".
FolderSet sharedFolders(const std::vector<Submission>& submissions) {
  FolderSet seen;
  FolderSet shared;
  FolderSet personal;
  for (const Submission& submission : submissions) {
    if (submission.kind != FileKind::Program && submission.kind != FileKind::Workbook) continue;
    const std::string_view folder = paths::folderOf(submission.file->path);
    if (!seen.insert(folder).second) shared.insert(folder);
    const std::string name = paths::inUtf8(withoutExtensions(paths::nameOf(submission.file->path)));
    if (likenessOf(wordsOf(name)) == Likeness::Default) personal.insert(folder);
  }
  for (const std::string_view folder : personal) shared.erase(folder);
  return shared;
}

/// Two pupils named Иванов become "Иванов (9А)" and "Иванов (9Б)".
void tellNamesakesApart(std::vector<Submission>& submissions, const std::vector<std::string>& namesakes) {
  std::unordered_map<std::string_view, std::size_t> firstOfName;
  std::vector<std::size_t> first(submissions.size());
  std::vector<bool> contested(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    first[i] = firstOfName.try_emplace(submissions[i].pupil, i).first->second;
    if (namesakes[i] != namesakes[first[i]]) contested[first[i]] = true;
  }
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (contested[first[i]] && !namesakes[i].empty()) submissions[i].pupil += " (" + namesakes[i] + ")";
  }
}

std::vector<Submission> inRegisterOrder(std::vector<Submission> submissions) {
  std::vector<std::string> keys;
  keys.reserve(submissions.size());
  for (const Submission& submission : submissions) keys.push_back(sortingKey(submission.pupil));
  std::vector<std::size_t> order(submissions.size());
  std::iota(order.begin(), order.end(), 0);
  const auto rank = [&](std::size_t i) { return std::tie(keys[i], submissions[i].pupil, submissions[i].task); };
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
  std::vector<Submission> sorted;
  sorted.reserve(order.size());
  for (const std::size_t index : order) sorted.push_back(std::move(submissions[index]));
  return sorted;
}

}  // namespace

std::vector<Submission> makeRoster(const FileSet& files, const TaskNames& tasks, const course::Course* course) {
  std::vector<Submission> submissions = submissionsAmong(files, course);
  if (submissions.empty()) return {};
  const PathReader reader(tasks, commonFolder(submissions), course == nullptr ? std::string() : course->title);
  const FolderSet shared = sharedFolders(submissions);
  std::vector<std::string> namesakes;
  for (Submission& submission : submissions) {
    const std::string& path = submission.file->path;
    PathReading reading =
        reader.read(path, {.ownFolder = !shared.contains(paths::folderOf(path)), .onlyFile = submissions.size() == 1});
    submission.pupil = std::move(reading.pupil);
    submission.task = reading.task;
    namesakes.push_back(std::move(reading.namesakes));
  }
  tellNamesakesApart(submissions, namesakes);
  return inRegisterOrder(std::move(submissions));
}

}  // namespace kletka::grading
