#include "verifier/authoring/sketch.h"

#include <algorithm>

namespace kletka::authoring {
namespace {

Cell transposedCell(Cell cell) { return {cell.y, cell.x}; }

CellSet transposedCells(const CellSet& cells) {
  CellSet result;
  for (const Cell cell : cells.cells()) result.insert(transposedCell(cell));
  return result;
}

/// A wall is a line between cells, so it brings in neither of them.
Rect frameOfContent(const Sketch& sketch) {
  Rect frame = Rect::of(sketch.robot).joinedWith(sketch.marks.extent());
  if (sketch.finish) frame = frame.joinedWith(Rect::of(*sketch.finish));
  const auto reach = [&frame](const CellSet& walls, Cell thickness) {
    if (walls.empty()) return;
    const Rect extent = walls.extent();
    frame = {std::min(frame.left, extent.left), std::min(frame.top, extent.top),
             std::max(frame.right, extent.right - thickness.x), std::max(frame.bottom, extent.bottom - thickness.y)};
  };
  reach(sketch.leftWalls, {1, 0});
  reach(sketch.topWalls, {0, 1});
  return frame;
}

/// Blocks are empty cells walled all round. Without the walls between them, a row of blocks is one thick wall.
void joinBlocks(Sketch& sketch) {
  const auto isShut = [&sketch](Cell cell, Side side, const CellSet& walls, Cell owner) {
    return walls.contains(owner) || (!sketch.endless && !sketch.frame.contains(neighbour(cell, side)));
  };
  CellSet blocks;
  for (Coord y = sketch.frame.top; y <= sketch.frame.bottom; ++y) {
    for (Coord x = sketch.frame.left; x <= sketch.frame.right; ++x) {
      const Cell cell{x, y};
      if (cell == sketch.robot || sketch.finish == cell || sketch.marks.contains(cell)) continue;
      if (isShut(cell, Side::Left, sketch.leftWalls, cell) && isShut(cell, Side::Right, sketch.leftWalls, {x + 1, y}) &&
          isShut(cell, Side::Up, sketch.topWalls, cell) && isShut(cell, Side::Down, sketch.topWalls, {x, y + 1})) {
        blocks.insert(cell);
      }
    }
  }
  for (const Cell block : blocks.cells()) {
    if (blocks.contains(neighbour(block, Side::Left))) sketch.leftWalls.erase(block);
    if (blocks.contains(neighbour(block, Side::Up))) sketch.topWalls.erase(block);
  }
}

}  // namespace

Sketch Sketch::of(const Field& drawing, bool endless) {
  Sketch sketch{.frame = drawing.bounds(), .endless = endless, .robot = drawing.robot(), .finish = drawing.finish()};
  for (Coord y = 0; y < drawing.height(); ++y) {
    for (Coord x = 0; x < drawing.width(); ++x) {
      if (x > 0 && drawing.hasWall({x, y}, Side::Left)) sketch.leftWalls.insert(Cell{x, y});
      if (y > 0 && drawing.hasWall({x, y}, Side::Up)) sketch.topWalls.insert(Cell{x, y});
    }
  }
  for (const auto& [cell, labels] : drawing.labels()) {
    if (labels.marked) sketch.marks.insert(cell);
  }
  joinBlocks(sketch);
  if (endless) sketch.frame = frameOfContent(sketch);
  return sketch;
}

Sketch Sketch::transposed() const {
  return {{frame.top, frame.left, frame.bottom, frame.right},
          endless,
          transposedCells(topWalls),
          transposedCells(leftWalls),
          transposedCells(marks),
          transposedCell(robot),
          finish ? std::optional(transposedCell(*finish)) : std::nullopt};
}

Sketch Sketch::without(Band columns) const {
  Sketch rest = *this;
  for (CellSet* cells : {&rest.leftWalls, &rest.topWalls, &rest.marks}) {
    for (const Cell cell : cells->cells()) {
      if (columns.contains(cell.x)) cells->erase(cell);
    }
  }
  if (columns.contains(robot.x)) rest.robot = kNowhere;
  if (finish && columns.contains(finish->x)) rest.finish.reset();
  return rest;
}

}  // namespace kletka::authoring
