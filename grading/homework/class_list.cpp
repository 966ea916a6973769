#include "grading/homework/class_list.h"

#include <algorithm>
#include <set>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/similar.h"
#include "base/utf.h"
#include "grading/homework/messages.h"

namespace kletka::homework {
namespace {

using Words = std::vector<grading::NameWord>;

bool isInvisible(char32_t c) {
  return (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

std::string_view withoutNumbering(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos) return line;
  if (line[end] == '\t') return line.substr(end);
  const bool numberGoesOn = end + 1 == line.size() || (line[end + 1] >= '0' && line[end + 1] <= '9');
  return (line[end] == '.' || line[end] == ')') && !numberGoesOn ? line.substr(end + 1) : line;
}

bool isFullWord(const grading::NameWord& word) { return !word.isNumber() && countCharacters(word.folded) > 1; }

std::string_view withoutZeros(std::string_view number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.size()));
}

bool standsFor(const grading::NameWord& brief, const grading::NameWord& full) {
  if (brief.isNumber()) return full.isNumber() && withoutZeros(brief.folded) == withoutZeros(full.folded);
  return isFullWord(brief) ? brief.folded == full.folded : full.folded.starts_with(brief.folded);
}

/// Each word of `brief` stands for its own word of `full`, and initials keep their order. Returns the words left over.
std::optional<Words> leftOver(Words brief, Words full) {
  std::stable_partition(brief.begin(), brief.end(), isFullWord);
  if (brief.empty() || !isFullWord(brief.front())) return std::nullopt;
  for (const grading::NameWord& word : brief) {
    const bool isInitial = !isFullWord(word) && !word.isNumber();
    const auto last = isInitial && !full.empty() ? full.begin() + 1 : full.end();
    const auto found = std::find_if(full.begin(), last, [&](const auto& other) { return standsFor(word, other); });
    if (found == last) return std::nullopt;
    full.erase(found);
  }
  return full;
}

bool isShorterForm(const Words& typed, const Words& listed) {
  const std::optional<Words> rest = leftOver(typed, listed);
  if (!rest || std::any_of(rest->begin(), rest->end(), [](const auto& word) { return word.isNumber(); })) return false;
  // One word alone must be the surname, which a class list puts first.
  return typed.size() > 1 || typed.front().folded == listed.front().folded;
}

/// Initials and numbers do not count.
bool shareAWord(std::string_view first, std::string_view second) {
  const Words others = grading::wordsOf(second);
  for (const grading::NameWord& word : grading::wordsOf(first)) {
    const auto isSame = [&word](const grading::NameWord& other) { return other.folded == word.folded; };
    if (isFullWord(word) && std::any_of(others.begin(), others.end(), isSame)) return true;
  }
  return false;
}

}  // namespace

std::string tidyName(std::string_view text) {
  std::string name;
  bool afterSpace = false;
  for (const char32_t c : toUtf32(withComposedLetters(text))) {
    if (isBlank(c) || c < ' ' || (c >= 0x7F && c < 0xA0)) {
      afterSpace = !name.empty();
    } else if (!isInvisible(c)) {
      if (afterSpace) name += ' ';
      afterSpace = false;
      appendUtf8(name, c);
    }
  }
  return shortened(name, kMaxNameCharacters);
}

std::string asFileName(std::string_view text) {
  constexpr std::size_t kMostCharacters = 48;
  constexpr std::string_view kForbidden = R"(/\:*?"<>|)";
  std::string name(text);
  std::replace_if(
      name.begin(), name.end(), [&](char byte) { return kForbidden.find(byte) != std::string_view::npos; }, ' ');
  // A name that starts with a dot or with "~$" would be taken for litter.
  name.erase(0, name.find_first_not_of(". ~"));
  name = shortened(tidyName(name), kMostCharacters);
  return name.empty() ? "_" : name;
}

std::vector<std::string> readClassList(std::string_view text) {
  std::vector<std::string> names;
  std::set<std::string> keys;
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    std::string name = tidyName(withoutNumbering(trimmed(line)));
    if (name.empty()) continue;
    if (!keys.insert(grading::pupilKey(name)).second) {
      throw InputError(Message(msg::kClassNameTwice, {{"name", name}}), number);
    }
    if (names.size() == kMaxListedPupils) {
      throw InputError(Message(msg::kClassTooLarge, {{"limit", kMaxListedPupils}}), number);
    }
    names.push_back(std::move(name));
  }
  return names;
}

NameMatcher::NameMatcher(const std::vector<std::string>& names) {
  for (const std::string& name : names) listed_.push_back({grading::pupilKey(name), grading::wordsOf(name)});
}

std::optional<std::size_t> NameMatcher::find(std::string_view name) const {
  const std::string key = grading::pupilKey(name);
  for (std::size_t index = 0; index < listed_.size(); ++index) {
    if (listed_[index].key == key) return index;
  }
  const Words typed = grading::wordsOf(name);
  // What stands in brackets tells namesakes apart.
  const bool mayBeLonger = name.find('(') == std::string_view::npos;
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < listed_.size(); ++index) {
    const Words& words = listed_[index].words;
    if (!isShorterForm(typed, words) && !(mayBeLonger && words.size() > 1 && leftOver(words, typed))) continue;
    if (found) return std::nullopt;
    found = index;
  }
  return found;
}

std::optional<std::string> resemblingName(std::string_view name, const std::vector<std::string>& names) {
  constexpr int kMostSlips = 2;
  const std::u32string key = toUtf32(grading::pupilKey(name));
  std::optional<std::string> nearest;
  int least = kMostSlips + 2;
  for (const std::string& other : names) {
    const int distance = editDistance(key, toUtf32(grading::pupilKey(other)), kMostSlips);
    if (distance >= least || (distance > kMostSlips && !shareAWord(name, other.substr(0, other.find(' '))))) continue;
    least = distance;
    nearest = other;
  }
  return nearest;
}

bool mayBeOnePerson(const std::string& first, const std::string& second) {
  if (NameMatcher({first}).find(second) || NameMatcher({second}).find(first)) return true;
  const Words own = grading::wordsOf(first);
  if (std::any_of(own.begin(), own.end(), [](const auto& word) { return word.isNumber(); })) return false;
  return std::any_of(own.begin(), own.end(), [&](const grading::NameWord& word) {
    const std::string_view written = std::string_view(first).substr(word.begin, word.end - word.begin);
    return grading::nameKindOf(written) == grading::NameKind::Surname && shareAWord(written, second);
  });
}

}  // namespace kletka::homework
