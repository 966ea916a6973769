#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "world/field.h"
#include "world/files/data_lines.h"
#include "world/files/formats.h"
#include "world/files/messages.h"

namespace kletka {
namespace {

/// What a wall on each Side adds to the third column.
constexpr std::array<int, 4> kFilWallBits{4, 2, 8, 1};
constexpr int kLeastTemperature = -273;
/// Kumir has no blocks. It sees one as four walls, and this comment, followed by x and y, tells that it was a block.
constexpr std::string_view kBlockComment = "\n; Block: ";

/// As in Kumir, what is not a number counts as 0.
double parseFilReal(std::string_view word) {
  std::string number(word);
  std::replace(number.begin(), number.end(), ',', '.');
  if (number.find_first_not_of("0123456789.+-eE") != std::string::npos) return 0;
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? value : 0;
}

char32_t parseFilLetter(std::string_view word, int line) {
  if (countCharacters(word) != 1) throw InputError({msg::kFilBadLetter, {{"found", shortened(word)}}}, line);
  const char32_t letter = takeCharacter(word);
  return letter == '$' || letter < ' ' ? 0 : letter;
}

CellLabels parseFilLabels(const std::vector<std::string_view>& words, int line) {
  CellLabels labels{parseFilReal(words[4]), parseFilReal(words[5])};
  if (labels.radiation < 0) throw InputError({msg::kFilRadiationTooLow, {{"found", shortened(words[4])}}}, line);
  if (labels.temperature < kLeastTemperature) {
    throw InputError({msg::kFilTemperatureTooLow, {{"found", shortened(words[5])}}}, line);
  }
  if (words.size() > 6) labels.upperLetter = parseFilLetter(words[6], line);
  if (words.size() > 7) labels.lowerLetter = parseFilLetter(words[7], line);
  labels.marked = words.size() > 8 && words[8] == "1";
  return labels;
}

Cell readFilPair(DataLines& lines, const Wording& malformed) {
  if (!lines.next()) throw InputError(msg::kFilEndsEarly, lines.number());
  const std::optional<Cell> pair = parsePair(lines.text());
  if (!pair) throw InputError({malformed, {{"found", shortened(trimmed(lines.text()))}}}, lines.number());
  return *pair;
}

void checkInside(const Field& field, Cell cell, const Wording& outside, int line) {
  if (field.bounds().contains(cell)) return;
  const Cell last = field.bounds().bottomRight();
  throw InputError({outside, {{"x", cell.x}, {"y", cell.y}, {"right", last.x}, {"bottom", last.y}}}, line);
}

Cell parseFilCell(const Field& field, const std::vector<std::string_view>& words, int line) {
  if (words.size() < kFilLeastColumns) throw InputError({msg::kFilTooFewColumns, {{"count", words.size()}}}, line);
  if (words.size() > kFilMostColumns) throw InputError(msg::kFilTooManyColumns, line);
  const std::optional<Coord> x = parseWhole(words[0]);
  const std::optional<Coord> y = parseWhole(words[1]);
  if (!x || !y) throw InputError({msg::kFilBadCoordinate, {{"found", shortened(words[x ? 1 : 0])}}}, line);
  checkInside(field, {*x, *y}, msg::kFilCellOutside, line);
  return {*x, *y};
}

/// A comment counts only for a cell that is still walled all round, and has no Robot in it.
void restoreBlocks(Field& field, std::string_view text) {
  Walls walls;
  CellSet blocks;
  for (std::size_t at = text.find(kBlockComment); at != std::string_view::npos; at = text.find(kBlockComment, at + 1)) {
    std::string_view rest = text.substr(at + kBlockComment.size());
    const std::optional<Cell> cell = parsePair(takeLine(rest));
    if (!cell || !field.bounds().contains(*cell) || *cell == field.robot()) continue;
    if (!std::all_of(kSides.begin(), kSides.end(), [&](Side side) { return field.hasWall(*cell, side); })) continue;
    if (blocks.empty()) walls = field.walls();
    blocks.insert(*cell);
    for (const Side side : kSides) walls.remove(*cell, side);
  }
  if (!blocks.empty()) field.setLayout(std::move(walls), std::move(blocks));
}

std::string filReal(double value) {
  std::string fixed = fmt::format("{:f}", value);
  return parseFilReal(fixed) == value ? fixed : fmt::format("{}", value);
}

std::string filLetter(char32_t letter) { return letter <= ' ' || isBlank(letter) ? "$" : toUtf8(letter); }

/// The cells that may need a line. A wall goes on both neighbours, since Kumir's console Robot looks at only one.
CellSet cellsWorthListing(const Field& room) {
  CellSet cells = room.painted();
  for (const auto& [cell, labels] : room.labels()) cells.insert(cell);
  for (const WallRun& run : room.walls().runs())
    cells.insert(run.cells.joinedWith(run.cells.shifted(shiftOf(run.side))));
  for (const Rect blocks : room.blocks().rects()) cells.insert(blocks.grown(1).clippedTo(room.bounds()));
  return cells;
}

void writeFilCell(std::string& text, const Field& room, Cell cell) {
  int walls = 0;
  for (const Side side : kSides) {
    if (room.bounds().contains(neighbour(cell, side)) && room.hasWall(cell, side)) walls += kFilWallBits[indexOf(side)];
  }
  const bool painted = room.painted().contains(cell);
  const CellLabels labels = room.labelsAt(cell);
  if (walls == 0 && !painted && labels == CellLabels{}) return;
  fmt::format_to(std::back_inserter(text), "{} {} {} {:d} {} {} {} {}{}\n", cell.x, cell.y, walls, painted,
                 filReal(labels.radiation), filReal(labels.temperature), filLetter(labels.upperLetter),
                 filLetter(labels.lowerLetter), labels.marked ? " 1" : "");
}

}  // namespace

Field readFil(std::string_view text) {
  DataLines lines(text);
  const Cell size = readFilPair(lines, msg::kFilBadSize);
  checkFieldSize(size.x, size.y, lines.number());
  Field field = Field::room(size.x, size.y);
  const Cell robot = readFilPair(lines, msg::kFilBadRobot);
  checkInside(field, robot, msg::kFilRobotOutside, lines.number());
  field.placeRobot(robot);

  // A later line replaces a cell's own walls but not its neighbours', so the four sides stay apart until the end.
  std::array<CellSet, 4> walled;
  while (lines.next()) {
    const std::vector<std::string_view> words = lines.words(kFilMostColumns + 1);
    const Cell cell = parseFilCell(field, words, lines.number());
    const Coord bits = parseWhole(words[2]).value_or(0);
    for (const Side side : kSides) {
      CellSet& cells = walled[indexOf(side)];
      const bool inner = field.bounds().contains(neighbour(cell, side));
      (bits & kFilWallBits[indexOf(side)]) != 0 && inner ? cells.insert(cell) : cells.erase(cell);
    }
    field.setPainted(cell, parseWhole(words[3]).value_or(0) != 0);
    field.setLabels(cell, parseFilLabels(words, lines.number()));
  }
  Walls walls;
  for (const Side side : kSides) {
    for (const Cell cell : walled[indexOf(side)].cells()) walls.add(Rect::of(cell), side);
  }
  field.setLayout(std::move(walls));
  restoreBlocks(field, text);
  return field;
}

Rect filFrame(const Field& field, Coord margin) {
  return field.isEndless() ? field.extent().grown(margin) : field.bounds();
}

std::string writeFil(const Field& field, Coord margin) {
  if (field.grid() != Grid::Square) throw InputError(msg::kFormatNeedsSquares);
  const Rect frame = filFrame(field, margin);
  checkFieldSize(frame.width(), frame.height(), 0);
  const Field room = reframed(field, frame);
  std::string text = fmt::format(
      "; Field size: width height\n{} {}\n; Robot: x y\n{} {}\n"
      "; Cells: x y walls paint radiation temperature upper-letter lower-letter mark\n",
      room.width(), room.height(), room.robot().x, room.robot().y);
  for (const Cell cell : cellsWorthListing(room).cells()) writeFilCell(text, room, cell);
  for (const Cell cell : room.blocks().cells()) {
    fmt::format_to(std::back_inserter(text), "{}{} {}\n", kBlockComment.substr(1), cell.x, cell.y);
  }
  return text + "; End of file\n";
}

}  // namespace kletka
