#include "verifier/authoring/plan.h"

#include <algorithm>
#include <vector>

namespace kletka::authoring {
namespace {

Cell transposedCell(Cell cell) { return {cell.y, cell.x}; }

CellSet transposedCells(const CellSet& cells) {
  CellSet result;
  for (const Cell cell : cells.cells()) result.insert(transposedCell(cell));
  return result;
}

/// A wall is a line between cells, so it brings in neither of them.
Rect frameOfContent(const Plan& plan) {
  Rect frame = Rect::of(plan.robot).joinedWith(plan.marks.extent()).joinedWith(plan.painted.extent());
  if (plan.finish) frame = frame.joinedWith(Rect::of(*plan.finish));
  const auto reach = [&frame](const CellSet& walls, Cell thickness) {
    if (walls.empty()) return;
    const Rect extent = walls.extent();
    frame = {std::min(frame.left, extent.left), std::min(frame.top, extent.top),
             std::max(frame.right, extent.right - thickness.x), std::max(frame.bottom, extent.bottom - thickness.y)};
  };
  reach(plan.leftWalls, {1, 0});
  reach(plan.topWalls, {0, 1});
  return frame;
}

/// Blocks are empty cells walled all round. Without the walls between them, a row of blocks is one thick wall.
void joinBlocks(Plan& plan) {
  const auto isShut = [&plan](Cell cell, Side side, const CellSet& walls, Cell owner) {
    return walls.contains(owner) || (!plan.endless && !plan.frame.contains(neighbour(cell, side)));
  };
  CellSet blocks;
  for (Coord y = plan.frame.top; y <= plan.frame.bottom; ++y) {
    for (Coord x = plan.frame.left; x <= plan.frame.right; ++x) {
      const Cell cell{x, y};
      if (cell == plan.robot || plan.finish == cell || plan.marks.contains(cell)) continue;
      if (isShut(cell, Side::Left, plan.leftWalls, cell) && isShut(cell, Side::Right, plan.leftWalls, {x + 1, y}) &&
          isShut(cell, Side::Up, plan.topWalls, cell) && isShut(cell, Side::Down, plan.topWalls, {x, y + 1})) {
        blocks.insert(cell);
      }
    }
  }
  for (const Cell block : blocks.cells()) {
    if (blocks.contains(neighbour(block, Side::Left))) plan.leftWalls.erase(block);
    if (blocks.contains(neighbour(block, Side::Up))) plan.topWalls.erase(block);
  }
}

}  // namespace

Plan Plan::of(const Field& drawing, bool endless) {
  Plan plan{.frame = drawing.bounds(), .endless = endless, .robot = drawing.robot(), .finish = drawing.finish()};
  for (Coord y = 0; y < drawing.height(); ++y) {
    for (Coord x = 0; x < drawing.width(); ++x) {
      if (x > 0 && drawing.hasWall({x, y}, Side::Left)) plan.leftWalls.insert(Cell{x, y});
      if (y > 0 && drawing.hasWall({x, y}, Side::Up)) plan.topWalls.insert(Cell{x, y});
    }
  }
  for (const auto& [cell, labels] : drawing.labels()) {
    if (labels.marked) plan.marks.insert(cell);
  }
  plan.painted = drawing.painted();
  joinBlocks(plan);
  if (endless) plan.frame = frameOfContent(plan);
  return plan;
}

bool Plan::hasWall(Cell cell, Side side) const {
  const Cell beyond = neighbour(cell, side);
  if (!endless && frame.contains(cell) != frame.contains(beyond)) return true;
  return (isLeftOrRight(side) ? leftWalls : topWalls).contains(side == Side::Left || side == Side::Up ? cell : beyond);
}

CellSet Plan::reachable() const {
  CellSet reached;
  reached.insert(robot);
  for (std::vector<Cell> frontier{robot}; !frontier.empty();) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    for (const Side side : kSides) {
      const Cell next = neighbour(cell, side);
      if (frame.grown(1).contains(next) && !hasWall(cell, side) && reached.insert(next)) frontier.push_back(next);
    }
  }
  return reached;
}

Plan Plan::transposed() const {
  return {{frame.top, frame.left, frame.bottom, frame.right},
          endless,
          transposedCells(topWalls),
          transposedCells(leftWalls),
          transposedCells(marks),
          transposedCell(robot),
          finish ? std::optional(transposedCell(*finish)) : std::nullopt,
          transposedCells(painted)};
}

Plan Plan::without(Band columns) const {
  Plan rest = *this;
  for (CellSet* cells : {&rest.leftWalls, &rest.topWalls, &rest.marks, &rest.painted}) {
    for (const Cell cell : cells->cells()) {
      if (columns.contains(cell.x)) cells->erase(cell);
    }
  }
  if (columns.contains(robot.x)) rest.robot = kNowhere;
  if (finish && columns.contains(finish->x)) rest.finish.reset();
  return rest;
}

}  // namespace kletka::authoring
