#include "world/reframe.h"

#include <algorithm>
#include <utility>

namespace kletka {
namespace {

/// Puts what `from` has within `frame` on `to`, shifted. Walls on the frame's own outline are left out.
void copyDrawing(const Field& from, Rect frame, Cell shift, Field& to) {
  Walls walls = to.walls();
  for (const WallRun& run : from.walls().runs()) {
    const Rect inner = frame.clippedTo(frame.shifted(shiftOf(opposite(run.side))));
    walls.add(run.cells.clippedTo(inner).shifted(shift), run.side);
  }
  CellSet blocks;
  for (const Rect cells : from.blocks().rects()) blocks.insert(cells.clippedTo(frame).shifted(shift));
  to.setLayout(std::move(walls), std::move(blocks));
  for (const Cell cell : from.painted().cells()) {
    if (frame.contains(cell)) to.setPainted(cell + shift);
  }
  for (const auto& [cell, labels] : from.labels()) {
    if (frame.contains(cell)) to.setLabels(cell + shift, labels);
  }
  const Cell robot = from.robot();
  to.placeRobot(Cell{std::clamp(robot.x, frame.left, frame.right), std::clamp(robot.y, frame.top, frame.bottom)} +
                shift);
}

/// Opens the outer walls of a triangular maze where `from` had no wall.
void copyOpenings(const Field& from, Rect frame, Cell shift, Field& to) {
  for (const Side side : kSides) {
    const Rect edge = frame.edge(side).clippedTo(from.bounds().edge(side));
    forEachCell(edge, [&](Cell cell) {
      if (!from.hasWall(cell, side)) to.setWall(cell + shift, side, false);
    });
  }
  const auto& entrance = from.entrance();
  if (entrance && frame.edge(entrance->side).contains(entrance->cell) && entrance->cell == from.robot()) {
    to.enter({entrance->cell + shift, entrance->side});
  }
}

}  // namespace

Field reframed(const Field& field, Rect frame) {
  const bool square = field.grid() == Grid::Square;
  Field result = square ? Field::room(frame.width(), frame.height()) : Field::triangular(frame.width(), frame.height());
  const Cell shift = Cell{} - frame.topLeft();
  copyDrawing(field, frame, shift, result);
  if (!square) copyOpenings(field, frame, shift, result);
  return result;
}

Field withoutBorder(const Field& field) {
  Field result = Field::endless();
  copyDrawing(field, field.bounds(), {}, result);
  return result;
}

}  // namespace kletka
