#pragma once

#include <algorithm>
#include <optional>

#include "world/cell_set.h"
#include "world/field.h"

namespace kletka::authoring {

/// Columns or rows, both ends included.
struct Band {
  Coord first = 0;
  Coord last = -1;

  Coord size() const { return last - first + 1; }
  bool contains(Coord at) const { return at >= first && at <= last; }
  bool overlaps(Band other) const { return std::max(first, other.first) <= std::min(last, other.last); }
};

/// Where the Robot is in a part of a plan that does not hold it.
inline constexpr Cell kNowhere{kFar, kFar};

/// What a drawn field says about a task. The border is not among its walls, nor is a wall between two blocks.
struct Plan {
  /// A room's cells; for an endless field, those between the outermost things drawn.
  Rect frame;
  bool endless = false;
  CellSet leftWalls;
  CellSet topWalls;
  CellSet marks;
  Cell robot;
  std::optional<Cell> finish;
  CellSet painted{};

  /// `drawing` is bounded and square.
  static Plan of(const Field& drawing, bool endless);

  /// A room's border counts.
  bool hasWall(Cell cell, Side side) const;

  /// The cells that the Robot can get to; on an endless field, as far as one cell beyond the frame.
  CellSet reachable() const;

  /// With x and y exchanged, so that what is written for columns serves for rows.
  Plan transposed() const;

  /// With those columns blank.
  Plan without(Band columns) const;
};

}  // namespace kletka::authoring
