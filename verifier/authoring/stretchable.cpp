#include "verifier/authoring/stretchable.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace kletka::authoring {
namespace {

class SpanFinder {
 public:
  SpanFinder(const Plan& plan, const std::vector<Band>& fixed) : plan_(plan), fixed_(fixed) {}

  std::vector<Span> find() const {
    std::vector<Span> spans;
    for (Band columns{.last = plan_.frame.left - 1}; columns.last < plan_.frame.right;) {
      columns.first = ++columns.last;
      while (columns.last < plan_.frame.right && continuesSpan(columns.last + 1)) ++columns.last;
      spans.push_back(spanOf(columns));
    }
    return spans;
  }

 private:
  /// Whether column `x` has every cell of the set that column `other` has.
  bool covers(const CellSet& cells, Coord x, Coord other) const {
    for (Coord y = plan_.frame.top; y <= plan_.frame.bottom + 1; ++y) {
      if (cells.contains({other, y}) && !cells.contains({x, y})) return false;
    }
    return true;
  }

  bool repeatsPrevious(const CellSet& cells, Coord x) const {
    return covers(cells, x, x - 1) && covers(cells, x - 1, x);
  }

  bool holdsAny(const CellSet& cells, Coord x) const {
    return cells.countIn({x, plan_.frame.top, x, plan_.frame.bottom + 1}) > 0;
  }

  bool isFixed(Band columns) const {
    return std::any_of(fixed_.begin(), fixed_.end(), [&](Band band) { return band.overlaps(columns); });
  }

  bool hasEdgeBefore(Coord x) const {
    return holdsAny(plan_.leftWalls, x) ||
           std::any_of(fixed_.begin(), fixed_.end(), [x](Band band) { return band.size() == 0 && band.first == x; });
  }

  bool continuesSpan(Coord x) const {
    return !hasEdgeBefore(x) && repeatsPrevious(plan_.topWalls, x) && repeatsPrevious(plan_.painted, x);
  }

  bool holdsLoneFinish(Coord x) const { return plan_.finish && plan_.finish->x == x && plan_.robot.x != x; }

  Span spanOf(Band columns) const {
    const bool isBare =
        plan_.endless && !holdsAny(plan_.topWalls, columns.first) && !holdsAny(plan_.painted, columns.first);
    Span span{.columns = columns,
              .runs = likeColumnsIn(columns),
              .touchesFixed = isFixed(columns),
              .isOpenBefore = isBare && columns.first == plan_.frame.left && !hasEdgeBefore(columns.first),
              .isOpenAfter = isBare && columns.last == plan_.frame.right && !hasEdgeBefore(columns.last + 1)};
    if (span.runs.empty() && !span.touchesFixed && !span.isOpenBefore && !span.isOpenAfter) {
      span.runs = columnBetweenCorners(columns);
    }
    if (span.runs.size() == 1) takeInCorners(span.runs.front(), columns);
    return span;
  }

  std::vector<Run> likeColumnsIn(Band columns) const {
    std::vector<Run> runs;
    const auto keep = [&runs](Band like) {
      if (like.size() >= 2) runs.push_back({like, like});
    };
    const auto continuesRun = [&](Coord x) {
      return x <= columns.last && !isFixed({x - 1, x}) && repeatsPrevious(plan_.marks, x);
    };
    for (Band like{.last = columns.first - 1}; like.last < columns.last;) {
      like.first = ++like.last;
      while (continuesRun(like.last + 1)) ++like.last;
      const Coord finish = plan_.finish.value_or(plan_.robot).x;
      if (finish > like.first && finish < like.last && holdsLoneFinish(finish)) {
        keep({like.first, finish - 1});
        keep({finish + 1, like.last});
      } else {
        keep(like);
      }
    }
    return runs;
  }

  /// A wall of two or three cells may have only one column that is no corner. It stretches all the same.
  std::vector<Run> columnBetweenCorners(Band columns) const {
    const auto [first, last] = columns;
    const auto only = [](Coord x) { return std::vector<Run>{{{x, x}, {x, x}}}; };
    const CellSet& marks = plan_.marks;
    if (columns.size() == 2 && covers(marks, last, first)) return only(first);
    if (columns.size() == 2 && covers(marks, first, last)) return only(last);
    if (columns.size() == 3 && covers(marks, first, first + 1) && covers(marks, last, first + 1) &&
        !holdsLoneFinish(first + 1)) {
      return only(first + 1);
    }
    return {};
  }

  /// A corner is an end of the span with all the marks of the run: a wall of that one cell still has a plain goal.
  /// The Robot or the finish drawn just beside it would have nowhere to stand.
  void takeInCorners(Run& run, Band columns) const {
    const auto isCorner = [&](Coord end, Coord beside) {
      const bool isHeld = run.core.size() > 1 && (plan_.robot.x == beside || holdsLoneFinish(beside));
      return !isHeld && covers(plan_.marks, end, beside);
    };
    if (run.core.first == columns.first + 1 && isCorner(columns.first, run.core.first)) --run.whole.first;
    if (run.core.last == columns.last - 1 && isCorner(columns.last, run.core.last)) ++run.whole.last;
  }

  const Plan& plan_;
  const std::vector<Band>& fixed_;
};

constexpr char kHasLeftWall = 1;
constexpr char kHasTopWall = 2;
constexpr char kHasMark = 4;
constexpr char kHasFinish = 8;
constexpr char kHasPaint = 16;

/// A column as a string of the flags above, one for each row. The last row is for walls under the frame.
std::string columnFlags(const Plan& plan, Coord x) {
  std::string flags;
  for (Coord y = plan.frame.top; y <= plan.frame.bottom + 1; ++y) {
    const Cell cell{x, y};
    const int all = (plan.leftWalls.contains(cell) ? kHasLeftWall : 0) |
                    (plan.topWalls.contains(cell) ? kHasTopWall : 0) | (plan.marks.contains(cell) ? kHasMark : 0) |
                    (plan.finish == cell ? kHasFinish : 0) | (plan.painted.contains(cell) ? kHasPaint : 0);
    flags += static_cast<char>(all);
  }
  return flags;
}

bool isBlankColumn(const std::string& flags) { return flags.find_first_not_of('\0') == std::string::npos; }

/// What a column holds, apart from how high it stands.
struct Silhouette {
  int shape = 0;  ///< Equal for equal drawings; 0 for a column that is empty or already in a stair.
  Band rows{};
  int flags = 0;
};

class StairFinder {
 public:
  explicit StairFinder(const Plan& plan) : left_(plan.frame.left) {
    std::map<std::string, int> shapes;
    for (Coord x = left_; x <= plan.frame.right + 1; ++x) {
      const std::string flags = columnFlags(plan, x);
      Silhouette& column = columns_.emplace_back();
      if (isBlankColumn(flags)) continue;
      const std::size_t first = flags.find_first_not_of('\0');
      const std::size_t last = flags.find_last_not_of('\0');
      column.shape = shapes.emplace(flags.substr(first, last - first + 1), shapes.size() + 1).first->second;
      column.rows = {plan.frame.top + static_cast<Coord>(first), plan.frame.top + static_cast<Coord>(last)};
      for (const char cell : flags) column.flags |= cell;
    }
  }

  /// The widest stair in the columns still free; of equally wide ones, that with the narrowest step.
  std::optional<Stair> takeWidest() {
    std::optional<Stair> widest;
    const auto width = [](const Stair& stair) { return stair.columns.size(); };
    for (std::size_t period = 1; 2 * period <= columns_.size(); ++period) {
      for (std::size_t first = 0; first + 2 * period <= columns_.size(); ++first) {
        const std::optional<Stair> stair = stairAt(first, period);
        if (stair && (!widest || width(*stair) > width(*widest))) widest = stair;
      }
    }
    if (!widest) return std::nullopt;
    for (Coord x = widest->area().left; x <= widest->area().right; ++x) {
      columns_[static_cast<std::size_t>(x - left_)].shape = 0;
    }
    return widest;
  }

 private:
  std::optional<Stair> stairAt(std::size_t first, std::size_t period) const {
    const Coord rise = columns_[first + period].rows.first - columns_[first].rows.first;
    std::size_t end = first + period;
    while (end < columns_.size() && columns_[end].shape != 0 && columns_[end].shape == columns_[end - period].shape &&
           columns_[end].rows.first - columns_[end - period].rows.first == rise) {
      ++end;
    }
    Stair stair{.shift = {static_cast<Coord>(period), rise},
                .steps = static_cast<Coord>((end - first) / period),
                .columns = {left_ + static_cast<Coord>(first), left_ + static_cast<Coord>(end) - 1}};
    if (rise == 0 || stair.steps < 2) return std::nullopt;
    // Starting at a riser, where there are columns to spare, keeps each tread in one piece.
    std::size_t start = first + (end - first) % period;
    while (start > first && (columns_[start].flags & kHasLeftWall) == 0) --start;
    int flags = 0;
    for (std::size_t i = start; i < start + period; ++i) {
      const Coord x = left_ + static_cast<Coord>(i);
      stair.firstStep = stair.firstStep.joinedWith({x, columns_[i].rows.first, x, columns_[i].rows.last});
      flags |= columns_[i].flags;
    }
    // Two like things may be a coincidence, unless each is a whole step.
    const bool hasTreadAndRiser = (flags & kHasLeftWall) != 0 && (flags & kHasTopWall) != 0;
    return stair.steps > 2 || hasTreadAndRiser ? std::optional(stair) : std::nullopt;
  }

  Coord left_;
  std::vector<Silhouette> columns_;
};

/// Whether `step`, moved by `shift`, is drawn there too, with the border for at least one of its walls.
bool repeatsOnBorder(const Plan& plan, Rect step, Cell shift) {
  const Rect room = plan.frame;
  bool usesBorder = false;
  const auto repeats = [&](const CellSet& walls, Cell cell, Side side) {
    const Cell copy = cell + shift;
    const bool hasOwnCell = room.contains(copy);
    const bool hasNeighbour = room.contains(neighbour(copy, side));
    if (hasOwnCell && hasNeighbour) return walls.contains(cell) == walls.contains(copy);
    if (hasOwnCell != hasNeighbour && walls.contains(cell)) usesBorder = true;
    return true;
  };
  for (Coord y = step.top; y <= step.bottom; ++y) {
    for (Coord x = step.left; x <= step.right; ++x) {
      const Cell cell{x, y};
      if (plan.marks.contains(cell) != plan.marks.contains(cell + shift)) return false;
      if (!repeats(plan.leftWalls, cell, Side::Left) || !repeats(plan.topWalls, cell, Side::Up)) return false;
    }
  }
  return usesBorder;
}

Band joinedRows(Band rows, Band other) { return {std::min(rows.first, other.first), std::max(rows.last, other.last)}; }

/// The rows between the highest and the lowest point where walls meet across the left side of column `x`: an empty
/// band if there is one such point. Where there is none, the rows of `step`.
Band jointAt(const Plan& plan, Coord x, Rect step) {
  std::optional<Band> joint;
  for (Coord y = step.top; y <= step.bottom + 1; ++y) {
    const bool goesOn =
        plan.topWalls.contains({x, y}) || plan.leftWalls.contains({x, y}) || plan.leftWalls.contains({x, y - 1});
    if (goesOn && plan.topWalls.contains({x - 1, y})) joint = Band{joint ? joint->first : y, y - 1};
  }
  return joint.value_or(Band{step.top, step.bottom});
}

/// `rows`, with those where the drawing goes on with a part of one more step: `step` moved by `shift`.
Band withPartOfStep(Band rows, const Plan& plan, Rect step, Cell shift) {
  for (Coord x = step.left; x <= step.right; ++x) {
    for (const CellSet* cells : {&plan.leftWalls, &plan.marks, &plan.painted}) {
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

Band rowsDrawn(const Plan& part, Band rows) {
  const auto reach = [&rows](const CellSet& cells, Coord thickness) {
    if (!cells.empty()) rows = joinedRows(rows, {cells.extent().top, cells.extent().bottom - thickness});
  };
  reach(part.leftWalls, 0);
  reach(part.marks, 0);
  reach(part.painted, 0);
  reach(part.topWalls, 1);
  if (part.robot != kNowhere) rows = joinedRows(rows, {part.robot.y, part.robot.y});
  if (part.finish) rows = joinedRows(rows, {part.finish->y, part.finish->y});
  return rows;
}

Landing landingBetween(const Plan& plan, const Stair* before, const Stair* after) {
  Landing landing{.columns = {before != nullptr ? before->area().right + 1 : plan.frame.left,
                              after != nullptr ? after->area().left - 1 : plan.frame.right + 1},
                  .rows = {}};
  std::vector<Band> joints;
  std::vector<Band> fixed;
  const auto join = [&](Coord x, Rect step, Cell shift) {
    const Band joint = joints.emplace_back(jointAt(plan, x, step));
    fixed.push_back({joint.first, joint.first - 1});
    fixed.push_back({joint.last + 1, joint.last});
    fixed.push_back(withPartOfStep(joint, plan, step, shift));
  };
  if (before != nullptr) join(landing.columns.first, before->lastStep(), before->shift);
  if (after != nullptr) join(landing.columns.last + 1, after->firstStep, {-after->shift.x, -after->shift.y});
  landing.entry = joints.front().first;
  landing.exit = joints.back().first;

  Plan part = plan.without({plan.frame.left, landing.columns.first - 1})
                  .without({landing.columns.last + 1, plan.frame.right + 1});
  landing.rows = rowsDrawn(part, joinedRows(joints.front(), joints.back()));
  part.frame = {landing.columns.first, landing.rows.first, landing.columns.last, landing.rows.last};
  part.endless = true;
  landing.rowSpans = findSpans(part.transposed(), fixed);
  return landing;
}

}  // namespace

Coord Span::leastWidth() const {
  Coord width = columns.size();
  for (const Run& run : runs) width -= run.whole.size() - 1;
  return width;
}

std::vector<Span> findSpans(const Plan& plan, const std::vector<Band>& fixed) { return SpanFinder(plan, fixed).find(); }

std::vector<Run> runsOf(const std::vector<Span>& spans) {
  std::vector<Run> runs;
  for (const Span& span : spans) runs.insert(runs.end(), span.runs.begin(), span.runs.end());
  return runs;
}

bool hidesGoal(const Span& span, Coord robotColumn) {
  if (span.runs.empty()) return false;
  if (span.isOpenBefore && robotColumn > span.runs.front().whole.first) return true;
  if (span.isOpenAfter && robotColumn < span.runs.back().whole.last) return true;
  for (std::size_t i = 1; i < span.runs.size(); ++i) {
    if (!Band{span.runs[i - 1].whole.last, span.runs[i].whole.first}.contains(robotColumn)) return true;
  }
  return false;
}

std::vector<Rect> stepsOnBorder(const Plan& plan, const Stair& stair) {
  std::vector<Rect> steps;
  const auto tryBeside = [&](Rect step, Cell shift) {
    if (!plan.endless && repeatsOnBorder(plan, step, shift)) steps.push_back(step.shifted(shift));
  };
  tryBeside(stair.firstStep, {-stair.shift.x, -stair.shift.y});
  tryBeside(stair.lastStep(), stair.shift);
  return steps;
}

std::vector<Stair> findStairs(const Plan& plan) {
  std::vector<Stair> stairs;
  StairFinder finder(plan);
  while (const std::optional<Stair> stair = finder.takeWidest()) stairs.push_back(*stair);
  std::sort(stairs.begin(), stairs.end(),
            [](const Stair& left, const Stair& right) { return left.firstStep.left < right.firstStep.left; });
  return stairs;
}

std::vector<Landing> findLandings(const Plan& plan, const std::vector<Stair>& stairs) {
  std::vector<Landing> landings;
  for (std::size_t i = 0; i <= stairs.size(); ++i) {
    landings.push_back(
        landingBetween(plan, i > 0 ? &stairs[i - 1] : nullptr, i < stairs.size() ? &stairs[i] : nullptr));
  }
  return landings;
}

std::optional<Band> rowsToHangIn(const Landing& landing, const Stair& stair, const Plan& plan) {
  for (const Rect step : stepsOnBorder(plan, stair)) {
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
  if (growsUp && landing.rows.first <= plan.frame.top) return std::nullopt;
  if (growsDown && landing.rows.last >= plan.frame.bottom) return std::nullopt;
  const Band kept = joinedRows({step.top, step.bottom},
                               {growsUp ? step.top : landing.rows.first, growsDown ? step.bottom : landing.rows.last});
  // The rows of the other steps come and go. The one over a tread stays, as the tread would be the ceiling without it.
  const bool hasTreadOnTop = plan.topWalls.countIn({step.left, step.top, step.right, step.top}) > 0;
  const bool fits = isAtFoot ? kept.first >= step.top - (hasTreadOnTop ? 1 : 0) : kept.last <= step.bottom;
  return fits ? std::optional(kept) : std::nullopt;
}

}  // namespace kletka::authoring
