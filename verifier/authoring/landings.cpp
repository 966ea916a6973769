#include "verifier/authoring/landings.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace kletka::authoring {
namespace {

Band joinedRows(Band rows, Band other) { return {std::min(rows.first, other.first), std::max(rows.last, other.last)}; }

/// The rows between the highest and the lowest point where walls meet across the left side of column `x`: an empty
/// band if there is one such point. Where there is none, the rows of `step`.
Band jointAt(const Sketch& sketch, Coord x, Rect step) {
  std::optional<Band> joint;
  for (Coord y = step.top; y <= step.bottom + 1; ++y) {
    const bool goesOn =
        sketch.topWalls.contains({x, y}) || sketch.leftWalls.contains({x, y}) || sketch.leftWalls.contains({x, y - 1});
    if (goesOn && sketch.topWalls.contains({x - 1, y})) joint = Band{joint ? joint->first : y, y - 1};
  }
  return joint.value_or(Band{step.top, step.bottom});
}

/// `rows`, with those where the drawing goes on with a part of one more step: `step` moved by `shift`.
Band withPartOfStep(Band rows, const Sketch& sketch, Rect step, Cell shift) {
  for (Coord x = step.left; x <= step.right; ++x) {
    for (const CellSet* cells : {&sketch.leftWalls, &sketch.marks}) {
      Band drawn = rows;
      bool repeats = true;
      for (Coord y = step.top - 1; y <= step.bottom + 1; ++y) {
        const bool isInStep = cells->contains({x, y});
        repeats = repeats && isInStep == cells->contains(Cell{x, y} + shift);
        if (isInStep) drawn = joinedRows(drawn, {y + shift.y, y + shift.y});
      }
      if (repeats) rows = drawn;
    }
  }
  return rows;
}

Band rowsDrawn(const Sketch& part, Band rows) {
  const auto reach = [&rows](const CellSet& cells, Coord thickness) {
    if (!cells.empty()) rows = joinedRows(rows, {cells.extent().top, cells.extent().bottom - thickness});
  };
  reach(part.leftWalls, 0);
  reach(part.marks, 0);
  reach(part.topWalls, 1);
  if (part.robot != kNowhere) rows = joinedRows(rows, {part.robot.y, part.robot.y});
  if (part.finish) rows = joinedRows(rows, {part.finish->y, part.finish->y});
  return rows;
}

Landing landingBetween(const Sketch& sketch, const Stair* before, const Stair* after) {
  Landing landing{.columns = {before != nullptr ? before->area().right + 1 : sketch.frame.left,
                              after != nullptr ? after->area().left - 1 : sketch.frame.right + 1},
                  .rows = {}};
  std::vector<Band> joints;
  std::vector<Band> fixed;
  const auto join = [&](Coord x, Rect step, Cell shift) {
    const Band joint = joints.emplace_back(jointAt(sketch, x, step));
    fixed.push_back({joint.first, joint.first - 1});
    fixed.push_back({joint.last + 1, joint.last});
    fixed.push_back(withPartOfStep(joint, sketch, step, shift));
  };
  if (before != nullptr) join(landing.columns.first, before->lastStep(), before->shift);
  if (after != nullptr) join(landing.columns.last + 1, after->firstStep, {-after->shift.x, -after->shift.y});
  landing.entry = joints.front().first;
  landing.exit = joints.back().first;

  Sketch part = sketch.without({sketch.frame.left, landing.columns.first - 1})
                    .without({landing.columns.last + 1, sketch.frame.right + 1});
  landing.rows = rowsDrawn(part, joinedRows(joints.front(), joints.back()));
  part.frame = {landing.columns.first, landing.rows.first, landing.columns.last, landing.rows.last};
  part.endless = true;
  landing.rowSpans = findSpans(part.transposed(), fixed);
  return landing;
}

}  // namespace

std::vector<Landing> findLandings(const Sketch& sketch, const std::vector<Stair>& stairs) {
  std::vector<Landing> landings;
  for (std::size_t i = 0; i <= stairs.size(); ++i) {
    landings.push_back(
        landingBetween(sketch, i > 0 ? &stairs[i - 1] : nullptr, i < stairs.size() ? &stairs[i] : nullptr));
  }
  return landings;
}

std::optional<Band> rowsToHangIn(const Landing& landing, const Stair& stair, const Sketch& sketch) {
  for (const Rect step : stepsOnBorder(sketch, stair)) {
    if (landing.columns.overlaps({step.left, step.right})) return std::nullopt;
  }
  const std::vector<Run> runs = runsOf(landing.rowSpans);
  const auto isBesideStair = [&](const Run& run) {
    return run.whole.overlaps({stair.area().top, stair.area().bottom});
  };
  if (std::none_of(runs.begin(), runs.end(), isBesideStair)) return std::nullopt;
  const bool isAfter = landing.columns.first > stair.area().right;
  const Rect step = isAfter ? stair.lastStep() : stair.firstStep;
  const bool isAtFoot = isAfter == (stair.shift.y > 0);
  const bool growsUp = runs.front().core.first < landing.entry;
  const bool growsDown = runs.back().core.first >= landing.entry;
  if (growsUp && landing.rows.first <= sketch.frame.top) return std::nullopt;
  if (growsDown && landing.rows.last >= sketch.frame.bottom) return std::nullopt;
  const Band kept = joinedRows({step.top, step.bottom},
                               {growsUp ? step.top : landing.rows.first, growsDown ? step.bottom : landing.rows.last});
  // The rows of the other steps come and go. The one over a tread stays, as the tread would be the ceiling without it.
  const bool hasTreadOnTop = sketch.topWalls.countIn({step.left, step.top, step.right, step.top}) > 0;
  const bool fits = isAtFoot ? kept.first >= step.top - (hasTreadOnTop ? 1 : 0) : kept.last <= step.bottom;
  return fits ? std::optional(kept) : std::nullopt;
}

}  // namespace kletka::authoring
