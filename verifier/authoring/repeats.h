#pragma once

#include <vector>

#include "verifier/authoring/sketch.h"

// The stairs of a drawing, from left to right.
namespace kletka::authoring {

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

}  // namespace kletka::authoring
