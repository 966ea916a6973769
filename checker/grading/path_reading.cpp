#include "checker/grading/path_reading.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "checker/course/paths.h"
#include "checker/grading/file_kind.h"

namespace kletka::grading {

/// One folder of a path, or the file's name.
struct PathReader::Part {
  std::string text;  ///< Empty once nothing but a task's name was found in it.
  std::vector<NameWord> words;
  bool inRoot = false;
  std::string moodleNumber{};

  Part(std::string_view name, bool inRoot) : text(name), words(wordsOf(name)), inRoot(inRoot) {}
};

/// A task's name within a part.
struct PathReader::Mention {
  std::size_t task;
  std::size_t part;
  std::size_t firstWord;
  std::size_t wordCount;
  bool whole;

  auto strength() const { return std::tuple(whole, part, wordCount); }
};

namespace {

bool standsAt(const std::vector<NameWord>& key, const std::vector<NameWord>& words, std::size_t first) {
  for (std::size_t i = 0; i < key.size(); ++i) {
    if (key[i].folded != words[first + i].folded) return false;
  }
  return !isPupilNumber(words, first);
}

/// The name without some of its words and the signs around them: "Иванов" for "Иванов_угол" or "Иванов (угол)".
std::string withoutWords(std::string_view name, const std::vector<NameWord>& words, std::size_t first,
                         std::size_t count) {
  std::string left;
  if (first > 0) {
    const std::size_t end = words[first - 1].end;
    left = name.substr(0, name[end] == '.' ? end + 1 : end);  // The full stop of an initial.
  }
  if (first + count == words.size()) return left;
  if (!left.empty()) left += ' ';
  return left.append(name.substr(words[first + count].begin));
}

}  // namespace

PathReader::PathReader(const TaskNames& tasks, std::string_view root, std::string_view courseTitle)
    : taskCount_(tasks.size()), rootDepth_(paths::split(root).size()), courseTitle_(paths::folded(courseTitle)) {
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (const std::string& name : tasks[task]) {
      if (std::vector<NameWord> words = wordsOf(name); !words.empty()) keys_.push_back({task, std::move(words)});
    }
  }
}

PathReading PathReader::read(std::string_view path, Surroundings surroundings) const {
  std::vector<Part> parts = partsOf(path);
  const std::string fileName = parts.back().text;
  PathReading reading;
  reading.task = takeTask(parts);
  const std::size_t chosen = pupilsPart(parts, surroundings);
  reading.pupil = parts[chosen].text.empty() ? fileName : parts[chosen].text;
  for (std::size_t i = 0; i < chosen; ++i) {
    if (!parts[i].inRoot && !parts[i].text.empty()) reading.namesakes = paths::join(reading.namesakes, parts[i].text);
  }
  // Moodle numbers a pupil anew in each assignment, so its number tells pupils apart only where there is one task.
  if (taskCount_ == 1 && !parts[chosen].moodleNumber.empty()) {
    reading.namesakes = paths::join(reading.namesakes, parts[chosen].moodleNumber);
  }
  return reading;
}

std::vector<PathReader::Part> PathReader::partsOf(std::string_view path) const {
  const std::string text = paths::inUtf8(path);
  const std::vector<std::string_view> names = paths::split(text);
  std::vector<Part> parts;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool isFile = i + 1 == names.size();
    std::string_view name = isFile || kindOf(names[i]) == FileKind::Archive ? withoutExtensions(names[i]) : names[i];
    if (const std::optional<MoodleName> moodle = asMoodleName(name)) {
      parts.emplace_back(moodle->pupil, false).moodleNumber = moodle->number;
      name = moodle->rest;
    }
    if (!name.empty() && name != "..") parts.emplace_back(name, i < rootDepth_);
  }
  if (parts.empty()) parts.emplace_back(text, false);
  return parts;
}

std::vector<PathReader::Mention> PathReader::mentionsIn(const std::vector<Part>& parts) const {
  std::vector<Mention> mentions;
  for (std::size_t index = 0; index < parts.size(); ++index) {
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

/// Also removes the task's name from the parts, so that it is not taken for the pupil's.
std::optional<std::size_t> PathReader::takeTask(std::vector<Part>& parts) const {
  std::vector<Mention> mentions = mentionsIn(parts);
  std::stable_sort(mentions.begin(), mentions.end(),
                   [](const Mention& first, const Mention& second) { return first.strength() > second.strength(); });
  if (mentions.empty()) return taskCount_ == 1 ? std::optional<std::size_t>(0) : std::nullopt;
  const Mention best = mentions.front();
  const auto isRival = [&best](const Mention& other) {
    return other.task != best.task && other.strength() == best.strength();
  };
  if (std::any_of(mentions.begin(), mentions.end(), isRival)) return std::nullopt;

  std::vector<bool> done(parts.size());
  for (const Mention& mention : mentions) {
    if (mention.task != best.task || done[mention.part]) continue;
    done[mention.part] = true;
    Part& part = parts[mention.part];
    Part rest(withoutWords(part.text, part.words, mention.firstWord, mention.wordCount), part.inRoot);
    // With one task nobody had to write its name, so the likeness may be chance.
    if (taskCount_ > 1 || mention.whole || likenessOf(rest.words) == Likeness::Person) part = std::move(rest);
  }
  return best.task;
}

Likeness PathReader::likeness(const Part& part) const {
  if (!part.moodleNumber.empty()) return Likeness::Stated;
  return !courseTitle_.empty() && paths::folded(part.text) == courseTitle_ ? Likeness::Default : likenessOf(part.words);
}

std::size_t PathReader::pupilsPart(const std::vector<Part>& parts, Surroundings surroundings) const {
  const std::size_t file = parts.size() - 1;
  std::optional<std::size_t> best;
  Likeness bestLikeness = Likeness::Default;
  for (std::size_t index = parts.size(); index-- > 0;) {
    if (parts[index].text.empty()) continue;
    const Likeness candidate = likeness(parts[index]);
    if (parts[index].inRoot) {
      // The folder that holds everything is the class, unless all of it is one pupil's.
      const bool nameless = !best || (surroundings.onlyFile && bestLikeness == Likeness::Default);
      return nameless ? index : *best;
    }
    const bool folderWinsTie = best == file && surroundings.ownFolder;
    if (!best || candidate > bestLikeness || (candidate == bestLikeness && folderWinsTie)) {
      best = index;
      bestLikeness = candidate;
    }
  }
  return best.value_or(file);
}

}  // namespace kletka::grading
