#pragma once

#include <vector>

#include "checker/authoring/sketch.h"

// What repeats in a drawing, from left to right.
namespace kletka::authoring {

/// Columns or rows, both ends included.
struct Band {
  Coord first = 0;
  Coord last = -1;

  Coord size() const { return last - first + 1; }
  bool contains(Coord at) const { return at >= first && at <= last; }
};

/// Groups of columns, each a copy of the one before, moved up or down.
struct Stair {
  Rect firstStep;  ///< Its columns, and the rows that they draw in.
  Cell shift;      ///< From one step to the next.
  Coord steps = 0;
  Band columns;  ///< With the parts of further steps before and after the whole ones.

  Rect lastStep() const { return firstStep.shifted({shift.x * (steps - 1), shift.y * (steps - 1)}); }
  /// All the whole steps.
  Rect area() const { return firstStep.joinedWith(lastStep()); }
};

/// From left to right. No two share a column.
std::vector<Stair> findStairs(const Sketch& sketch);

/// The steps just before and after a stair whose missing walls are a room's border, such as a tread on the floor.
std::vector<Rect> stepsOnBorder(const Sketch& sketch, const Stair& stair);

/// Runs of two or more like columns with no wall between them, outside `fixed`. The Robot makes no difference to a
/// column; nor does the finish, unless it lies inside a run and in another column than the Robot.
std::vector<Band> findRuns(const Sketch& sketch, const std::vector<Band>& fixed);

}  // namespace kletka::authoring
