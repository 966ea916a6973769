#include "world/files/field_file.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "world/files/data_lines.h"
#include "world/files/formats.h"
#include "world/files/messages.h"

namespace kletka {
namespace {

/// For a text whose head is not two pairs of numbers: whether it was still meant as a .fil.
bool looksLikeBrokenFil(std::string_view text, const DataLines& second) {
  if (text.find('$') != std::string_view::npos) return true;
  const std::vector<std::string_view> words = second.words(3);
  const bool numbersFollow = !words.empty() && words.size() != 2 && parseWhole(words.front());
  return trimmed(text).starts_with(';') && !numbersFollow;
}

/// For a text that has a size and then no pair: whether it is a .fil but for the Robot's line, which `lines` is at.
/// The other reading is a triangular maze, whose numbers may be laid out in any way.
bool isFilButForRobot(DataLines lines, Cell size) {
  const std::vector<std::string_view> robot = lines.words(4);
  if (robot.size() > 3) return false;
  auto count = static_cast<Coord>(robot.size());
  bool hasMazeRow = count == size.y;
  while (lines.next()) {
    const std::size_t columns = lines.words(kFilMostColumns + 1).size();
    if (columns < kFilLeastColumns || columns > kFilMostColumns) return false;
    count += static_cast<Coord>(columns);
    hasMazeRow = hasMazeRow || (robot.size() == 3 && static_cast<Coord>(columns) == size.y);
  }
  if (!std::all_of(robot.begin(), robot.end(), [](std::string_view word) { return parseWhole(word).has_value(); }))
    return true;
  const Coord cells = std::clamp<Coord>(size.x, 0, kMaxFieldSide + 1) * std::clamp<Coord>(size.y, 0, kMaxFieldSide + 1);
  return !hasMazeRow && count != cells && count != cells + 3;
}

/// A .fil starts with two pairs of numbers. So does a triangular maze of two columns, but it goes on in pairs.
bool looksLikeFil(std::string_view text) {
  DataLines lines(text);
  lines.next();
  const std::optional<Cell> size = parsePair(lines.text());
  if (!lines.next() && size) return true;
  const std::optional<Cell> robot = parsePair(lines.text());
  if (!size || !robot) return looksLikeBrokenFil(text, lines) || (size && isFilButForRobot(lines, *size));
  if (size->y != 2) return true;
  if (lines.next()) return !parsePair(lines.text());
  return size->x != 1 || trimmed(text).starts_with(';') || (robot->x == 0 && robot->y < 2);
}

FieldFile readAnyFormat(std::string_view text) {
  DataLines lines(text);
  if (!lines.next()) throw InputError(msg::kFieldFileEmpty);
  if (looksLikeBugMaze(text)) return {readBugMaze(text), FieldFormat::BugMaze};
  if (looksLikeFil(text)) return {readFil(text), FieldFormat::Fil};
  if (parseWhole(lines.words(1).front())) return readTriangles(text);
  throw InputError({msg::kFieldFormatUnknown, {{"found", shortened(trimmed(lines.text()))}}}, lines.number());
}

void startFrom(Field& field, Cell cell) {
  std::vector<Fact> facts{
      {"row", cell.y + 1}, {"column", cell.x + 1}, {"rows", field.height()}, {"columns", field.width()}};
  if (!field.bounds().contains(cell)) throw InputError({msg::kMazeStartOutside, std::move(facts)});
  if (field.blocks().contains(cell)) throw InputError({msg::kMazeStartInWall, std::move(facts)});
  if (field.grid() == Grid::Square) {
    field.placeRobot(cell);
  } else if (const std::optional<Entrance> entrance = entranceAt(field, cell)) {
    field.enter(*entrance);
  } else {
    throw InputError(Message(msg::kMazeNoEntranceThere, std::move(facts)).withHint(listOpenings(field)));
  }
}

}  // namespace

FieldFile readFieldFile(std::string_view text, std::optional<Cell> from) {
  FieldFile file = readAnyFormat(text);
  if (from) startFrom(file.field, *from);
  return file;
}

Field readField(std::string_view text, std::optional<Cell> from) {
  FieldFile file = readFieldFile(text, from);
  requireStart(file, from);
  return std::move(file.field);
}

void requireStart(const FieldFile& file, std::optional<Cell> from) {
  if (file.format == FieldFormat::Izp && !from) {
    throw InputError(Message(msg::kMazeNeedsStart).withHint(listOpenings(file.field)));
  }
}

Cell parseStartCell(std::string_view text) {
  std::string spaced(text);
  if (const std::size_t comma = spaced.find(','); comma != std::string::npos) spaced[comma] = ' ';
  const std::optional<Cell> pair = parsePair(spaced);
  if (!pair || pair->x < 1 || pair->y < 1) throw InputError({msg::kMazeStartMalformed, {{"found", shortened(text)}}});
  return {pair->y - 1, pair->x - 1};
}

std::string writeField(const Field& field, FieldFormat format) {
  if (format == FieldFormat::Fil) return writeFil(field);
  return format == FieldFormat::BugMaze ? writeBugMaze(field) : writeTriangles(field, format);
}

}  // namespace kletka
