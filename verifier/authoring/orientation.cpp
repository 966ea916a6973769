#include "verifier/authoring/orientation.h"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/message.h"
#include "base/utf.h"
#include "verifier/authoring/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/filter.h"
#include "verifier/task/listed_family.h"
#include "verifier/task/solved_family.h"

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

enum class Case { Instrumental, Genitive };

/// `pairs` hold the instrumental case first.
std::optional<std::string_view> inCase(Case wanted, std::span<const WordPair> pairs, std::string_view word) {
  for (const auto& [instrumental, genitive] : pairs) {
    if (wanted == Case::Genitive && word == instrumental) return genitive;
    if (wanted == Case::Instrumental && word == genitive) return instrumental;
  }
  return std::nullopt;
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

std::optional<std::string> declinedModifier(Case wanted, const std::string& word) {
  if (const auto irregular = inCase(wanted, kGenitiveModifiers, word)) return std::string(*irregular);
  for (const std::string_view stem : kDeclinedStems) {
    if (!word.starts_with(stem)) continue;
    if (const auto ending = inCase(wanted, kGenitiveEndings, word.substr(stem.size())))
      return std::string(stem).append(*ending);
  }
  return std::nullopt;
}

/// Whether a noun is followed by «и» and a second phrase in the same case, as in «над стеной и проходом».
bool isFirstOfTwo(Case wanted, std::span<const Piece> pieces) {
  return pieces.size() > 2 && pieces[1].word == "и" &&
         (inCase(wanted, kGenitiveNouns, pieces[2].word) || declinedModifier(wanted, pieces[2].word));
}

/// Declines the phrase that `pieces` begins with. Changes nothing and returns false if it is not sure how.
bool decline(Case wanted, std::span<Piece> pieces) {
  std::vector<std::string> words;
  for (bool ended = false; !ended && words.size() < pieces.size();) {
    const std::span<const Piece> rest = pieces.subspan(words.size());
    const Piece& piece = rest.front();
    if (const auto noun = inCase(wanted, kGenitiveNouns, piece.word)) {
      ended = !isFirstOfTwo(wanted, rest);
      // «от стены и клетки» may as well go on to another object of the verb.
      if (!ended && wanted == Case::Instrumental) return false;
      words.emplace_back(*noun);
    } else if (piece.word == "из" || piece.word == "и") {
      ended = piece.word == "из";
      words.push_back(piece.word);
    } else if (const std::optional<std::string> modifier = declinedModifier(wanted, piece.word)) {
      ended = piece.gap.find_first_of(".,;:") != std::string::npos;
      words.push_back(*modifier);
    } else {
      return false;
    }
  }
  for (std::size_t i = 0; i < words.size(); ++i) pieces[i].word = std::move(words[i]);
  return true;
}

/// Words «сверху от стены» at `at` as «над стеной», unless «от» is shared, as in «слева и сверху от стены».
void preferPreposition(std::vector<Piece>& pieces, std::size_t at) {
  const bool isAbove = pieces[at].word == "сверху";
  if ((!isAbove && pieces[at].word != "снизу") || at + 2 >= pieces.size() || pieces[at + 1].word != "от") return;
  for (std::size_t before = at - std::min<std::size_t>(at, 2); before < at; ++before) {
    if (turnedAdverb(kAdverbs, pieces[before].word, {})) return;
  }
  if (!decline(Case::Instrumental, std::span(pieces).subspan(at + 2))) return;
  pieces[at].word = isAbove ? "над" : "под";
  pieces[at + 1] = {};
}

/// A corner is «левый верхний», not «верхний левый».
void nameCornersSideFirst(std::vector<Piece>& pieces) {
  for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
    for (const WordPair& ending : kAdjectiveEndings) {
      const auto isOneOf = [&](std::size_t at, Side one, Side other) {
        return pieces[at].word == adjective(one, ending) || pieces[at].word == adjective(other, ending);
      };
      if (pieces[i].gap == " " && isOneOf(i, Side::Up, Side::Down) && isOneOf(i + 1, Side::Left, Side::Right)) {
        pieces[i].word.swap(pieces[i + 1].word);
      }
    }
  }
}

bool cannotBeTurned(const std::string& word, Orientation orientation) {
  const auto begins = [&](std::string_view stem) { return word.starts_with(stem); };
  if (orientation.swapsAxes() && std::any_of(std::begin(kRowStems), std::end(kRowStems), begins)) return true;
  return orientation.apply(Side::Down) != Side::Down &&
         (std::any_of(std::begin(kGravityStems), std::end(kGravityStems), begins) ||
          std::find(std::begin(kGravityWords), std::end(kGravityWords), word) != std::end(kGravityWords));
}

template <typename OnPoint, typename OnRegion>
void forEachPlace(task::Layout& layout, OnPoint&& onPoint, OnRegion&& onRegion) {
  onPoint(layout.start);
  if (layout.finish) onPoint(*layout.finish);
  for (task::Wall& wall : layout.walls) onRegion(wall.cells);
  for (task::Region& region : layout.paint) onRegion(region);
  for (task::Region& region : layout.painted) onRegion(region);
  for (task::Region& region : layout.finishArea) onRegion(region);
  for (task::Readings& readings : layout.readings) onRegion(readings.cells);
}

/// Rewrites every pattern with `x` and `y` for the cell's coordinates.
void movePatterns(task::Layout& layout, const task::Affine& x, const task::Affine& y) {
  const auto move = [&](task::Filter& filter) {
    for (task::Congruence& each : filter.pattern) each = task::reduced({task::atCell(each.value, x, y), each.modulus});
  };
  forEachPlace(
      layout, [](task::Point& /*point*/) {}, [&](task::Region& region) { move(region.where); });
  if (layout.summary) move(layout.summary->where);
}

void mirrorCells(task::Layout& layout) {
  const task::Affine last = layout.room ? layout.room->width - 1 : task::Affine{};
  forEachPlace(
      layout, [&](task::Point& point) { point.x = last - point.x; },
      [&](task::Region& region) {
        region.x = {last - region.x.high, last - region.x.low};
      });
  movePatterns(layout, last - task::Affine::of(task::kCellX), task::Affine::of(task::kCellY));
}

void swapAxes(task::Layout& layout) {
  if (layout.room) std::swap(layout.room->width, layout.room->height);
  forEachPlace(
      layout, [](task::Point& point) { std::swap(point.x, point.y); },
      [](task::Region& region) { std::swap(region.x, region.y); });
  movePatterns(layout, task::Affine::of(task::kCellY), task::Affine::of(task::kCellX));
}

task::ListedField turnedField(task::ListedField listed, Orientation orientation) {
  task::Instance& instance = listed.instance;
  const Rect room = instance.field.bounds();
  const auto turned = [&](Cell cell) {
    Cell last = room.bottomRight();
    if (orientation.mirrored) cell.x = last.x - cell.x;
    for (int turn = 0; turn < orientation.quarterTurns; ++turn) {
      cell = {last.y - cell.y, cell.x};
      last = {last.y, last.x};
    }
    return cell;
  };
  const auto turnedRect = [&](Rect cells) {
    return Rect::of(turned(cells.topLeft())).joinedWith(Rect::of(turned(cells.bottomRight())));
  };

  const Field drawn = withoutBorder(instance.field);
  Field field = Field::room(turnedRect(room).width(), turnedRect(room).height());
  forEachCell(room, [&](Cell cell) {
    for (const Side side : kSides) {
      if (drawn.hasWall(cell, side)) field.setWall(turned(cell), orientation.apply(side));
    }
    if (drawn.painted().contains(cell)) field.setPainted(turned(cell));
  });
  for (const auto& [cell, labels] : drawn.labels()) field.setLabels(turned(cell), labels);
  field.placeRobot(turned(instance.field.robot()));
  instance.field = std::move(field);
  for (Rect& cells : instance.goal) cells = turnedRect(cells);
  for (Rect& cells : instance.finishArea) cells = turnedRect(cells);
  if (instance.finish) instance.finish = turned(*instance.finish);
  return listed;
}

/// Null for a task that has nothing to turn.
std::shared_ptr<const task::Family> turnedFamily(const Task& task, Orientation orientation) {
  const auto* listed = dynamic_cast<const task::ListedFamily*>(task.family.get());
  if (!listed || !task.tests.empty()) {
    return task::describedFamilyOf(task).redrawn(
        [orientation](task::Layout layout) { return oriented(std::move(layout), orientation); });
  }
  std::vector<task::ListedField> fields = listed->fields();
  for (task::ListedField& field : fields) field = turnedField(std::move(field), orientation);
  return std::make_shared<task::ListedFamily>(task::ListedFamily::Kind::Drawings, std::move(fields));
}

/// For a statement whose words cannot all be turned: it stays as it is, under a key to its directions.
std::string withDirectionKey(const std::string& text, Orientation orientation) {
  const Message key(msg::kOrientationKey,
                    {{"right", turnCommands("вправо", orientation)}, {"down", turnCommands("вниз", orientation)}});
  return key.text(Language::Russian) + '\n' + text;
}

/// A statement that has a key already is turned from its own words, and so never gets a second key.
std::string statementFor(std::string text, const Orientation turn) {
  Orientation whole = turn;
  for (const Orientation earlier : kOrientations) {
    const std::string key = withDirectionKey("", earlier);
    if (!text.starts_with(key)) continue;
    text.erase(0, key.size());
    const int turnsSoFar = turn.mirrored ? 4 - earlier.quarterTurns : earlier.quarterTurns;
    whole = {earlier.mirrored != turn.mirrored, (turnsSoFar + turn.quarterTurns) % 4};
    break;
  }
  if (whole == Orientation{}) return text;
  return turnStatement(text, whole).value_or(withDirectionKey(text, whole));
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
      if (orientation.swapsAxes()) preferPreposition(pieces, i);
      continue;
    }
    const Side side = orientation.apply(word == "над" ? Side::Up : Side::Down);
    word = kPrepositions[indexOf(side)];
    if (isLeftOrRight(side) && !decline(Case::Genitive, std::span(pieces).subspan(i + 1))) return std::nullopt;
  }
  if (orientation.swapsAxes()) nameCornersSideFirst(pieces);
  return joinWords(pieces);
}

Side Orientation::apply(Side side) const {
  if (mirrored && isLeftOrRight(side)) side = opposite(side);
  for (int turn = 0; turn < quarterTurns; ++turn) side = turnedRight(side);
  return side;
}

std::string suffixOf(Orientation orientation) {
  if (orientation == Orientation{}) return "";
  const std::string degrees = orientation.quarterTurns == 0 ? "" : std::to_string(90 * orientation.quarterTurns);
  return (orientation.mirrored ? "@mirror" : "@") + degrees;
}

Orientation takeOrientation(std::string& name) {
  for (const Orientation orientation : kOrientations) {
    const std::string suffix = suffixOf(orientation);
    if (suffix.empty() || !name.ends_with(suffix)) continue;
    name.resize(name.size() - suffix.size());
    return orientation;
  }
  return {};
}

task::Layout oriented(task::Layout layout, Orientation orientation) {
  if (orientation.mirrored) mirrorCells(layout);
  for (int turn = 0; turn < orientation.quarterTurns; ++turn) {
    swapAxes(layout);
    mirrorCells(layout);
  }
  for (task::Wall& wall : layout.walls) wall.side = orientation.apply(wall.side);
  return layout;
}

Task oriented(Task task, Orientation orientation) {
  if (orientation == Orientation{}) return task;
  task.name += suffixOf(orientation);
  std::shared_ptr<const task::Family> family = turnedFamily(task, orientation);
  const bool isSolved = &task::describedFamilyOf(task) != task.family.get();
  if (!family) return task;
  task.family = std::move(family);
  task.title = turnStatement(task.title, orientation).value_or(task.title);
  task.text = statementFor(task.text, orientation);
  task.solution = turnCommands(task.solution, orientation);
  if (isSolved) task.family = std::make_shared<task::SolvedFamily>(task.family, task::Solution(task, task.match));
  return task;
}

}  // namespace kletka::authoring
