#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "world/files/data_lines.h"
#include "world/files/formats.h"
#include "world/files/messages.h"
#include "world/files/saving_messages.h"

namespace kletka {
namespace {

bool isWallSign(char32_t sign) { return sign == '@' || sign == '#'; }

struct MazeRow {
  std::vector<bool> walls;  ///< Up to the last sign that is not a blank.
  Coord trailing = 0;       ///< Blanks after it.
  Coord indent = 0;         ///< Blanks before the first.
  int line = 0;

  Coord length() const { return static_cast<Coord>(walls.size()); }
};

MazeRow parseMazeRow(std::string_view text, int line) {
  MazeRow row{.line = line};
  std::size_t length = 0;
  while (!text.empty()) {
    const char32_t sign = takeCharacter(text);
    row.walls.push_back(isWallSign(sign));
    if (!isBlank(sign)) length = row.walls.size();
    if (length == 0) ++row.indent;
  }
  row.trailing = row.length() - static_cast<Coord>(length);
  row.walls.resize(length);
  return row;
}

/// Reads the rest of the lines, starting with the current one, and drops an indentation that they all share.
std::vector<MazeRow> readMazeRows(DataLines& lines) {
  std::vector<MazeRow> rows;
  Coord indent = kFar;
  do {
    rows.push_back(parseMazeRow(lines.text(), lines.number()));
    indent = std::min(indent, rows.back().indent);
    checkFieldSize(rows.back().length() - rows.back().indent, static_cast<Coord>(rows.size()), lines.number());
  } while (lines.next());
  for (MazeRow& row : rows) row.walls.erase(row.walls.begin(), row.walls.begin() + static_cast<std::ptrdiff_t>(indent));
  return rows;
}

[[noreturn]] void rejectMazeCell(const Wording& wording, const MazeRow& row, Coord x) {
  throw InputError(Diagnostic{{wording, {{"column", x + 1}}}, {row.line, static_cast<int>(x + 1), 1}});
}

void checkMazeShape(const std::vector<MazeRow>& rows, Coord width, Coord height) {
  const auto count = static_cast<Coord>(rows.size());
  for (const MazeRow& row : rows) {
    if (row.length() == width) continue;
    if (row.length() + row.trailing == width) rejectMazeCell(msg::kMazeBorderHole, row, width - 1);
    const Wording& wording = row.length() < width ? msg::kMazeRowTooShort : msg::kMazeRowTooLong;
    throw InputError({wording, {{"count", row.length()}, {"columns", width}}}, row.line);
  }
  if (count != height) {
    throw InputError({msg::kMazeRowCount, {{"count", count}, {"rows", height}}},
                     rows[std::min(height, count - 1)].line);
  }
  if (width < 3 || height < 3) throw InputError(msg::kMazeTooSmall, rows.front().line);
}

/// Outside, a block, or a cell that is shut in with the help of thin walls, which is how Kumir keeps a block.
bool isSolid(const Field& field, Cell cell) {
  if (!field.bounds().contains(cell) || field.blocks().contains(cell)) return true;
  if (cell == Cell{} || cell == field.bounds().bottomRight()) return false;
  return std::all_of(kSides.begin(), kSides.end(), [&](Side side) { return field.hasWall(cell, side); }) &&
         std::any_of(kSides.begin(), kSides.end(), [&](Side side) { return field.walls().has(cell, side); });
}

/// The file says nothing of the start and the exit, so they must be where a reader puts them.
void requireCorner(Cell cell, Cell corner, const Wording& otherwise) {
  if (cell != corner) throw InputError({otherwise, {{"row", cell.y + 1}, {"column", cell.x + 1}}});
}

}  // namespace

bool looksLikeBugMaze(std::string_view text) {
  DataLines lines(text);
  lines.next();
  if (parsePair(lines.text())) lines.next();
  const std::string_view top = lines.text();
  const auto walls = static_cast<std::size_t>(std::count_if(top.begin(), top.end(), isWallSign));
  const auto spaces = static_cast<std::size_t>(std::count(top.begin(), top.end(), ' '));
  return walls > 0 && walls * 2 >= countCharacters(top) - spaces;
}

Field readBugMaze(std::string_view text) {
  DataLines lines(text);
  lines.next();
  const std::optional<Cell> head = parsePair(lines.text());
  const int headLine = lines.number();
  if (head) lines.next();
  if (head) checkFieldSize(head->y, head->x, headLine);
  const std::vector<MazeRow> rows = readMazeRows(lines);
  const Coord width = head ? head->y : rows.front().length();
  const Coord height = head ? head->x : static_cast<Coord>(rows.size());
  if (width != height && width == static_cast<Coord>(rows.size()) && height == rows.front().length()) {
    throw InputError({msg::kMazeSizeSwapped, {{"rows", width}, {"columns", height}}}, headLine);
  }
  checkFieldSize(width, height, headLine);
  checkMazeShape(rows, width, height);

  Field field = Field::room(width - 2, height - 2);
  CellSet blocks;
  forEachCell(field.bounds().grown(1), [&](Cell cell) {
    const MazeRow& row = rows[cell.y + 1];
    const bool inside = field.bounds().contains(cell);
    if (!row.walls[cell.x + 1]) {
      if (!inside) rejectMazeCell(msg::kMazeBorderHole, row, cell.x + 1);
    } else if (inside) {
      if (cell == Cell{}) rejectMazeCell(msg::kMazeStartWalled, row, 1);
      if (cell == field.bounds().bottomRight()) rejectMazeCell(msg::kMazeExitWalled, row, cell.x + 1);
      blocks.insert(cell);
    }
  });
  field.setLayout({}, std::move(blocks));
  return field;
}

std::string writeBugMaze(const Field& field) {
  if (field.grid() != Grid::Square || field.isEndless()) throw InputError(msg::kFormatNeedsRoom);
  const Rect whole = field.bounds().grown(1);
  checkFieldSize(whole.width(), whole.height(), 0);
  if (field.blocks().contains({})) throw InputError(msg::kMazeStartWalled);
  if (field.blocks().contains(field.bounds().bottomRight())) throw InputError(msg::kMazeExitWalled);
  requireCorner(field.robot(), {}, msg::kFormatNeedsCornerStart);
  const Cell exit = field.bounds().bottomRight();
  requireCorner(field.finish().value_or(exit), exit, msg::kFormatNeedsCornerExit);
  std::string text = fmt::format("{} {}\n", whole.height(), whole.width());
  forEachCell(whole, [&](Cell cell) {
    const bool solid = isSolid(field, cell);
    for (const Side side : {Side::Right, Side::Down}) {
      if (!solid && field.hasWall(cell, side) && !isSolid(field, neighbour(cell, side))) {
        throw InputError({msg::kFormatNeedsBlocks, {{"row", cell.y + 1}, {"column", cell.x + 1}}});
      }
    }
    text += solid ? '@' : ' ';
    if (cell.x == whole.right) text += '\n';
  });
  return text;
}

}  // namespace kletka
