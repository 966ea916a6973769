#include "grading/intake/name_words.h"

#include <algorithm>
#include <optional>
#include <unordered_set>
#include <utility>

#include "base/lines.h"
#include "base/paths.h"
#include "base/similar.h"
#include "base/utf.h"
#include "grading/intake/input_file.h"

namespace kletka::grading {
namespace {

/// Words separated by spaces, folded when first needed.
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view list) {
    while (!list.empty()) words_.insert(foldLookAlikes(takeWord(list)));
  }

  bool has(const NameWord& word) const { return words_.contains(word.folded); }

  bool hasEndingOf(const NameWord& word) const {
    constexpr std::size_t kShortestRootBytes = 3;
    return std::any_of(words_.begin(), words_.end(), [&word](const std::string& ending) {
      return word.folded.size() >= ending.size() + kShortestRootBytes && word.folded.ends_with(ending);
    });
  }

 private:
  std::unordered_set<std::string> words_;
};

bool isLibraryWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "lib libs library helper helpers util utils common module modules inc include "
      "библиотека библиотеки модуль модули помощник помощники вспомогательные вспомогательный функции процедуры "
      "алгоритмы команды общее общие");
  return vocabulary.has(word);
}

/// What pupils call their programs after: the task, or the attempt.
bool isWorkWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "стена стены стенка угол углы лестница ступеньки коридор проход лабиринт комната квадрат прямоугольник змейка "
      "спираль зигзаг узор цикл циклы закраска обход вдоль wall walls gap corner stairs corridor maze room loop "
      "старое старая старый лучшее лучшая лучше хуже финал последнее последняя последний первая первый вторая второй "
      "попытка черновик верное правильное правильный рабочая рабочий готово готовое best last draft try");
  return vocabulary.has(word);
}

bool isDefaultWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "newfile new file untitled main program prog prg code solution answer task robot kumir kum work homework test "
      "copy final fixed old my src text document doc img image photo scan screenshot onlinetext "
      "field fields tasks report reports readme notes marks grades results index "
      "новый новая новое файл папка программа код решение ответ задача задание робот кумир работа домашняя дз алгоритм "
      "тест копия версия исправленная исправленный исправленное исправлено итог моя мой мое мои "
      "текстовый документ безымянный без имени фото снимок экрана тетрадь огэ "
      "поле поля обстановка обстановки задачи задания условие отчет отчеты оценки итоги ведомость журнал список");
  return vocabulary.has(word) || isLibraryWord(word) || isWorkWord(word);
}

bool isGroupWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "класс группа подгруппа вариант урок работы решения ответы опоздавшие пересдача должники школа кабинет "
      "class group variant lesson solutions answers submissions responses late school "
      "учеников классов файлов ответов уроков курсов");
  return vocabulary.has(word);
}

bool isPupilWord(const NameWord& word) {
  static const Vocabulary vocabulary("ученик ученица учащийся участник студент pupil student participant user");
  return vocabulary.has(word);
}

bool isSurname(const NameWord& word) {
  static const Vocabulary endings(
      "ов ова ев ева ин ина ын ына ский ская цкий цкая енко чук ян швили дзе "
      "ov ova ev eva skiy skaya enko");
  static const Vocabulary commonWords(
      "один длина ширина глубина середина половина вершина машина картина снова основа слева готов готова шагов рядов "
      "циклов углов проходов");
  return endings.hasEndingOf(word) && !commonWords.has(word) && !isDefaultWord(word) && !isGroupWord(word);
}

bool isGivenName(const NameWord& word) {
  static const Vocabulary vocabulary(
      "александр алексей анатолий андрей антон арсений артем артемий артур богдан борис вадим валерий василий виктор "
      "виталий владимир владислав всеволод вячеслав георгий глеб григорий давид дамир даниил данил данила денис "
      "дмитрий евгений егор захар иван игорь илья кирилл константин лев леонид макар максим марат марк матвей мирон "
      "михаил никита николай олег павел петр платон роман руслан савелий семен сергей станислав степан тимофей тимур "
      "федор юрий ярослав "
      "александра алена алина алиса алла амина анастасия ангелина анна арина валентина валерия варвара василиса вера "
      "вероника виктория галина дарья диана ева евгения екатерина елена елизавета злата ирина карина кира кристина "
      "ксения лариса лилия любовь людмила маргарита марина мария милана надежда наталья наталия нина оксана олеся "
      "ольга полина светлана софия софья таисия татьяна ульяна юлия яна "
      "аня ваня вика даша дима женя катя коля лена леша лиза маша миша настя оля паша петя саша соня таня юля");
  return vocabulary.has(word);
}

bool isOneLetter(const NameWord& word) { return !word.isNumber() && countCharacters(word.folded) == 1; }

bool isOrdinaryWord(const NameWord& word) {
  return !word.isNumber() && !isOneLetter(word) && !isDefaultWord(word) && !isGroupWord(word);
}

bool beginsWithCapital(std::string_view name, const NameWord& word) {
  std::string_view written = name.substr(word.begin);
  const char32_t first = takeCharacter(written);
  return toLower(first) != first;
}

/// "Ким О." and "О. Ким".
bool hasInitial(std::string_view name, const std::vector<NameWord>& words) {
  const auto isInitial = [name](const NameWord& word) {
    return isOneLetter(word) && beginsWithCapital(name, word) && name.substr(word.end).starts_with('.');
  };
  const auto isProper = [name](const NameWord& word) { return isOrdinaryWord(word) && beginsWithCapital(name, word); };
  return std::any_of(words.begin(), words.end(), isInitial) && std::any_of(words.begin(), words.end(), isProper);
}

/// "Мельник Яна" or "Mary Ann Smith", by the capitals alone.
bool isWrittenAsFullName(std::string_view name, const std::vector<NameWord>& words) {
  return words.size() > 1 && std::all_of(words.begin(), words.end(), [name](const NameWord& word) {
           return isOrdinaryWord(word) && beginsWithCapital(name, word);
         });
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
    appendUtf8(words.back().folded, foldLookAlikes(character));
    words.back().end = name.size() - rest.size();
  }
  return words;
}

NameKind nameKindOf(std::string_view name, const std::vector<NameWord>& words) {
  const auto any = [&words](bool (*is)(const NameWord&)) { return std::any_of(words.begin(), words.end(), is); };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (isPupilNumber(words, i)) return NameKind::Person;
  }
  if (any(isGivenName) || hasInitial(name, words)) return NameKind::Person;
  if (any(isSurname)) return NameKind::Surname;
  if (any(isOrdinaryWord)) return NameKind::Ordinary;
  if (words.empty() || any(isDefaultWord)) return NameKind::Default;
  return any(isGroupWord) || !classIn(name, words).empty() ? NameKind::Group : NameKind::Label;
}

NameStyle styleOf(std::string_view name, const std::vector<NameWord>& words) {
  if (words.empty()) return NameStyle::Other;
  if (words.front().isNumber()) return NameStyle::Number;
  const bool hasNumber = std::any_of(words.begin(), words.end(), [](const NameWord& word) { return word.isNumber(); });
  return !hasNumber && beginsWithCapital(name, words.front()) ? NameStyle::Capitalised : NameStyle::Other;
}

bool isProperName(std::string_view name) {
  const std::vector<NameWord> words = wordsOf(name);
  return nameKindOf(name, words) >= NameKind::Ordinary && styleOf(name, words) == NameStyle::Capitalised;
}

std::string_view classIn(std::string_view name, const std::vector<NameWord>& words) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    const NameWord& year = words[i - 1];
    const NameWord& letter = words[i];
    if (year.isNumber() && year.folded.size() <= 2 && isOneLetter(letter) && !isPupilNumber(words, i - 1)) {
      return name.substr(year.begin, letter.end - year.begin);
    }
  }
  return {};
}

bool isLibraryName(const std::vector<NameWord>& words) {
  return std::any_of(words.begin(), words.end(), isLibraryWord) &&
         std::none_of(words.begin(), words.end(), isOrdinaryWord);
}

bool isTaskWord(const NameWord& word) {
  static const Vocabulary vocabulary(
      "задача задание зад з упражнение упр номер task problem exercise ex zadacha zadanie zad z n");
  return vocabulary.has(word);
}

bool isAnonymous(const std::vector<NameWord>& words) { return words.size() == 1 && isPupilWord(words.front()); }

std::string pupilKey(std::string_view name) {
  std::vector<NameWord> words = wordsOf(name);
  if (words.empty()) return std::string(name);
  if (nameKindOf(name, words) >= NameKind::Surname) std::erase_if(words, isDefaultWord);
  // Numbers and initials keep their order: "Иванов А.Б." is not "Иванов Б.А.".
  const auto ordered = std::stable_partition(
      words.begin(), words.end(), [](const NameWord& word) { return !word.isNumber() && !isOneLetter(word); });
  std::sort(words.begin(), ordered, [](const NameWord& a, const NameWord& b) { return a.folded < b.folded; });
  std::string key;
  for (const NameWord& word : words) key.append(word.folded).append(" ");
  return key;
}

bool isPupilNumber(const std::vector<NameWord>& words, std::size_t index) {
  return index > 0 && words[index].isNumber() && isPupilWord(words[index - 1]);
}

std::optional<MoodleName> asMoodleName(std::string_view name) {
  const std::size_t marker = name.find(kMoodleMarker);
  if (marker == std::string_view::npos) return std::nullopt;
  const std::string_view before = name.substr(0, marker);
  const std::string_view after = name.substr(marker + kMoodleMarker.size());
  const std::size_t number = before.rfind('_');
  if (number == std::string_view::npos || number == 0) return std::nullopt;
  const std::size_t rest = after.find('_');
  return MoodleName{before.substr(0, number), before.substr(number + 1),
                    rest == std::string_view::npos ? std::string_view() : after.substr(rest + 1)};
}

std::optional<SignedName> asSignedName(std::string_view name) {
  constexpr std::string_view kDash = " - ";
  const std::size_t dash = name.rfind(kDash);
  if (dash == std::string_view::npos) return std::nullopt;
  SignedName parts{name.substr(0, dash), name.substr(dash + kDash.size())};
  // Forms numbers a second file of one name: "Anna Kim(1)".
  const std::size_t bracket = parts.pupil.find_last_not_of("0123456789)");
  if (parts.pupil.ends_with(')') && bracket != std::string_view::npos && parts.pupil[bracket] == '(') {
    parts.pupil = trimmed(parts.pupil.substr(0, bracket));
  }
  const std::vector<NameWord> words = wordsOf(parts.pupil);
  const bool isFullName = isWrittenAsFullName(parts.pupil, words);
  const bool isPerson = nameKindOf(parts.pupil, words) >= NameKind::Surname;
  // "Иванов - Иван" is one name, and "Иванов - Иван Иванов" a file that its sender named after himself.
  if (nameKindOf(parts.rest) >= NameKind::Surname) return isFullName && isPerson ? std::optional(parts) : std::nullopt;
  // Capitals alone do not say which half of "Шульц - Вокруг Дома" is the pupil, so the name stays whole.
  const bool isSigned =
      isPerson ? words.size() > 1 || !isGivenName(words.front()) : isFullName && !isProperName(parts.rest);
  return isSigned ? std::optional(parts) : std::nullopt;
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

NameKind PathPart::kind() const {
  if (!moodleNumber.empty()) return NameKind::Stated;
  const NameKind own = nameKindOf(text, words);
  return isSigner && !namesWork ? std::max(own, NameKind::Surname) : own;
}

std::string PathPart::without(std::size_t firstWord, std::size_t count) const {
  std::string left;
  if (firstWord > 0) {
    const std::size_t end = words[firstWord - 1].end;
    left = text.substr(0, text[end] == '.' ? end + 1 : end);  // The full stop of an initial.
  }
  if (firstWord + count == words.size()) return left;
  if (!left.empty()) left += ' ';
  return left.append(text, words[firstWord + count].begin);
}

void PathPart::reduceTo(std::string rest) {
  text = std::move(rest);
  words = wordsOf(text);
  namesWork = true;
}

std::vector<PathPart> partsOfPath(std::string_view path, std::size_t rootDepth) {
  const std::string text = paths::inUtf8(path);
  const std::vector<std::string_view> names = paths::split(text);
  std::vector<PathPart> parts;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool hasExtension = i + 1 == names.size() || kindOf(names[i]) == FileKind::Archive;
    const bool inRoot = i < rootDepth;
    std::string_view name = hasExtension ? withoutExtensions(names[i]) : names[i];
    if (const std::optional<MoodleName> moodle = asMoodleName(name)) {
      parts.emplace_back(moodle->pupil, inRoot).moodleNumber = moodle->number;
      name = moodle->rest;
    } else if (const std::optional<SignedName> signedName = hasExtension ? asSignedName(name) : std::nullopt) {
      parts.emplace_back(signedName->rest, inRoot).namesWork = true;
      parts.emplace_back(signedName->pupil, inRoot).isSigner = true;
      continue;
    }
    if (!name.empty() && name != "..") parts.emplace_back(name, inRoot);
  }
  if (parts.empty() || parts.back().inRoot) parts.emplace_back(paths::nameOf(text), false);
  return parts;
}

}  // namespace kletka::grading
