#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>

#include "interpreter/library/functions.h"
#include "interpreter/library/messages.h"
#include "world/walk/walker.h"

namespace kletka::library::functions {
namespace {

std::int32_t checkedInt(std::int64_t number) {
  const auto value = static_cast<std::int32_t>(number);
  if (value != number) throw Failure({msg::kRunIntOverflow, {{"expression", std::to_string(number)}}});
  return value;
}

std::int32_t wholeDegrees(const CellLabels& labels) {
  return static_cast<std::int32_t>(std::min<double>(labels.temperature, std::numeric_limits<std::int32_t>::max()));
}

char32_t letterOrSpace(char32_t letter) { return letter == 0 ? U' ' : letter; }

/// The field, for an algorithm that works with coordinates: a loop that sees them does not repeat when shifted.
const Field& measuredField(const Call& call) {
  if (call.field().isEndless()) ++call.runtime().outsideReads;
  return call.field();
}

/// The cell that the arguments name by row and column, from 1.
Cell namedCell(const Call& call) {
  const Cell cell{Coord{call.integer(1)} - 1, Coord{call.integer(0)} - 1};
  if (!measuredField(call).bounds().contains(cell)) {
    throw Failure({msg::kRunNoSuchCell, {{"row", call.integer(0)}, {"column", call.integer(1)}}});
  }
  return cell;
}

CellLabels namedLabels(const Call& call) { return call.field().labelsAt(namedCell(call)); }
CellLabels labelsUnderRobot(const Call& call) { return call.field().labelsAt(call.field().robot()); }

void giveRowAndColumn(const Call& call, Cell cell) {
  call.variable(0) = Slot::ofInt(checkedInt(cell.y + 1));
  call.variable(1) = Slot::ofInt(checkedInt(cell.x + 1));
}

}  // namespace

void radiationHere(const Call& call) { call.give(labelsUnderRobot(call).radiation); }
void temperatureHere(const Call& call) { call.give(wholeDegrees(labelsUnderRobot(call))); }

void fieldSize(const Call& call) {
  if (call.field().isEndless()) throw Failure(msg::kRunFieldHasNoSize);
  giveRowAndColumn(call, call.field().bounds().bottomRight());
}

void robotPlace(const Call& call) { giveRowAndColumn(call, measuredField(call).robot()); }
void paintedAt(const Call& call) { call.give(call.field().painted().contains(namedCell(call))); }
void markedAt(const Call& call) { call.give(namedLabels(call).marked); }
void radiationAt(const Call& call) { call.give(namedLabels(call).radiation); }
void temperatureAt(const Call& call) { call.give(wholeDegrees(namedLabels(call))); }
void upperLetterAt(const Call& call) { call.give(letterOrSpace(namedLabels(call).upperLetter)); }
void lowerLetterAt(const Call& call) { call.give(letterOrSpace(namedLabels(call).lowerLetter)); }

void atExit(const Call& call) { call.give(isAtExit(call.field())); }

void moveCount(const Call& call) {
  ++call.runtime().outsideReads;
  call.give(checkedInt(call.field().moves()));
}

}  // namespace kletka::library::functions
