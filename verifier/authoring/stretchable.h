#pragma once

#include <optional>
#include <vector>

#include "verifier/authoring/plan.h"

// The parts of a plan that can stretch: runs of like columns, stairs, and the landings beside stairs. They are found
// in its columns; the transposed plan gives those in its rows.
namespace kletka::authoring {

/// Columns that take one unknown width, from 1.
struct Run {
  Band core;   ///< The like columns, which are repeated or dropped.
  Band whole;  ///< With the corner column at either end, which stays when the core is gone.
};

/// Columns that the Robot cannot tell apart: they have the same walls and paint, and no wall between them.
struct Span {
  Band columns;
  std::vector<Run> runs{};
  bool touchesFixed = false;
  /// On an endless field, no wall shows where the span begins, or ends.
  bool isOpenBefore = false;
  bool isOpenAfter = false;

  Coord leastWidth() const;
};

/// The spans cover the frame, from left to right. No core holds a column of `fixed`; an empty band there is a line that
/// no span crosses. The Robot makes no difference to a column; nor does the finish, unless it lies inside a run and in
/// another column than the Robot.
std::vector<Span> findSpans(const Plan& plan, const std::vector<Band>& fixed);

std::vector<Run> runsOf(const std::vector<Span>& spans);

/// Whether a run of the span can move the goal and leave all that the Robot senses as it was.
bool hidesGoal(const Span& span, Coord robotColumn);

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

/// The stairs, from left to right. No two share a column.
std::vector<Stair> findStairs(const Plan& plan);

/// The steps just before and after a stair whose missing walls are a room's border, such as a tread on the floor.
std::vector<Rect> stepsOnBorder(const Plan& plan, const Stair& stair);

/// What is drawn before, between or after stairs. It hangs on their ends, so its rows can stretch even where a stair
/// crosses the same rows.
struct Landing {
  Band columns;
  Band rows;        ///< That it draws in.
  Coord entry = 0;  ///< It meets the stair on its left along the top of this row.
  Coord exit = 0;   ///< The same for the stair on its right. With one stair beside it, the two are equal.
  std::vector<Span> rowSpans{};
};

/// Landing number i is on the left of stair number i, and the last is on the right of them all. `stairs` is not empty.
std::vector<Landing> findLandings(const Plan& plan, const std::vector<Stair>& stairs);

/// The first or last landing of a room hangs free if `stair`, the one beside it, would keep its rows from stretching,
/// and it is clear of the floor or ceiling towards which they grow. Gives the rows that the room must then keep for the
/// rest of it; nothing if it does not hang free.
std::optional<Band> rowsToHangIn(const Landing& landing, const Stair& stair, const Plan& plan);

}  // namespace kletka::authoring
