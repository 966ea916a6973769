#include "checker/authoring/direction_words.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "world/text/utf.h"

namespace kletka::authoring {
namespace {

/// A word for each Side: down, right, up, left.
using Compass = std::array<std::string_view, 4>;
using WordPair = std::pair<std::string_view, std::string_view>;

constexpr Compass kCommandWords[] = {{"вниз", "вправо", "вверх", "влево"}, {"снизу", "справа", "сверху", "слева"}};

/// The first row that has a word decides.
constexpr Compass kAdverbs[] = {kCommandWords[0],
                                kCommandWords[1],
                                {"ниже", "правее", "выше", "левее"},
                                {"вниз", "направо", "наверх", "налево"},
                                {"внизу", "справа", "вверху", "слева"},
                                {"внизу", "справа", "наверху", "слева"}};

constexpr Compass kAdjectiveStems{"нижн", "прав", "верхн", "лев"};

/// The same case, for a hard stem (левый) and a soft one (нижний).
constexpr WordPair kAdjectiveEndings[] = {{"ый", "ий"}, {"ого", "его"}, {"ому", "ему"}, {"ым", "им"},
                                          {"ом", "ем"}, {"ая", "яя"},   {"ой", "ей"},   {"ую", "юю"},
                                          {"ое", "ее"}, {"ые", "ие"},   {"ых", "их"},   {"ыми", "ими"}};

/// Beginnings of words that trade places when the axes do, and decline alike.
constexpr WordPair kAxisStems[] = {{"горизонтал", "вертикал"}, {"ширин", "высот"}};

/// Beginnings of words that take it for granted where down is.
constexpr std::string_view kGravityStems[] = {"потол", "спуск", "спуст", "подним", "подъём", "подъем", "глубин"};
constexpr std::string_view kGravityWords[] = {"пол", "пола", "полу", "полом", "дно", "дна", "дне", "верх", "низ"};
constexpr std::string_view kRowStems[] = {"строк", "столб"};

// «над» and «под» take the instrumental case, «слева от» and «справа от» the genitive.
constexpr std::string_view kDeclinedStems[] = {
    "лев", "прав",  "верхн",   "нижн",    "горизонтальн", "вертикальн", "перв", "втор",    "треть", "четвёрт",
    "пят", "средн", "последн", "начальн", "кажд",         "люб",        "сам",  "четверт", "эт",    "одн"};
constexpr WordPair kGenitiveEndings[] = {{"ым", "ого"}, {"им", "его"}, {"ой", "ой"},
                                         {"ей", "ей"},  {"ыми", "ых"}, {"ими", "их"}};
constexpr WordPair kGenitiveModifiers[] = {{"её", "её"},     {"его", "его"},    {"их", "их"},       {"всеми", "всех"},
                                           {"всей", "всей"}, {"этим", "этого"}, {"одним", "одного"}};
constexpr WordPair kGenitiveNouns[] = {
    {"стеной", "стены"},     {"стенами", "стен"},       {"концом", "конца"},     {"краем", "края"},
    {"отрезком", "отрезка"}, {"отрезками", "отрезков"}, {"проходом", "прохода"}, {"проходами", "проходов"},
    {"клеткой", "клетки"},   {"клетками", "клеток"},    {"ступенью", "ступени"}, {"ступенями", "ступеней"},
    {"частью", "части"},     {"площадкой", "площадки"}, {"роботом", "робота"},   {"углом", "угла"},
    {"ней", "неё"},          {"ним", "него"},           {"ними", "них"}};

/// A word in lower case, and the text up to the next one.
struct Piece {
  std::string word;
  std::string original;
  std::string gap;
};

std::vector<Piece> splitIntoWords(std::string_view text) {
  std::vector<Piece> pieces(1);
  for (const char32_t c : toUtf32(text)) {
    const bool isLetter = isCyrillicLetter(c) || isLatinLetter(c) || isDigit(c) || c == '_';
    if (isLetter && !pieces.back().gap.empty()) pieces.emplace_back();
    appendUtf8(isLetter ? pieces.back().original : pieces.back().gap, c);
  }
  for (Piece& piece : pieces) piece.word = toLower(piece.original);
  return pieces;
}

std::string joinWords(const std::vector<Piece>& pieces) {
  std::string text;
  for (const Piece& piece : pieces) {
    std::u32string word = toUtf32(piece.word);
    const std::u32string original = toUtf32(piece.original);
    if (piece.word == toLower(piece.original)) {
      word = original;
    } else if (original.front() != toLower(original.front())) {
      word.front() = toUpper(word.front());
    }
    text += toUtf8(word) + piece.gap;
  }
  return text;
}

std::optional<std::string_view> lookUp(std::span<const WordPair> pairs, std::string_view word) {
  const auto found = std::find_if(pairs.begin(), pairs.end(), [&](const WordPair& pair) { return pair.first == word; });
  return found == pairs.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> turnedAdverb(std::span<const Compass> rows, std::string_view word, Orientation orientation) {
  for (const Compass& row : rows) {
    for (const Side side : kSides) {
      if (row[indexOf(side)] == word) return std::string(row[indexOf(orientation.apply(side))]);
    }
  }
  return std::nullopt;
}

std::string adjective(Side side, const WordPair& ending) {
  return std::string(kAdjectiveStems[indexOf(side)]).append(isLeftOrRight(side) ? ending.first : ending.second);
}

std::string turnedWord(const std::string& word, Orientation orientation) {
  if (std::optional<std::string> adverb = turnedAdverb(kAdverbs, word, orientation)) return std::move(*adverb);
  for (const Side side : kSides) {
    for (const WordPair& ending : kAdjectiveEndings) {
      if (adjective(side, ending) == word) return adjective(orientation.apply(side), ending);
    }
  }
  if (!orientation.swapsAxes()) return word;
  for (const auto& [first, second] : kAxisStems) {
    if (word.starts_with(first)) return std::string(second) + word.substr(first.size());
    if (word.starts_with(second)) return std::string(first) + word.substr(second.size());
  }
  return word;
}

std::optional<std::string> genitiveModifier(const std::string& word) {
  if (const auto irregular = lookUp(kGenitiveModifiers, word)) return std::string(*irregular);
  for (const std::string_view stem : kDeclinedStems) {
    if (!word.starts_with(stem)) continue;
    if (const auto ending = lookUp(kGenitiveEndings, word.substr(stem.size())))
      return std::string(stem).append(*ending);
  }
  return std::nullopt;
}

/// Declines the phrase that `pieces` begins with. False if it has a word that the tables lack.
bool putInGenitive(std::span<Piece> pieces) {
  for (Piece& piece : pieces) {
    if (const auto noun = lookUp(kGenitiveNouns, piece.word)) {
      piece.word = *noun;
      return true;
    }
    if (piece.word == "из") return true;
    if (piece.word == "и") continue;
    const std::optional<std::string> modifier = genitiveModifier(piece.word);
    if (!modifier) return false;
    piece.word = *modifier;
    if (piece.gap.find_first_of(".,;:") != std::string::npos) return true;
  }
  return true;
}

bool cannotBeTurned(const std::string& word, Orientation orientation) {
  const auto begins = [&](std::string_view stem) { return word.starts_with(stem); };
  if (orientation.swapsAxes() && std::any_of(std::begin(kRowStems), std::end(kRowStems), begins)) return true;
  return orientation.apply(Side::Down) != Side::Down &&
         (std::any_of(std::begin(kGravityStems), std::end(kGravityStems), begins) ||
          std::find(std::begin(kGravityWords), std::end(kGravityWords), word) != std::end(kGravityWords));
}

}  // namespace

std::string turnCommands(std::string_view program, Orientation orientation) {
  std::vector<Piece> pieces = splitIntoWords(program);
  for (Piece& piece : pieces) piece.word = turnedAdverb(kCommandWords, piece.word, orientation).value_or(piece.word);
  return joinWords(pieces);
}

std::optional<std::string> turnStatement(std::string_view text, Orientation orientation) {
  constexpr Compass kPrepositions{"под", "справа от", "над", "слева от"};
  std::vector<Piece> pieces = splitIntoWords(text);
  const auto isRussian = [](const Piece& piece) {
    return !piece.word.empty() && isCyrillicLetter(toUtf32(piece.word)[0]);
  };
  if (!text.empty() && std::none_of(pieces.begin(), pieces.end(), isRussian)) return std::nullopt;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::string& word = pieces[i].word;
    if (cannotBeTurned(word, orientation)) return std::nullopt;
    if (word != "над" && word != "под") {
      word = turnedWord(word, orientation);
      continue;
    }
    const Side side = orientation.apply(word == "над" ? Side::Up : Side::Down);
    word = kPrepositions[indexOf(side)];
    if (isLeftOrRight(side) && !putInGenitive(std::span(pieces).subspan(i + 1))) return std::nullopt;
  }
  return joinWords(pieces);
}

}  // namespace kletka::authoring
