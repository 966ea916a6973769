#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "world/files/data_lines.h"
#include "world/files/formats.h"
#include "world/files/messages.h"
#include "world/files/saving_messages.h"

namespace kletka {
namespace {

/// The sides that bits 0, 1 and 2 of a cell's number stand for: all that the two formats differ in, but the head.
std::array<Side, 3> numberedSides(FieldFormat format, Cell cell) {
  if (format == FieldFormat::Izp) return {Side::Left, Side::Right, pointsDown(cell) ? Side::Up : Side::Down};
  if (pointsDown(cell)) return {Side::Up, Side::Right, Side::Left};
  return {Side::Right, Side::Down, Side::Left};
}

/// The whole numbers of a file, whatever lines they stand on.
class NumberStream {
 public:
  explicit NumberStream(std::string_view text) : lines_(text) {}

  std::optional<Coord> next() {
    word_ = takeWord(rest_);
    if (word_.empty() || word_.front() == ';') {
      if (!lines_.next()) return std::nullopt;
      rest_ = lines_.text();
      word_ = takeWord(rest_);
    }
    const std::optional<Coord> number = parseWhole(word_);
    if (!number) throw InputError({msg::kMazeNotANumber, {{"found", word()}}}, line());
    return number;
  }

  std::string word() const { return shortened(word_); }
  int line() const { return lines_.number(); }

 private:
  DataLines lines_;
  std::string_view rest_;
  std::string_view word_;
};

/// Throws for a wrong count, at the first line that is not a whole row if the file seems laid out in rows.
FieldFormat formatByCount(NumberStream numbers, Coord rows, Coord columns) {
  const int headLine = numbers.line();
  std::vector<std::pair<int, Coord>> perLine;
  Coord count = 0;
  for (; numbers.next(); ++count) {
    if (perLine.empty() || perLine.back().first != numbers.line()) perLine.emplace_back(numbers.line(), 0);
    ++perLine.back().second;
  }
  const bool entryLine = perLine.size() > 1 && perLine.front().second == 3 && columns != 3 &&
                         static_cast<Coord>(perLine.size()) != rows &&
                         (perLine[1].second == columns || perLine.back().second == columns);
  if (count == rows * columns && !entryLine) return FieldFormat::Izp;
  if (count == rows * columns + 3) return FieldFormat::NumberedEdges;

  const auto odd = std::find_if(perLine.begin() + (entryLine ? 1 : 0), perLine.end(),
                                [&](const auto& line) { return line.second != columns; });
  const Message message(
      msg::kMazeNumberCount,
      {{"rows", rows}, {"columns", columns}, {"cells", rows * columns}, {"count", count - (entryLine ? 3 : 0)}});
  throw InputError(message, odd != perLine.end() ? odd->first : std::max(numbers.line(), headLine));
}

Message cellMessage(const Wording& wording, Cell cell, Cell other = {}) {
  return {wording, {{"row", cell.y + 1}, {"column", cell.x + 1}, {"row2", other.y + 1}, {"column2", other.x + 1}}};
}

Walls readTriangleWalls(NumberStream& numbers, Rect bounds, FieldFormat format) {
  Walls walls;
  forEachCell(bounds, [&](Cell cell) {
    Coord bits = numbers.next().value_or(0);
    if (bits < 0 || bits > 7) throw InputError({msg::kMazeBadCellNumber, {{"found", numbers.word()}}}, numbers.line());
    for (const Side side : numberedSides(format, cell)) {
      const bool walled = (bits & 1) != 0;
      bits >>= 1;
      const Cell other = neighbour(cell, side);
      if (other < cell && bounds.contains(other)) {
        if (walls.has(cell, side) == walled) continue;
        const Message message = cellMessage(msg::kMazeNeighboursDisagree, walled ? cell : other, walled ? other : cell);
        throw InputError(message, numbers.line());
      }
      if (walled) walls.add(Rect::of(cell), side);
    }
  });
  return walls;
}

Entrance checkedEntrance(const Field& field, const std::array<Coord, 3>& written, int line) {
  const auto [row, column, edge] = written;
  const Cell cell{column - 1, row - 1};
  if (!field.bounds().contains(cell)) {
    const Message message(msg::kMazeStartOutside,
                          {{"row", row}, {"column", column}, {"rows", field.height()}, {"columns", field.width()}});
    throw InputError(message, line);
  }
  if (edge < 0 || edge > 2) throw InputError({msg::kMazeBadEdge, {{"edge", edge}}}, line);
  const Side side = numberedSides(FieldFormat::NumberedEdges, cell)[edge];
  if (field.hasWall(cell, side)) throw InputError(cellMessage(msg::kMazeEntranceWalled, cell), line);
  if (field.bounds().contains(neighbour(cell, side)))
    throw InputError(cellMessage(msg::kMazeEntranceInside, cell), line);
  return {cell, side};
}

/// In reading order, one for each cell that has any.
std::vector<Entrance> openingsOf(const Field& field) {
  CellSet rim;
  for (const Side side : kSides) rim.insert(field.bounds().edge(side));
  std::vector<Entrance> openings;
  for (const Cell cell : rim.cells()) {
    if (const std::optional<Entrance> entrance = entranceAt(field, cell)) openings.push_back(*entrance);
  }
  return openings;
}

/// With any other than the one that the Robot stands in, the file would hold another walk.
Entrance entranceToWrite(const Field& field) {
  const std::optional<Entrance>& own = field.entrance();
  const bool isOpen =
      own && !field.hasWall(own->cell, own->side) && !field.bounds().contains(neighbour(own->cell, own->side));
  if (isOpen && own->cell == field.robot()) return *own;
  if (openingsOf(field).empty()) throw InputError(msg::kMazeHasNoOpenings);
  throw InputError(cellMessage(msg::kFormatNeedsEntrance, field.robot()).withHint(listOpenings(field)));
}

}  // namespace

std::optional<Entrance> entranceAt(const Field& field, Cell cell) {
  if (!field.bounds().contains(cell)) return std::nullopt;
  for (const Side side : {Side::Left, Side::Right, Side::Up, Side::Down}) {
    if (!field.bounds().contains(neighbour(cell, side)) && !field.hasWall(cell, side)) return Entrance{cell, side};
  }
  return std::nullopt;
}

Message listOpenings(const Field& field) {
  constexpr std::size_t kListed = 8;
  const std::vector<Entrance> openings = openingsOf(field);
  if (openings.empty()) return msg::kMazeHasNoOpenings;
  std::string list;
  for (std::size_t index = 0; index < std::min(openings.size(), kListed); ++index) {
    list += fmt::format("{}{},{}", index > 0 ? "; " : "", openings[index].cell.y + 1, openings[index].cell.x + 1);
  }
  return {msg::kMazeOpenings, {{"list", openings.size() > kListed ? list + "; …" : list}}};
}

FieldFile readTriangles(std::string_view text) {
  NumberStream numbers(text);
  const Coord rows = numbers.next().value_or(0);
  const Coord columns = numbers.next().value_or(0);
  checkFieldSize(columns, rows, numbers.line());
  const FieldFormat format = formatByCount(numbers, rows, columns);

  std::array<Coord, 3> entry{};
  if (format == FieldFormat::NumberedEdges) {
    for (Coord& number : entry) number = numbers.next().value_or(0);
  }
  const int entryLine = numbers.line();
  Field field = Field::triangular(columns, rows);
  field.setLayout(readTriangleWalls(numbers, field.bounds(), format));
  if (format == FieldFormat::NumberedEdges) {
    field.enter(checkedEntrance(field, entry, entryLine));
  } else if (const std::vector<Entrance> openings = openingsOf(field); !openings.empty()) {
    field.enter(openings.front());
  }
  return {std::move(field), format};
}

std::string writeTriangles(const Field& field, FieldFormat format) {
  if (field.grid() != Grid::Triangular) throw InputError(msg::kFormatNeedsTriangles);
  checkFieldSize(field.width(), field.height(), 0);
  // Two lines of two numbers would be read back as a .fil.
  const bool likeFil = format == FieldFormat::Izp && field.height() == 1 && field.width() == 2;
  std::string text = fmt::format("{} {}{}", field.height(), field.width(), likeFil ? ' ' : '\n');
  if (format == FieldFormat::NumberedEdges) {
    const Entrance entrance = entranceToWrite(field);
    const std::array<Side, 3> sides = numberedSides(format, entrance.cell);
    const auto edge = std::find(sides.begin(), sides.end(), entrance.side) - sides.begin();
    text += fmt::format("{} {} {}\n", entrance.cell.y + 1, entrance.cell.x + 1, edge);
  }
  forEachCell(field.bounds(), [&](Cell cell) {
    const std::array<Side, 3> sides = numberedSides(format, cell);
    int bits = 0;
    for (std::size_t bit = 0; bit < sides.size(); ++bit)
      bits |= static_cast<int>(field.hasWall(cell, sides[bit])) << bit;
    text += static_cast<char>('0' + bits);
    text += cell.x == field.bounds().right ? '\n' : ' ';
  });
  return text;
}

}  // namespace kletka
