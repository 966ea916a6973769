#pragma once

#include <optional>

#include "world/cell_set.h"
#include "world/field.h"

namespace kletka::authoring {

/// What a drawn field says about a task. The border is not among its walls.
struct Sketch {
  /// A room's cells; for an endless field, those between the outermost things drawn.
  Rect frame;
  bool endless = false;
  CellSet leftWalls;
  CellSet topWalls;
  CellSet marks;
  Cell robot;
  std::optional<Cell> finish;

  /// `drawing` is bounded and square.
  static Sketch of(const Field& drawing, bool endless);

  /// With x and y exchanged, so that what is written for columns serves for rows.
  Sketch transposed() const;
};

}  // namespace kletka::authoring
