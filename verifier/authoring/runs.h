#pragma once

#include <vector>

#include "verifier/authoring/sketch.h"

// Which columns of a drawing stretch. The transposed sketch gives its rows.
namespace kletka::authoring {

/// Columns that take one unknown width, from 1.
struct Run {
  Band core;   ///< The like columns, which are repeated or dropped.
  Band whole;  ///< With the corner column at either end, which stays when the core is gone.
};

/// Columns that the Robot cannot tell apart: they have the same walls, and none between them.
struct Span {
  Band columns;
  std::vector<Run> runs{};
  bool touchesFixed = false;
  /// On an endless field, no wall shows where the span begins, or ends.
  bool isOpenBefore = false;
  bool isOpenAfter = false;

  Coord leastWidth() const;
};

/// They cover the frame, from left to right. No core holds a column of `fixed`; an empty band there is a line that no
/// span crosses. The Robot makes no difference to a column; nor does the finish, unless it lies inside a run and in
/// another column than the Robot.
std::vector<Span> findSpans(const Sketch& sketch, const std::vector<Band>& fixed);

std::vector<Run> runsOf(const std::vector<Span>& spans);

/// Whether a run of the span can move the goal and leave all that the Robot senses as it was.
bool hidesGoal(const Span& span, Coord robotColumn);

}  // namespace kletka::authoring
