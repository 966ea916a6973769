#include "checker/grading/name_words.h"

#include <algorithm>

#include "checker/course/paths.h"
#include "world/text/lines.h"
#include "world/text/utf.h"

namespace kletka::grading {
namespace {

/// Words separated by spaces, folded when first needed.
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view list) {
    while (!list.empty()) words_.push_back(paths::folded(takeWord(list)));
  }

  bool has(const NameWord& word) const { return std::find(words_.begin(), words_.end(), word.folded) != words_.end(); }

  bool hasEndingOf(const NameWord& word) const {
    constexpr std::size_t kShortestRootBytes = 3;
    return std::any_of(words_.begin(), words_.end(), [&word](const std::string& ending) {
      return word.folded.size() >= ending.size() + kShortestRootBytes && word.folded.ends_with(ending);
    });
  }

 private:
  std::vector<std::string> words_;
};

bool isDefaultWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "newfile new file untitled main program prog prg code solution answer task robot kumir kum work homework test "
      "copy final text document doc img image photo scan screenshot onlinetext "
      "новый новая файл программа код решение ответ задача задание робот кумир работа домашняя дз алгоритм тест "
      "копия текстовый документ безымянный без имени фото снимок экрана тетрадь огэ");
  return vocabulary.has(word);
}

bool isGroupWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "класс группа подгруппа вариант урок работы решения ответы class group variant lesson solutions answers "
      "submissions учеников классов файлов ответов уроков курсов");
  return vocabulary.has(word);
}

bool isSurname(const NameWord& word) {
  static const Vocabulary endings(
      "ов ова ев ева ин ина ын ына ский ская цкий цкая енко чук ян швили дзе "
      "ov ova ev eva skiy skaya enko");
  return endings.hasEndingOf(word) && !isDefaultWord(word) && !isGroupWord(word);
}

bool isNameLetter(char32_t c) {
  constexpr char32_t kFirstPunctuation = 0x2000;
  constexpr char32_t kFirstIdeograph = 0x3040;
  return isLatinLetter(c) || (c >= U'À' && c < kFirstPunctuation) || c >= kFirstIdeograph;
}

}  // namespace

std::vector<NameWord> wordsOf(std::string_view name) {
  std::vector<NameWord> words;
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t begin = name.size() - rest.size();
    const char32_t character = takeCharacter(rest);
    if (!isDigit(character) && !isNameLetter(character)) continue;
    const bool continues = !words.empty() && words.back().end == begin && words.back().isNumber() == isDigit(character);
    if (!continues) words.push_back({{}, begin});
    appendUtf8(words.back().folded, paths::folded(character));
    words.back().end = name.size() - rest.size();
  }
  return words;
}

Likeness likenessOf(const std::vector<NameWord>& words) {
  bool anyDefault = words.empty();
  bool anyOrdinary = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const NameWord& word = words[i];
    if (isSurname(word) || isPupilNumber(words, i)) return Likeness::Person;
    if (isDefaultWord(word)) {
      anyDefault = true;
    } else if (!word.isNumber() && countCharacters(word.folded) > 1 && !isGroupWord(word)) {
      anyOrdinary = true;
    }
  }
  if (anyOrdinary) return Likeness::Ordinary;
  return anyDefault ? Likeness::Default : Likeness::Label;
}

bool isPupilNumber(const std::vector<NameWord>& words, std::size_t index) {
  static const Vocabulary vocabulary("ученик ученица учащийся участник студент pupil student user");
  return index > 0 && words[index].isNumber() && vocabulary.has(words[index - 1]);
}

std::optional<MoodleName> asMoodleName(std::string_view name) {
  constexpr std::string_view kMarker = "_assignsubmission_";
  const std::size_t marker = name.find(kMarker);
  if (marker == std::string_view::npos) return std::nullopt;
  const std::string_view before = name.substr(0, marker);
  const std::string_view after = name.substr(marker + kMarker.size());
  const std::size_t number = before.rfind('_');
  if (number == std::string_view::npos || number == 0) return std::nullopt;
  const std::size_t rest = after.find('_');
  return MoodleName{before.substr(0, number), before.substr(number + 1),
                    rest == std::string_view::npos ? std::string_view() : after.substr(rest + 1)};
}

std::string sortingKey(std::string_view name) {
  constexpr std::size_t kNumberWidth = 9;
  std::string key;
  for (const NameWord& word : wordsOf(name)) {
    const std::string_view written = name.substr(word.begin, word.end - word.begin);
    if (word.isNumber()) key.append(kNumberWidth - std::min(kNumberWidth, written.size()), '0');
    for (const char32_t letter : toUtf32(toLower(written))) appendUtf8(key, letter == U'ё' ? U'е' : letter);
    key += ' ';
  }
  return key;
}

}  // namespace kletka::grading
