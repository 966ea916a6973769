#include "grading/intake/path_reading.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "base/paths.h"
#include "base/similar.h"
#include "grading/intake/input_file.h"

namespace kletka::grading {
namespace {

std::string_view sharedFolder(std::string_view folder, std::string_view path) {
  while (!folder.empty() && !path.starts_with(paths::join(folder, ""))) {
    folder = folder == "/" ? std::string_view() : paths::folderOf(folder);
  }
  return folder;
}

/// For a file at `path`, beside the folder `answered` that holds all the answers.
bool isAnotherPupils(std::string_view path, std::string_view answered) {
  if (nameKindOf(path) >= NameKind::Surname || nameKindOf(answered) >= NameKind::Surname) return true;
  return isProperName(answered) && isProperName(paths::folderOf(path));
}

/// The folder that holds all the answers. It widens for a pupil who handed in none, but not for the teacher's tasks.
std::string_view rootOf(const std::vector<PathToRead>& files) {
  std::optional<std::string_view> root;
  for (const PathToRead& file : files) {
    if (file.isAnswer) root = sharedFolder(root.value_or(paths::folderOf(file.path)), file.path);
  }
  const std::string rootName = paths::inUtf8(paths::nameOf(root.value_or("")));
  for (const PathToRead& file : files) {
    const std::string_view wider = sharedFolder(root.value_or(paths::folderOf(file.path)), file.path);
    if (!root || (wider != *root && isAnotherPupils(paths::inUtf8(file.path.substr(wider.size())), rootName)))
      root = wider;
  }
  return root.value_or("");
}

/// The number in the deepest «вариант 3», or 0. The words are taken out of the parts.
int takeVariant(std::vector<PathPart>& parts) {
  static const std::string kWords[] = {foldLookAlikes("вариант"), foldLookAlikes("вар"), foldLookAlikes("variant")};
  int variant = 0;
  for (PathPart& part : parts) {
    for (std::size_t at = 0; at + 1 < part.words.size() && part.moodleNumber.empty(); ++at) {
      const std::string& number = part.words[at + 1].folded;
      if (number.size() > 1 || !part.words[at + 1].isNumber()) continue;
      if (std::find(std::begin(kWords), std::end(kWords), part.words[at].folded) == std::end(kWords)) continue;
      variant = number.front() - '0';
      part.reduceTo(part.without(at, 2));
      break;
    }
  }
  return variant;
}

/// What is known of a path before the tree is looked at, beside its TreePath.
struct PathNotes {
  PathName root;                    ///< The nearest name at or above the root that is not a task's.
  std::vector<std::string> groups;  ///< For each name of the TreePath, what it adds to PathReading::group.
  bool inLibrary = false;
};

class PathReader {
 public:
  PathReader(const std::vector<PathToRead>& files, const TaskNames& tasks,
             const std::optional<std::string>& courseTitle, bool hasVariants)
      : files_(files),
        hasVariants_(hasVariants),
        root_(rootOf(files)),
        courseTitle_(foldLookAlikes(courseTitle.value_or(""))),
        tasks_(tasks, !courseTitle),
        readings_(files.size()) {}

  std::vector<PathReading> read() {
    for (const PathToRead& file : files_) {
      if (tasks_.needsSurvey() && file.isAnswer) tasks_.survey(partsOf(file));
    }
    for (std::size_t index = 0; index < files_.size(); ++index) readAlone(files_[index], readings_[index]);
    const std::vector<std::optional<std::size_t>> folders = findPupilsFolders(tree_);
    const auto inRoot = [this](const PathToRead& file) { return sharedFolder(root_, file.path) == root_; };
    const PathName& root = notes_[std::find_if(files_.begin(), files_.end(), inRoot) - files_.begin()].root;
    const bool allOnePupils = isOnePupils(root, tree_);
    for (std::size_t index = 0; index < files_.size(); ++index) {
      if (!readings_[index].moodleNumber.empty()) continue;
      if (allOnePupils && inRoot(files_[index])) {
        readings_[index].pupil = root;
      } else {
        choosePupil(index, folders[index]);
      }
    }
    return std::move(readings_);
  }

 private:
  std::vector<PathPart> partsOf(const PathToRead& file) const {
    return partsOfPath(file.path, paths::split(sharedFolder(root_, file.path)).size());
  }

  PathName nameOf(const PathPart& part) const {
    // A workbook is called after its course by default.
    const bool isCourses = !courseTitle_.empty() && foldLookAlikes(part.text) == courseTitle_;
    return {part.text, isCourses ? NameKind::Default : part.kind(), styleOf(part.text, part.words)};
  }

  /// The name of a work differs from task to task, so of all its words only the class tells pupils apart.
  static std::string groupIn(const PathPart& part) {
    return part.namesWork ? std::string(classIn(part.text, part.words)) : part.text;
  }

  void readAlone(const PathToRead& file, PathReading& reading) {
    std::vector<PathPart> parts = partsOf(file);
    if (hasVariants_) reading.variant = takeVariant(parts);
    reading.task = tasks_.take(parts);
    TreePath& path = tree_.emplace_back(TreePath{{}, reading.task, file.isAnswer});
    PathNotes& notes = notes_.emplace_back();
    for (std::size_t index = 0; index < parts.size(); ++index) {
      const PathPart& part = parts[index];
      if (!part.moodleNumber.empty() && reading.moodleNumber.empty()) {
        reading.pupil = nameOf(part);
        reading.group = groupAbove(notes, notes.groups.size());
        reading.moodleNumber = part.moodleNumber;
        reading.download = paths::folderOf(file.path.substr(0, file.path.find(kMoodleMarker)));
      }
      const bool isLast = index + 1 == parts.size();
      if (part.text.empty() && !isLast) continue;
      if (part.inRoot) {
        notes.root = nameOf(part);
        continue;
      }
      // What stands before a signer names the work, and is no folder of anybody's.
      const bool isSigned = !isLast && parts[index + 1].isSigner && !parts[index + 1].text.empty();
      path.names.push_back(isSigned ? PathName{} : nameOf(part));
      notes.groups.push_back(groupIn(part));
      notes.inLibrary = notes.inLibrary || isLibraryName(part.words);
    }
    if (!notes.inLibrary && file.isAnswer) ++works_;
  }

  static std::string groupAbove(const PathNotes& notes, std::size_t end) {
    std::string group;
    for (std::size_t index = 0; index < end; ++index) {
      if (!notes.groups[index].empty()) group = paths::join(group, notes.groups[index]);
    }
    return group;
  }

  void choosePupil(std::size_t index, std::optional<std::size_t> folder) {
    const PathNotes& notes = notes_[index];
    PathReading& reading = readings_[index];
    const std::size_t chosen = folder.value_or(likeliestName(tree_[index].names, 0));
    reading.pupil = tree_[index].names[chosen];
    reading.group = groupAbove(notes, chosen);
    reading.isCommonLibrary = !folder && notes.inLibrary && reading.pupil.kind < NameKind::Surname;
    // The folder that holds everything is the class, unless nothing below it names anybody.
    const bool isOnlyWork = works_ == 1 && files_[index].isAnswer && !notes.inLibrary;
    if (!reading.pupil.text.empty() && !(isOnlyWork && reading.pupil.kind == NameKind::Default)) return;
    if (!notes.root.text.empty()) {
      reading.pupil = notes.root;
    } else if (reading.pupil.text.empty()) {
      reading.pupil.text = paths::inUtf8(withoutExtensions(paths::nameOf(files_[index].path)));
    }
  }

  const std::vector<PathToRead>& files_;
  bool hasVariants_;
  std::string_view root_;
  std::string courseTitle_;
  TaskFinder tasks_;
  std::vector<PathReading> readings_;
  std::vector<TreePath> tree_;
  std::vector<PathNotes> notes_;
  std::size_t works_ = 0;
};

/// The readings whose pupils have one name, however it is spelt.
using Namesakes = std::vector<const PathReading*>;

/// The commonest; of equals, one that begins with a surname, and then the shortest.
std::string_view usualSpelling(const Namesakes& namesakes) {
  std::map<std::string_view, std::ptrdiff_t> counts;
  for (const PathReading* reading : namesakes) ++counts[reading->pupil.text];
  const auto rank = [](const auto& entry) {
    const std::string_view name = entry.first;
    return std::tuple(-entry.second, nameKindOf(name.substr(0, name.find(' '))) == NameKind::Person, name.size());
  };
  return std::min_element(counts.begin(), counts.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); })
      ->first;
}

/// Numbers that differ between downloads may be one pupil's. Within a download they never are.
bool needsMoodleNumbers(const Namesakes& namesakes) {
  std::map<std::string_view, std::string_view> numberIn;
  return std::any_of(namesakes.begin(), namesakes.end(), [&numberIn](const PathReading* reading) {
    if (reading->moodleNumber.empty()) return false;
    return isAnonymous(wordsOf(reading->pupil.text)) ||
           numberIn.try_emplace(reading->download, reading->moodleNumber).first->second != reading->moodleNumber;
  });
}

bool needsGroups(const Namesakes& namesakes) {
  return std::any_of(namesakes.begin(), namesakes.end(),
                     [&namesakes](const PathReading* reading) { return reading->group != namesakes.front()->group; });
}

}  // namespace

std::vector<PathReading> readPaths(const std::vector<PathToRead>& files, const TaskNames& tasks,
                                   const std::optional<std::string>& courseTitle, bool hasVariants) {
  if (files.empty()) return {};
  return PathReader(files, tasks, courseTitle, hasVariants).read();
}

std::vector<std::string> namePupils(const std::vector<PathToRead>& files, const std::vector<PathReading>& readings) {
  const auto indexOf = [&readings](const PathReading* reading) {
    return static_cast<std::size_t>(reading - readings.data());
  };
  std::unordered_map<std::string, Namesakes> byKey;
  for (const PathReading& reading : readings) byKey[pupilKey(reading.pupil.text)].push_back(&reading);
  std::vector<std::string> names(readings.size());
  for (const auto& [key, all] : byKey) {
    Namesakes answers = all;
    std::erase_if(answers, [&](const PathReading* reading) { return !files[indexOf(reading)].isAnswer; });
    const std::string_view spelling = usualSpelling(answers.empty() ? all : answers);
    const bool withGroup = needsGroups(all);
    const bool withNumber = needsMoodleNumbers(all);
    for (const PathReading* reading : all) {
      std::string detail = withGroup ? reading->group : std::string();
      if (withNumber && !reading->moodleNumber.empty()) detail = paths::join(detail, reading->moodleNumber);
      names[indexOf(reading)] = std::string(spelling) + (detail.empty() ? "" : " (" + detail + ")");
    }
  }
  return names;
}

}  // namespace kletka::grading
