#include "verifier/authoring/stretch.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/message.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/plan.h"
#include "verifier/authoring/stretchable.h"
#include "verifier/task/bounds.h"
#include "verifier/task/layout.h"

namespace kletka::authoring {
namespace {

/// Measures a drawing's walls and gaps in the task made from it, and words those that do not stretch from one cell.
class FixedLengths {
 public:
  /// The length in the task of the top of a row over some columns; nothing if that is a part of a stair.
  using Measure = std::function<std::optional<task::Affine>(Coord row, Band columns)>;

  /// `least` is the task's smallest field.
  explicit FixedLengths(task::Values least) : least_(std::move(least)) {}

  /// Looks at the top walls and the spans of `plan`. `inColumns` is false if it is the drawing transposed.
  void add(const Plan& plan, const std::vector<Span>& spans, bool inColumns, const Measure& measure);

  std::vector<Message> remarks() const;

 private:
  void addRow(const Plan& plan, Coord row, bool inColumns, const Measure& measure);
  void addWall(const Plan& plan, Coord row, Band wall, bool inColumns, const Measure& measure);
  void addLength(const Wording& what, Coord row, Band columns, const std::optional<task::Affine>& length);
  void addRemark(const Message& what, Coord least, bool isConstant);

  task::Values least_;
  std::vector<Message> remarks_;
  std::vector<Band> remarkedColumns_;
  std::vector<int> wallsOfUnknown_ = std::vector<int>(least_.size());
};

void FixedLengths::add(const Plan& plan, const std::vector<Span>& spans, bool inColumns, const Measure& measure) {
  remarkedColumns_.clear();
  for (Coord row = plan.frame.top; row <= plan.frame.bottom + 1; ++row) addRow(plan, row, inColumns, measure);
  for (const Span& span : spans) {
    const bool isRemarked = std::any_of(remarkedColumns_.begin(), remarkedColumns_.end(),
                                        [&](Band columns) { return columns.overlaps(span.columns); });
    if (isRemarked || span.touchesFixed || span.leastWidth() == 1) continue;
    addRemark(Message(inColumns ? msg::kDrawingSpanInColumns : msg::kDrawingSpanInRows,
                      {{"first", span.columns.first + 1}, {"last", span.columns.last + 1}}),
              span.leastWidth(), span.runs.empty());
  }
}

std::vector<Message> FixedLengths::remarks() const {
  constexpr std::size_t kMostListed = 8;
  std::vector<Message> remarks = remarks_;
  if (remarks.size() > kMostListed + 1) {
    remarks.erase(remarks.begin() + kMostListed, remarks.end());
    remarks.push_back(Message(msg::kDrawingMoreFixed, {{"count", remarks_.size() - kMostListed}}));
  }
  if (std::any_of(wallsOfUnknown_.begin(), wallsOfUnknown_.end(), [](int walls) { return walls > 1; })) {
    remarks.emplace_back(msg::kDrawingWallsTied);
  }
  return remarks;
}

void FixedLengths::addRow(const Plan& plan, Coord row, bool inColumns, const Measure& measure) {
  std::optional<Coord> gapStart;
  for (Coord x = plan.frame.left; x <= plan.frame.right; ++x) {
    if (!plan.topWalls.contains({x, row})) continue;
    if (gapStart) {
      const Band gap{*gapStart, x - 1};
      addLength(inColumns ? msg::kDrawingGapInColumns : msg::kDrawingGapInRows, row, gap, measure(row, gap));
    }
    const Coord first = x;
    while (plan.topWalls.contains({x + 1, row})) ++x;
    addWall(plan, row, {first, x}, inColumns, measure);
    gapStart = x + 1;
  }
}

/// Each part between two walls that branch off is a length of its own, like the arms of a letter Т.
void FixedLengths::addWall(const Plan& plan, Coord row, Band wall, bool inColumns, const Measure& measure) {
  const std::optional<task::Affine> whole = measure(row, wall);
  const bool stretches = whole && !whole->isConstant();
  const auto branchesAt = [&](Coord x) {
    return plan.leftWalls.contains({x, row}) || plan.leftWalls.contains({x, row - 1});
  };
  for (Band part{.last = wall.first - 1}; part.last < wall.last;) {
    part.first = ++part.last;
    while (part.last < wall.last && !(stretches && branchesAt(part.last + 1))) ++part.last;
    const std::optional<task::Affine> length = measure(row, part);
    addLength(inColumns ? msg::kDrawingWallInColumns : msg::kDrawingWallInRows, row, part, length);
    for (std::size_t i = 0; i < least_.size(); ++i) {
      if (length && length->factorOf(static_cast<task::Symbol>(i)) != 0) ++wallsOfUnknown_[i];
    }
  }
}

void FixedLengths::addLength(const Wording& what, Coord row, Band columns, const std::optional<task::Affine>& length) {
  if (!length || length->at(least_) <= 1) return;
  remarkedColumns_.push_back(columns);
  addRemark(Message(what, {{"line", row + 1}, {"first", columns.first + 1}, {"last", columns.last + 1}}),
            length->at(least_), length->isConstant());
}

void FixedLengths::addRemark(const Message& what, Coord least, bool isConstant) {
  remarks_.push_back(
      Message(isConstant ? msg::kDrawingLengthFixed : msg::kDrawingLengthAtLeast, {{"what", what}, {"count", least}}));
}

using task::Affine;

constexpr Orientation kTransposition{.mirrored = true, .quarterTurns = 3};

/// Hands out "a", "b", ..., then "a2", "b2", ...
class NameSupply {
 public:
  explicit NameSupply(std::string_view letters) : letters_(letters) {}

  std::string next() {
    const std::size_t round = used_ / letters_.size();
    return letters_[used_++ % letters_.size()] + (round == 0 ? "" : std::to_string(round + 1));
  }

 private:
  std::string_view letters_;
  std::size_t used_ = 0;
};

struct StretchyRun {
  Run drawn;
  Affine length;

  Affine growth() const { return length - drawn.whole.size(); }
};

struct StretchyLanding {
  Landing drawn;
  std::vector<StretchyRun> rows{};
  Affine drop{};  ///< How far a row above all its runs moves down.
};

struct StretchyStair {
  Stair drawn;
  Affine steps;
  Affine drop{};  ///< How far its first step moves down.

  Affine dropOfLastStep() const { return drop + addedSteps() * drawn.shift.y; }
  Affine addedSteps() const { return steps - drawn.steps; }
  bool sharesRowsWith(const Stair& other) const {
    return drawn.steps == other.steps && std::abs(drawn.shift.y) == std::abs(other.shift.y) &&
           std::abs(drawn.area().top - other.area().top) <= 1;
  }
};

/// How far the line before column `at` moves when the runs take their unknown lengths.
Affine lineGrowth(const std::vector<StretchyRun>& runs, Coord at) {
  Affine growth;
  for (const StretchyRun& run : runs) {
    if (at > run.drawn.core.first) growth = growth + run.growth();
  }
  return growth;
}

const StretchyRun* runHolding(const std::vector<StretchyRun>& runs, Coord at) {
  const auto found =
      std::find_if(runs.begin(), runs.end(), [at](const StretchyRun& run) { return run.drawn.whole.contains(at); });
  return found == runs.end() ? nullptr : &*found;
}

/// 1 for the last column of a run, which keeps to the run's end, and otherwise 0.
Coord reachOf(const std::vector<StretchyRun>& runs, Coord at) {
  const StretchyRun* run = runHolding(runs, at);
  return run != nullptr && at == run->drawn.whole.last ? 1 : 0;
}

/// Whether a cell of a room goes down with the floor when a stair gains steps.
bool followsFloor(const Stair& stair, Cell cell) {
  const bool descends = stair.shift.y > 0;
  const bool byUpperStep = cell.y <= (descends ? stair.firstStep : stair.lastStep()).bottom;
  const bool byLowerStep = cell.y >= (descends ? stair.lastStep() : stair.firstStep).top;
  return byUpperStep != byLowerStep ? byLowerStep : (cell.x > stair.firstStep.right) == descends;
}

Coord distanceTo(const Stair& stair, Cell cell) {
  return std::max({Coord{0}, stair.area().left - cell.x, cell.x - stair.area().right});
}

/// Stretches a plan whose stairs, if it has any, run from left to right.
class Stretcher {
 public:
  Stretcher(const Plan& plan, const std::vector<Stair>& stairs, bool transposed, LeastSteps leastSteps)
      : plan_(plan), transposed_(transposed) {
    result_.layout.example.emplace();
    std::vector<Band> stairColumns;
    std::vector<Band> stairRows;
    for (const Stair& stair : stairs) {
      addStair(stair, leastSteps);
      stairColumns.push_back(stair.columns);
      stairRows.push_back({stair.area().top, stair.area().bottom});
      for (const Rect step : stepsOnBorder(plan, stair)) {
        stairColumns.push_back({step.left, step.right});
        stairRows.push_back({step.top, step.bottom});
      }
    }
    columnSpans_ = findSpans(plan, stairColumns);
    for (const Run& run : runsOf(columnSpans_)) columnRuns_.push_back(addRun(run, !transposed));
    if (plan.endless && !stairs.empty()) {
      chainStairs(findLandings(plan, stairs));
    } else {
      stretchRows(stairs, std::move(stairRows));
    }
  }

  Stretched finish() && {
    task::Layout& layout = result_.layout;
    if (!plan_.endless) layout.room = {columnOf(plan_.frame.right + 1), roomHeight()};
    layout.start = placeOfRobot();
    if (plan_.finish) layout.finish = placeOfFinish(*plan_.finish, layout.start);
    for (task::Region& cells : regionsOf(plan_.topWalls, {1, 0})) layout.walls.push_back({Side::Up, std::move(cells)});
    for (task::Region& cells : regionsOf(plan_.leftWalls, {0, 1}))
      layout.walls.push_back({Side::Left, std::move(cells)});
    layout.paint = regionsOf(plan_.marks, {1, 1});
    layout.painted = regionsOf(plan_.painted, {1, 1});
    describeWhatIsFixed();
    if (stairs_.empty()) describeWhatIsHidden();
    if (transposed_) layout = oriented(std::move(layout), kTransposition);
    return std::move(result_);
  }

 private:
  Affine addUnknown(task::Unknown unknown, Coord drawn, Message note) {
    result_.layout.unknowns.push_back(std::move(unknown));
    result_.layout.example->push_back(drawn);
    result_.notes.push_back(std::move(note));
    return task::unknownNumber(result_.layout.unknowns.size() - 1);
  }

  /// Two stairs over the same rows of a room must grow together, or one would leave the floor.
  void addStair(const Stair& stair, LeastSteps leastSteps) {
    result_.hasStairs = true;
    for (const StretchyStair& twin : stairs_) {
      if (plan_.endless || !twin.sharesRowsWith(stair)) continue;
      stairs_.push_back({stair, Affine(twin.steps)});
      result_.fixed.emplace_back(msg::kDrawingStairsTied);
      return;
    }
    const Message note(transposed_ ? msg::kDrawingStairInRows : msg::kDrawingStairInColumns,
                       {{"first", stair.area().left + 1}, {"last", stair.area().right + 1}});
    const Affine least{leastSteps == LeastSteps::One ? 1 : stair.steps};
    if (leastSteps == LeastSteps::AsDrawn) {
      result_.fixed.push_back(Message(msg::kDrawingLeastSteps, {{"what", note}, {"count", stair.steps}}));
    }
    stairs_.push_back({stair, addUnknown({stairNames_.next(), least}, stair.steps, note)});
  }

  StretchyRun addRun(const Run& run, bool inColumns, std::optional<Affine> most = std::nullopt) {
    const Message note(inColumns ? msg::kDrawingColumns : msg::kDrawingRows,
                       {{"first", run.whole.first + 1}, {"last", run.whole.last + 1}});
    result_.hasRuns = true;
    if (run.whole.size() > run.core.size()) result_.hasCorners = true;
    return {run, addUnknown({lengthNames_.next(), Affine{1}, std::move(most)}, run.whole.size(), note)};
  }

  /// On an endless field, every landing hangs on the stair before it, and every stair on the landing before it.
  void chainStairs(const std::vector<Landing>& landings) {
    Affine drop{-plan_.frame.top};
    for (std::size_t i = 0; i < landings.size(); ++i) {
      StretchyLanding landing{landings[i]};
      for (const Run& run : runsOf(landing.drawn.rowSpans)) landing.rows.push_back(addRun(run, transposed_));
      landing.drop = drop - lineGrowth(landing.rows, landing.drawn.entry);
      if (i < stairs_.size()) {
        stairs_[i].drop = landing.drop + lineGrowth(landing.rows, landing.drawn.exit);
        drop = stairs_[i].dropOfLastStep();
      }
      landings_.push_back(std::move(landing));
    }
  }

  /// Rows stretch across the whole field, but for a landing that hangs free at either end of a room's stairs.
  void stretchRows(const std::vector<Stair>& stairs, std::vector<Band> stairRows) {
    const std::vector<Landing> landings = stairs.empty() ? std::vector<Landing>() : findLandings(plan_, stairs);
    Plan rest = plan_;
    const auto hangs = [&](const Landing& landing, const Stair& stair) {
      const std::optional<Band> kept = rowsToHangIn(landing, stair, plan_);
      if (!kept) return false;
      stairRows.push_back(*kept);
      rest = rest.without(landing.columns);
      return true;
    };
    const bool firstHangs = !stairs.empty() && hangs(landings.front(), stairs.front());
    const bool lastHangs = !stairs.empty() && hangs(landings.back(), stairs.back());
    rowSpans_ = findSpans(rest.transposed(), stairRows);
    for (const Run& run : runsOf(rowSpans_)) rowRuns_.push_back(addRun(run, transposed_));
    for (StretchyStair& stair : stairs_) {
      const Rect step = stair.drawn.firstStep;
      const Cell anchor{step.left, stair.drawn.shift.y > 0 ? step.top : step.bottom};
      stair.drop = sharedRowOf(anchor) - anchor.y;
    }
    if (firstHangs) hangInRoom(landings.front(), stairs_.front().drop);
    if (lastHangs) hangInRoom(landings.back(), stairs_.back().dropOfLastStep());
  }

  /// Its runs take any lengths that leave a row free under the ceiling and over the floor.
  void hangInRoom(const Landing& drawn, const Affine& drop) {
    Affine spareAbove = drop + (drawn.rows.first - 1);
    Affine spareBelow = roomHeight() - drop - (drawn.rows.last + 2);
    const auto spareFor = [&](const Run& run) -> Affine& {
      return run.core.first < drawn.entry ? spareAbove : spareBelow;
    };
    const std::vector<Run> runs = runsOf(drawn.rowSpans);
    for (const Run& run : runs) spareFor(run) = spareFor(run) + (run.whole.size() - 1);
    StretchyLanding landing{drawn};
    for (const Run& run : runs) {
      landing.rows.push_back(addRun(run, transposed_, spareFor(run) + 1));
      spareFor(run) = spareFor(run) - landing.rows.back().length + 1;
    }
    landing.drop = drop - lineGrowth(landing.rows, drawn.entry);
    landings_.push_back(std::move(landing));
  }

  /// A new unknown: which of `count` places the Robot has.
  Affine addChoice(const Affine& count, Coord drawn, const Wording& note) {
    result_.robotRoams = true;
    return addUnknown({placeNames_.next(), Affine{}, count - 1}, drawn, note);
  }

  /// Of the stairs that share one unknown, only the one nearest to `cell` is taken into account.
  bool speaksForTwins(const StretchyStair& stair, Cell cell) const {
    return std::none_of(stairs_.begin(), stairs_.end(), [&](const StretchyStair& other) {
      return other.steps == stair.steps &&
             std::pair(distanceTo(other.drawn, cell), &other) < std::pair(distanceTo(stair.drawn, cell), &stair);
    });
  }

  Affine columnOf(Coord x, Coord reach = 0) const {
    Affine column = lineGrowth(columnRuns_, x + reach) + (x - plan_.frame.left);
    for (const StretchyStair& stair : stairs_) {
      if (x > stair.drawn.firstStep.right) column = column + stair.addedSteps() * stair.drawn.shift.x;
    }
    return column;
  }

  /// The row of a cell that is on no landing of its own.
  Affine sharedRowOf(Cell cell, Coord reach = 0) const {
    Affine row = lineGrowth(rowRuns_, cell.y + reach) + (cell.y - plan_.frame.top);
    for (const StretchyStair& stair : stairs_) {
      if (speaksForTwins(stair, cell) && followsFloor(stair.drawn, cell)) {
        row = row + stair.addedSteps() * std::abs(stair.drawn.shift.y);
      }
    }
    return row;
  }

  Affine roomHeight() const { return sharedRowOf({0, kFar}) - kFar + plan_.frame.height(); }

  const StretchyLanding* landingAt(Coord x) const {
    const auto found = std::find_if(landings_.begin(), landings_.end(),
                                    [x](const StretchyLanding& landing) { return landing.drawn.columns.contains(x); });
    return found == landings_.end() ? nullptr : &*found;
  }

  const std::vector<StretchyRun>& rowRunsAt(Coord x) const {
    const StretchyLanding* landing = landingAt(x);
    return landing != nullptr ? landing->rows : rowRuns_;
  }

  /// Where a cell goes if it moves with its top left corner, or for a `reach` of 1 with the opposite side. It must not
  /// lie strictly inside a run or a stair.
  task::Point placeOf(Cell cell, Cell reach) const {
    const StretchyLanding* landing = landingAt(cell.x);
    if (landing == nullptr) return {columnOf(cell.x, reach.x), sharedRowOf(cell, reach.y)};
    return {columnOf(cell.x, reach.x), landing->drop + lineGrowth(landing->rows, cell.y + reach.y) + cell.y};
  }

  /// Where the cell of the Robot or of the finish goes.
  task::Point placeOf(Cell cell) const {
    return placeOf(cell, {reachOf(columnRuns_, cell.x), reachOf(rowRunsAt(cell.x), cell.y)});
  }

  /// Where a cell of a stair's first step goes in step number `index`. The step moves in one piece.
  task::Point placeInStep(const StretchyStair& stair, Cell cell, const Affine& index) const {
    const Coord left = stair.drawn.firstStep.left;
    return {columnOf(left) + (cell.x - left) + index * stair.drawn.shift.x,
            stair.drop + cell.y + index * stair.drawn.shift.y};
  }

  /// For a Robot in the columns of `stair`.
  task::Point placeOfRobotBy(const StretchyStair& stair) {
    const Cell robot = plan_.robot;
    const Stair& drawn = stair.drawn;
    const Coord step = (robot.x - drawn.firstStep.left) / drawn.shift.x;
    const bool isByEnd = step == 0 || step == drawn.steps - 1;
    if (isByEnd && !plan_.endless) return placeOf(robot);
    Affine index = step == 0 ? Affine{} : stair.steps - 1;
    if (!isByEnd) index = addChoice(stair.steps, step, msg::kDrawingRobotStep);
    const task::Point onStep = placeInStep(stair, robot - Cell{step * drawn.shift.x, step * drawn.shift.y}, index);
    const auto isInRoomAt = [&](Coord other) {
      return plan_.frame.contains(Cell{robot.x, robot.y + (other - step) * drawn.shift.y});
    };
    const bool keepsToStep = drawn.area().contains(robot) && isInRoomAt(0) && isInRoomAt(drawn.steps - 1);
    return {onStep.x, plan_.endless || keepsToStep ? onStep.y : placeOf(robot).y};
  }

  task::Point placeOfRobot() {
    const Cell robot = plan_.robot;
    task::Point place = placeOf(robot);
    for (const StretchyStair& stair : stairs_) {
      if (Band{stair.drawn.area().left, stair.drawn.area().right}.contains(robot.x)) place = placeOfRobotBy(stair);
    }
    const auto roam = [this](Affine& along, const std::vector<StretchyRun>& runs, Coord at, bool inColumns) {
      const StretchyRun* run = runHolding(runs, at);
      if (run == nullptr || at == run->drawn.whole.first || at == run->drawn.whole.last) return;
      const Coord first = run->drawn.whole.first;
      const Affine start = along - (lineGrowth(runs, at) - lineGrowth(runs, first)) - (at - first);
      along = start + addChoice(run->length, at - first, inColumns ? msg::kDrawingRobotColumn : msg::kDrawingRobotRow);
    };
    roam(place.x, columnRuns_, robot.x, !transposed_);
    roam(place.y, rowRunsAt(robot.x), robot.y, transposed_);
    return place;
  }

  task::Point placeOfFinish(Cell finish, const task::Point& start) const {
    const Cell robot = plan_.robot;
    const StretchyRun* rows = runHolding(rowRunsAt(finish.x), finish.y);
    const bool sharesRow = finish.y == robot.y && rows != nullptr && rows == runHolding(rowRunsAt(robot.x), robot.y);
    const task::Point own = placeOf(finish);
    return {finish.x == robot.x ? start.x : own.x, sharesRow ? start.y : own.y};
  }

  void describeWhatIsFixed() {
    const auto meetsStair = [this](Band columns) {
      return std::any_of(stairs_.begin(), stairs_.end(),
                         [&](const StretchyStair& stair) { return stair.drawn.columns.overlaps(columns); });
    };
    const auto width = [&](Coord row, Band columns) -> std::optional<Affine> {
      const bool isGap = !plan_.topWalls.contains({columns.first, row});
      const bool isTread = meetsStair({columns.first, columns.first}) && meetsStair({columns.last, columns.last});
      const Affine growth = lineGrowth(columnRuns_, columns.last + 1) - lineGrowth(columnRuns_, columns.first);
      if (isGap ? meetsStair(columns) : isTread && growth.isConstant()) return std::nullopt;
      return growth + columns.size();
    };
    const auto height = [&](Coord x, Band rows) -> std::optional<Affine> {
      if (meetsStair({x, x})) return std::nullopt;
      return placeOf({x, rows.last}, {0, 1}).y - placeOf({x, rows.first}, {0, 0}).y + 1;
    };
    std::vector<Span> rowSpans = rowSpans_;
    for (const StretchyLanding& landing : landings_) {
      rowSpans.insert(rowSpans.end(), landing.drawn.rowSpans.begin(), landing.drawn.rowSpans.end());
    }
    FixedLengths lengths(task::Bounds(result_.layout.unknowns).least().value());
    lengths.add(plan_, columnSpans_, !transposed_, width);
    lengths.add(plan_.transposed(), rowSpans, transposed_, height);
    for (Message& remark : lengths.remarks()) result_.fixed.push_back(std::move(remark));
    if (!stairs_.empty()) result_.fixed.emplace_back(msg::kDrawingStepsFixed);
    result_.fixed.emplace_back(msg::kDrawingSinglesFixed);
  }

  void describeWhatIsHidden() {
    const auto describe = [this](const std::vector<Span>& spans, Coord robot, const Wording& what) {
      for (const Span& span : spans) {
        if (!hidesGoal(span, robot)) continue;
        const Message place(what, {{"first", span.columns.first + 1}, {"last", span.columns.last + 1}});
        result_.hidden.push_back(Message(msg::kDrawingGoalHidden, {{"what", place}}));
      }
    };
    describe(columnSpans_, plan_.robot.x, msg::kDrawingSpanInColumns);
    describe(rowSpans_, plan_.robot.y, msg::kDrawingSpanInRows);
  }

  /// `size` is that of the thing in one cell: a wall has no thickness.
  std::vector<task::Region> regionsOf(const CellSet& cells, Cell size) const {
    CellSet plain = cells;
    std::vector<task::Region> regions;
    const auto add = [&regions](const task::Point& low, const task::Point& high) -> task::Region& {
      return regions.emplace_back(task::Region{{low.x, high.x}, {low.y, high.y}});
    };
    for (const StretchyStair& stair : stairs_) {
      CellSet firstStep;
      for (const Cell cell : cells.cells()) {
        if (stair.drawn.firstStep.contains(cell)) firstStep.insert(cell);
        if (stair.drawn.area().contains(cell)) plain.erase(cell);
      }
      for (const Rect rect : firstStep.rects()) {
        add(placeInStep(stair, rect.topLeft(), Affine::of(task::kCounter)),
            placeInStep(stair, rect.bottomRight(), Affine::of(task::kCounter)))
            .each = {"i", {Affine{}, stair.steps - 1}};
      }
    }
    for (const Rect rect : plain.rects()) add(placeOf(rect.topLeft(), {0, 0}), placeOf(rect.bottomRight(), size));
    return regions;
  }

  const Plan& plan_;
  bool transposed_;
  Stretched result_;
  std::vector<StretchyStair> stairs_;
  std::vector<StretchyRun> columnRuns_;
  std::vector<StretchyRun> rowRuns_;  ///< Outside `landings_`.
  std::vector<StretchyLanding> landings_;
  std::vector<Span> columnSpans_;
  std::vector<Span> rowSpans_;
  NameSupply lengthNames_{"abcdefghpqr"};
  NameSupply stairNames_{"nmk"};
  NameSupply placeNames_{"st"};
};

Coord countSteps(const std::vector<Stair>& stairs) {
  Coord steps = 0;
  for (const Stair& stair : stairs) steps += stair.steps;
  return steps;
}

}  // namespace

Stretched stretch(const Plan& plan, LeastSteps leastSteps) {
  const Plan transposed = plan.transposed();
  const std::vector<Stair> across = findStairs(plan);
  const std::vector<Stair> down = findStairs(transposed);
  if (countSteps(down) > countSteps(across)) return Stretcher(transposed, down, true, leastSteps).finish();
  return Stretcher(plan, across, false, leastSteps).finish();
}

}  // namespace kletka::authoring
