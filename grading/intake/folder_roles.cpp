#include "grading/intake/folder_roles.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace kletka::grading {
namespace {

/// More versions of one answer than a pupil hands in.
constexpr std::size_t kMostVersions = 6;
/// No school's tree is deeper, and the work grows as the square of the depth.
constexpr std::size_t kDeepestPupilsFolder = 16;

/// Indices of paths.
using PathList = std::vector<std::size_t>;
/// In how many folders of one level each name stands.
using NameSpread = std::unordered_map<std::string_view, std::size_t>;

/// What the names in a folder are like. Each file counts by the likeliest name on its way, and each name once.
struct FolderContents {
  std::size_t names = 0;
  std::size_t people = 0;       ///< Surnames and more, other than the folder's own.
  std::size_t capitalised = 0;  ///< Other words with a capital.
  std::size_t impersonal = 0;   ///< Default names, numbers, the folder's own name, and what its neighbours hold too.
  /// The most names that answer one task and could each be a pupil's. Taking such a folder for one pupil's would give
  /// all of them the best mark, which is worse than splitting one pupil in two.
  std::size_t rivals = 0;
  std::size_t numbered = 0;  ///< The same for names that are just a number.
  bool namesPerson = false;  ///< Beyond doubt.
  bool hasCapitalSurname = false;
  bool holdsClass = false;
  bool crowded = false;
};

/// What a folder is, judged alone. "Ким/витрина.kum" and "Утро/Сидоров.kum" are Disputed.
enum class FolderGuess : std::uint8_t { Pupil, LikelyPupil, Unknown, Disputed, LikelyGroup, Group, Wrapper };

struct TreeFolder {
  const PathName* name = nullptr;
  PathList files;
  PathList answers;
  FolderContents contents;
  FolderGuess guess = FolderGuess::Unknown;

  const PathList& witnesses() const { return answers.empty() ? files : answers; }
};

const PathName& likeliestOf(const TreePath& path, std::size_t first) {
  return path.names[likeliestName(path.names, first)];
}

/// "Ким/Ким Олег.kum" and "Ким Олег/Ким.kum".
bool repeatsFolder(const PathName& name, const PathName& folder) {
  if (folder.kind < NameKind::Ordinary || name.kind < NameKind::Ordinary) return false;
  std::vector<NameWord> fewer = wordsOf(name.text);
  std::vector<NameWord> more = wordsOf(folder.text);
  if (fewer.size() > more.size()) std::swap(fewer, more);
  return std::all_of(fewer.begin(), fewer.end(), [&more](const NameWord& word) {
    return std::any_of(more.begin(), more.end(),
                       [&word](const NameWord& other) { return other.folded == word.folded; });
  });
}

/// True if the name could be a pupil's.
bool countName(const PathName& name, const PathName& folder, bool recurs, FolderContents& contents) {
  ++contents.names;
  const bool outranksFolder = name.style == NameStyle::Capitalised && folder.style != NameStyle::Capitalised;
  const bool isCommon = recurs && name.kind == NameKind::Ordinary && !outranksFolder;
  if (name.kind < NameKind::Ordinary || isCommon || repeatsFolder(name, folder)) {
    ++contents.impersonal;
    return isCommon && name.style == NameStyle::Capitalised && !repeatsFolder(name, folder);
  }
  if (name.kind >= NameKind::Surname) {
    ++contents.people;
    contents.hasCapitalSurname = contents.hasCapitalSurname || name.style == NameStyle::Capitalised;
    contents.namesPerson = contents.namesPerson || name.kind > NameKind::Surname;
  } else if (name.style == NameStyle::Capitalised) {
    ++contents.capitalised;
  }
  return true;
}

/// Equal for "ход" and "ход2".
std::string withoutVersion(std::string_view name) {
  std::string key;
  for (const NameWord& word : wordsOf(name)) {
    if (!word.isNumber()) key += word.folded;
  }
  return key;
}

/// `first` is the index of the names that lie directly in the folder.
FolderContents contentsOf(const TreeFolder& folder, const std::vector<TreePath>& paths, std::size_t first,
                          const NameSpread& spread) {
  FolderContents contents;
  std::unordered_set<std::string_view> seen;
  std::map<std::optional<std::size_t>, std::size_t> versions;
  std::map<std::optional<std::size_t>, std::unordered_set<std::string>> rivals;
  std::map<std::optional<std::size_t>, std::size_t> numbered;
  for (const std::size_t index : folder.witnesses()) {
    const TreePath& path = paths[index];
    if (++versions[path.task] > kMostVersions) contents.crowded = true;
    const PathName& next = path.names[first];
    if (first + 1 < path.names.size() && next.kind == NameKind::Group && next.style == NameStyle::Number) {
      contents.holdsClass = true;
    }
    const PathName& name = likeliestOf(path, first);
    if (!seen.insert(name.text).second) continue;
    const auto found = spread.find(name.text);
    if (countName(name, *folder.name, found != spread.end() && found->second > 1, contents)) {
      rivals[path.task].insert(withoutVersion(name.text));
      contents.rivals = std::max(contents.rivals, rivals[path.task].size());
    } else if (name.kind == NameKind::Label && name.style == NameStyle::Number) {
      contents.numbered = std::max(contents.numbered, ++numbered[path.task]);
    }
  }
  return contents;
}

FolderGuess guessFolder(const PathName& name, const FolderContents& contents) {
  const auto isHalf = [&contents](std::size_t count) { return 2 * count >= contents.names; };
  if (name.kind == NameKind::Default) return FolderGuess::Wrapper;
  if (name.kind == NameKind::Group || (contents.people > 1 && isHalf(contents.people))) return FolderGuess::Group;
  if (name.kind >= NameKind::Surname) {
    const bool isTeachers = (contents.crowded || contents.rivals > 2) && isHalf(contents.people + contents.capitalised);
    return isTeachers ? FolderGuess::Group : FolderGuess::Pupil;
  }
  if (contents.crowded || contents.holdsClass || contents.namesPerson) return FolderGuess::Group;
  if (contents.rivals > 1) return FolderGuess::LikelyGroup;
  const bool capitalised = name.style == NameStyle::Capitalised;
  if (contents.people > 0) {
    const bool isDoubtful = contents.people == 1 && !contents.hasCapitalSurname;
    return isDoubtful ? FolderGuess::Disputed : FolderGuess::LikelyGroup;
  }
  if (isHalf(contents.impersonal)) return FolderGuess::Pupil;
  if (capitalised && contents.capitalised == 0 && name.kind == NameKind::Ordinary) return FolderGuess::Pupil;
  if (!capitalised && isHalf(contents.capitalised)) return FolderGuess::LikelyGroup;
  const bool couldBeName = name.kind == NameKind::Ordinary || name.style == NameStyle::Number;
  return contents.names == 1 && couldBeName ? FolderGuess::LikelyPupil : FolderGuess::Unknown;
}

/// The folders that lie side by side in one folder.
class FolderLevel {
 public:
  FolderLevel(const std::vector<TreePath>& paths, const PathList& files, std::size_t depth)
      : paths_(paths), depth_(depth) {
    for (const std::size_t index : files) {
      const TreePath& path = paths[index];
      if (depth + 1 == path.names.size()) continue;
      TreeFolder& folder = folders_[path.names[depth].text];
      folder.name = &path.names[depth];
      folder.files.push_back(index);
      if (path.isAnswer) folder.answers.push_back(index);
    }
    const NameSpread spread = spreadOfNames();
    for (auto& [text, folder] : folders_) {
      folder.contents = contentsOf(folder, paths, depth + 1, spread);
      folder.guess = guessFolder(*folder.name, folder.contents);
      if (!folder.answers.empty()) ++votes_[folder.guess];
    }
  }

  const std::unordered_map<std::string_view, TreeFolder>& folders() const { return folders_; }

  /// A folder in doubt is what its neighbours are.
  bool isPupils(const TreeFolder& folder) const {
    const std::size_t pupils = votesFor(FolderGuess::Pupil) + votesFor(FolderGuess::LikelyPupil);
    const std::size_t groups = votesFor(FolderGuess::Group) + votesFor(FolderGuess::LikelyGroup);
    switch (folder.guess) {
      case FolderGuess::Pupil:
        return true;
      case FolderGuess::LikelyPupil:
        return votesFor(FolderGuess::LikelyGroup) <= pupils;
      case FolderGuess::Unknown:
        return pupils == groups ? groups == 0 && folders_.size() > folder.contents.names : pupils > groups;
      case FolderGuess::Disputed:
        return pupils > groups && 2 * pupils >= votesFor(FolderGuess::Disputed);
      case FolderGuess::LikelyGroup:
      case FolderGuess::Group:
      case FolderGuess::Wrapper:
        break;
    }
    return false;
  }

 private:
  NameSpread spreadOfNames() const {
    NameSpread spread;
    for (const auto& [text, folder] : folders_) {
      std::unordered_set<std::string_view> names;
      for (const std::size_t index : folder.answers) names.insert(likeliestOf(paths_[index], depth_ + 1).text);
      for (const std::string_view name : names) ++spread[name];
    }
    return spread;
  }

  std::size_t votesFor(FolderGuess guess) const {
    const auto found = votes_.find(guess);
    return found == votes_.end() ? 0 : found->second;
  }

  const std::vector<TreePath>& paths_;
  std::size_t depth_;
  std::unordered_map<std::string_view, TreeFolder> folders_;
  std::map<FolderGuess, std::size_t> votes_;
};

PathList everyPath(const std::vector<TreePath>& paths) {
  PathList all(paths.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

void findPupilsBelow(const std::vector<TreePath>& paths, const PathList& files, std::size_t depth,
                     std::vector<std::optional<std::size_t>>& found) {
  const FolderLevel level(paths, files, depth);
  for (const auto& [text, folder] : level.folders()) {
    if (level.isPupils(folder)) {
      for (const std::size_t index : folder.files) found[index] = depth;
      continue;
    }
    // A group that is named after its teacher must not outrank the pupils in it.
    if (folder.name->kind >= NameKind::Surname) {
      for (const std::size_t index : folder.files) found[index] = likeliestName(paths[index].names, depth + 1);
    }
    if (depth < kDeepestPupilsFolder) findPupilsBelow(paths, folder.files, depth + 1, found);
  }
}

}  // namespace

std::vector<std::optional<std::size_t>> findPupilsFolders(const std::vector<TreePath>& paths) {
  std::vector<std::optional<std::size_t>> found(paths.size());
  findPupilsBelow(paths, everyPath(paths), 0, found);
  return found;
}

bool isOnePupils(const PathName& root, const std::vector<TreePath>& paths) {
  if (root.kind < NameKind::Surname) return false;
  TreeFolder folder{&root, everyPath(paths)};
  std::copy_if(folder.files.begin(), folder.files.end(), std::back_inserter(folder.answers),
               [&paths](std::size_t index) { return paths[index].isAnswer; });
  const FolderContents contents = contentsOf(folder, paths, 0, {});
  if (root.kind == NameKind::Surname && (contents.rivals > 1 || contents.numbered > 1)) return false;
  return !contents.crowded && !contents.holdsClass && contents.people == 0 && contents.capitalised < 2;
}

std::size_t likeliestName(const std::vector<PathName>& names, std::size_t first) {
  std::size_t best = first;
  for (std::size_t index = first + 1; index < names.size(); ++index) {
    if (!names[index].text.empty() && names[index].kind >= names[best].kind) best = index;
  }
  return best;
}

}  // namespace kletka::grading
