#include "verifier/verdict/advice/field_words.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "interpreter/executors/robot/robot.h"
#include "verifier/task/family.h"
#include "verifier/verdict/advice/messages.h"
#include "verifier/verdict/messages.h"

namespace kletka::verify {
namespace {

/// More walls of one direction are counted, not listed; far more are not even counted.
constexpr std::size_t kMostListedWalls = 4;
constexpr std::size_t kMostCountedWalls = 2000;

Message directionWord(Side side) { return *robot::commandsFor(side).direction; }

/// Words each axis along which `shift` is not zero with `word(side, distance)`, and joins the two with "and".
template <typename Word>
Message wordShift(Cell shift, Word word) {
  const Message across = shift.x < 0 ? word(Side::Left, -shift.x) : word(Side::Right, shift.x);
  const Message along = shift.y < 0 ? word(Side::Up, -shift.y) : word(Side::Down, shift.y);
  if (shift.x == 0 || shift.y == 0) return shift.x == 0 ? along : across;
  return {msg::kVerifyBoth, {{"first", across}, {"second", along}}};
}

/// A straight wall on a line of the grid, from one node of the grid to another.
struct StraightWall {
  Coord line = 0;
  Coord from = 0;
  Coord to = 0;
};

/// The walls on the `Side::Up` or `Side::Left` of cells, each as long as it goes. Nothing if there are too many.
std::optional<std::vector<StraightWall>> straightWalls(const Field& field, Side side) {
  Rect inside = field.bounds();
  ++(side == Side::Up ? inside.top : inside.left);
  std::vector<StraightWall> pieces;
  for (const WallRun& run : field.walls().runs()) {
    Rect cells = run.cells.clippedTo(inside);
    if (run.side != side || cells.empty()) continue;
    if (side == Side::Left) cells = {cells.top, cells.left, cells.bottom, cells.right};
    for (Coord line = cells.top; line <= cells.bottom; ++line) {
      if (pieces.size() == kMostCountedWalls) return std::nullopt;
      pieces.push_back({line, cells.left, cells.right + 1});
    }
  }
  std::sort(pieces.begin(), pieces.end(), [](const StraightWall& a, const StraightWall& b) {
    return std::tie(a.line, a.from, a.to) < std::tie(b.line, b.from, b.to);
  });
  std::vector<StraightWall> walls;
  for (const StraightWall& piece : pieces) {
    if (walls.empty() || walls.back().line != piece.line || walls.back().to < piece.from) walls.push_back(piece);
    walls.back().to = std::max(walls.back().to, piece.to);
  }
  return walls;
}

/// «горизонтальные стены в 3, 1 и 4 клетки»
Message lengthsInWords(const Wording& one, const Wording& several, const std::vector<Coord>& lengths) {
  if (lengths.size() > 1 && std::equal(lengths.begin() + 1, lengths.end(), lengths.begin())) {
    return {several, {{"cells", Message(msg::kSizeEach, {{"count", lengths.front()}})}}};
  }
  Message cells(msg::kSizeCells, {{"count", lengths.back()}});
  std::string first;
  for (std::size_t i = 0; i + 1 < lengths.size(); ++i) first += (i > 0 ? ", " : "") + std::to_string(lengths[i]);
  if (!first.empty()) cells = Message(msg::kSizeLastTwo, {{"first", first}, {"second", cells}});
  return {first.empty() ? one : several, {{"cells", Message(msg::kSizeOf, {{"cells", cells}})}}};
}

/// `across` are the walls of the other direction. Where one of them meets a break, that is a bend and not a gap.
Message wallsInWords(const std::vector<StraightWall>& walls, const std::vector<StraightWall>& across, bool areLevel) {
  std::vector<Coord> lengths;
  std::vector<Coord> gaps;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const StraightWall& wall = walls[i];
    lengths.push_back(wall.to - wall.from);
    if (i == 0 || walls[i - 1].line != wall.line) continue;
    const auto meetsBreak = [&](const StraightWall& other) {
      return other.line >= walls[i - 1].to && other.line <= wall.from && other.from <= wall.line &&
             other.to >= wall.line;
    };
    if (std::none_of(across.begin(), across.end(), meetsBreak)) gaps.push_back(wall.from - walls[i - 1].to);
  }
  Message words = areLevel ? lengthsInWords(msg::kSizeLevelWall, msg::kSizeLevelWalls, lengths)
                           : lengthsInWords(msg::kSizeUprightWall, msg::kSizeUprightWalls, lengths);
  if (gaps.empty()) return words;
  return {msg::kSizeJoined, {{"first", words}, {"second", lengthsInWords(msg::kSizeGap, msg::kSizeGaps, gaps)}}};
}

std::optional<Message> sizesOf(const Field& field) {
  std::optional<Message> words;
  const auto add = [&](const Message& part) {
    words = words ? Message(msg::kSizeParts, {{"first", *words}, {"second", part}}) : part;
  };
  if (!field.isEndless()) {
    add({msg::kSizeRoom,
         {{"width", field.width()},
          {"height", field.height()},
          {"column", field.robot().x + 1},
          {"row", field.robot().y + 1}}});
  }
  const std::optional<std::vector<StraightWall>> level = straightWalls(field, Side::Up);
  const std::optional<std::vector<StraightWall>> upright = straightWalls(field, Side::Left);
  if (!level || !upright) return words;
  if (std::max(level->size(), upright->size()) > kMostListedWalls) {
    add({msg::kSizeManyWalls, {{"count", level->size() + upright->size()}}});
    return words;
  }
  if (!level->empty()) add(wallsInWords(*level, *upright, true));
  if (!upright->empty()) add(wallsInWords(*upright, *level, false));
  return words;
}

}  // namespace

Message whereWord(Side side) { return *robot::commandsFor(side).where; }

Message directionWords(Cell shift) {
  return wordShift(shift, [](Side side, Coord /*distance*/) { return directionWord(side); });
}

Message stepWords(Cell shift) {
  return wordShift(shift, [](Side side, Coord distance) {
    return Message(msg::kVerifyCellsInDirection, {{"count", distance}, {"way", directionWord(side)}});
  });
}

Fact fieldInWords(std::string_view name, const Task& task, const FieldId& field) {
  const std::string values = task.family->describe(field);
  const std::optional<task::Instance> instance =
      task.family->overview().listed == 0 ? task.family->build(field) : std::nullopt;
  const std::optional<Message> words = instance ? sizesOf(instance->field) : std::nullopt;
  return words ? Fact(name, Message(msg::kSizeWithValues, {{"words", *words}, {"values", values}}))
               : Fact(name, values);
}

}  // namespace kletka::verify
