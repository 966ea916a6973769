#include "grading/intake/task_finder.h"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

namespace kletka::grading {

/// A task's name or number within a part.
struct TaskFinder::Mention {
  std::size_t task;
  std::size_t part;
  std::size_t firstWord;
  std::size_t wordCount;
  bool plain;  ///< A name that is the whole part, or a number after «задача».

  auto strength() const { return std::tuple(plain, part, wordCount); }
};

namespace {

constexpr std::size_t kSpareNumbers = 2;

/// 0 unless the word is a number of ordinary size.
std::size_t numberIn(const NameWord& word) {
  std::size_t number = 0;
  std::from_chars(word.folded.data(), word.folded.data() + word.folded.size(), number);
  return number;
}

bool standsAt(const std::vector<NameWord>& key, const std::vector<NameWord>& words, std::size_t first) {
  for (std::size_t i = 0; i < key.size(); ++i) {
    if (key[i].folded != words[first + i].folded) return false;
  }
  return !isPupilNumber(words, first);
}

bool isBareNumber(const PathPart& part) { return part.words.size() == 1 && part.words.front().isNumber(); }

std::string folderAbove(const std::vector<PathPart>& parts, std::size_t index) {
  std::string folder;
  for (std::size_t i = 0; i < index; ++i) folder.append(parts[i].text).append("/");
  return folder;
}

/// "Иванов 2", but not "стена2", "Иванов (2)" or "Иванов 15.2". If nothing else can name the pupil, "Ким 2" too.
bool isPupilAndNumber(const PathPart& part, bool standsAlone) {
  if (part.words.size() < 2 || part.words.back().end != part.text.size()) return false;
  const std::size_t last = part.words.size() - 1;
  if (isPupilNumber(part.words, last)) return false;
  if (part.words[last - 1].isNumber() && !isPupilNumber(part.words, last - 1)) return false;
  const std::string rest = part.without(last, 1);
  return nameKindOf(rest) >= NameKind::Surname || (standsAlone && isProperName(rest));
}

}  // namespace

TaskFinder::TaskFinder(const TaskNames& tasks, bool numbered)
    : taskCount_(tasks.size()), numbered_(numbered && tasks.size() > 1) {
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (const std::string& name : tasks[task]) {
      if (std::vector<NameWord> words = wordsOf(name); !words.empty()) keys_.push_back({task, std::move(words)});
    }
  }
}

void TaskFinder::survey(const std::vector<PathPart>& parts) {
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (parts[index].inRoot || !isBareNumber(parts[index]) || taskNumbered(parts[index].words.front())) continue;
    // "Ким/3.kum" for two tasks is one file too many, not a class.
    const bool inNamedFolder = index > 0 && !parts[index - 1].inRoot && isProperName(parts[index - 1].text);
    if (inNamedFolder && numberIn(parts[index].words.front()) <= taskCount_ + kSpareNumbers) continue;
    foldersOfNumberedPupils_.insert(folderAbove(parts, index));
    return;
  }
}

std::optional<std::size_t> TaskFinder::take(std::vector<PathPart>& parts) const {
  std::vector<Mention> mentions = namesIn(parts);
  const bool byNumber = mentions.empty() && numbered_;
  if (byNumber) mentions = numbersIn(parts);
  std::stable_sort(mentions.begin(), mentions.end(),
                   [](const Mention& first, const Mention& second) { return first.strength() > second.strength(); });
  if (mentions.empty()) return taskCount_ == 1 ? std::optional<std::size_t>(0) : std::nullopt;
  const Mention best = mentions.front();
  const auto isRival = [&best](const Mention& other) {
    return other.task != best.task && other.strength() == best.strength();
  };
  if (std::any_of(mentions.begin(), mentions.end(), isRival)) return std::nullopt;
  if (byNumber) mentions.resize(1);  // In "1/1.kum" the other number is the pupil's.

  std::vector<bool> done(parts.size());
  for (const Mention& mention : mentions) {
    if (mention.task != best.task || done[mention.part]) continue;
    done[mention.part] = true;
    std::string rest = parts[mention.part].without(mention.firstWord, mention.wordCount);
    // With one task nobody had to write its name, so the match may be chance.
    if (taskCount_ > 1 || mention.plain || nameKindOf(rest) >= NameKind::Surname) {
      parts[mention.part].reduceTo(std::move(rest));
    }
  }
  return best.task;
}

std::vector<TaskFinder::Mention> TaskFinder::namesIn(const std::vector<PathPart>& parts) const {
  std::vector<Mention> mentions;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (!parts[index].moodleNumber.empty()) continue;
    const std::vector<NameWord>& words = parts[index].words;
    const bool aboveClass = index + 1 < parts.size() && parts[index + 1].inRoot;
    for (const Key& key : keys_) {
      const bool whole = key.words.size() == words.size();
      if (aboveClass && !whole) continue;
      for (std::size_t first = 0; first + key.words.size() <= words.size(); ++first) {
        if (standsAt(key.words, words, first)) mentions.push_back({key.task, index, first, key.words.size(), whole});
      }
    }
  }
  return mentions;
}

/// The root's numbers are no task's: «Задание 2» there is the whole homework.
std::vector<TaskFinder::Mention> TaskFinder::numbersIn(const std::vector<PathPart>& parts) const {
  const auto belowRoot = std::count_if(parts.begin(), parts.end(), [](const PathPart& part) { return !part.inRoot; });
  std::vector<Mention> mentions;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const PathPart& part = parts[index];
    if (part.inRoot || !part.moodleNumber.empty()) continue;
    for (std::size_t at = 0; at < part.words.size(); ++at) {
      const std::optional<std::size_t> task = taskNumbered(part.words[at]);
      const bool isLast = at + 1 == part.words.size();
      if (!task || (!isLast && part.words[at + 1].isNumber())) continue;
      if (at > 0 && isTaskWord(part.words[at - 1])) {
        mentions.push_back({*task, index, at - 1, 2, true});
      } else if (isBareNumber(part) ? !numbersPupils(parts, index) : isLast && isPupilAndNumber(part, belowRoot == 1)) {
        mentions.push_back({*task, index, at, 1, false});
      }
    }
  }
  return mentions;
}

bool TaskFinder::numbersPupils(const std::vector<PathPart>& parts, std::size_t index) const {
  const bool inPupilsFolder = index > 0 && !parts[index - 1].inRoot && parts[index - 1].kind() >= NameKind::Surname;
  return !inPupilsFolder && foldersOfNumberedPupils_.contains(folderAbove(parts, index));
}

std::optional<std::size_t> TaskFinder::taskNumbered(const NameWord& word) const {
  const std::size_t number = numberIn(word);
  return number >= 1 && number <= taskCount_ ? std::optional(number - 1) : std::nullopt;
}

}  // namespace kletka::grading
