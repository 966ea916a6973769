#include "checker/authoring/stretch.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "checker/authoring/messages.h"
#include "checker/authoring/orientation.h"
#include "checker/authoring/repeats.h"

namespace kletka::authoring {
namespace {

using task::Linear;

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
  Band drawn;
  Linear length;
};

struct StretchyStair {
  Stair drawn;
  Linear steps;

  Linear addedSteps() const { return steps - drawn.steps; }
  bool sharesRowsWith(const Stair& other) const {
    return drawn.steps == other.steps && std::abs(drawn.shift.y) == std::abs(other.shift.y) &&
           std::abs(drawn.area().top - other.area().top) <= 1;
  }
};

/// How far the end of every run before `at` moves when the run takes its unknown length.
Linear runGrowth(const std::vector<StretchyRun>& runs, Coord at) {
  Linear growth;
  for (const StretchyRun& run : runs) {
    if (at > run.drawn.first) growth = growth + run.length - run.drawn.size();
  }
  return growth;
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

/// Stretches a sketch whose stairs, if it has any, run from left to right.
class Stretcher {
 public:
  Stretcher(const Sketch& sketch, const std::vector<Stair>& stairs, bool transposed, LeastSteps leastSteps)
      : sketch_(sketch), transposed_(transposed) {
    result_.task.example.emplace();
    std::vector<Band> stairColumns;
    std::vector<Band> stairRows;
    for (const Stair& stair : stairs) {
      addStair(stair, leastSteps);
      stairColumns.push_back(stair.columns);
      stairRows.push_back({stair.area().top, stair.area().bottom});
      for (const Rect step : stepsOnBorder(sketch, stair)) {
        stairColumns.push_back({step.left, step.right});
        stairRows.push_back({step.top, step.bottom});
      }
    }
    columnRuns_ = addRuns(findRuns(sketch, stairColumns), !transposed);
    rowRuns_ = addRuns(findRuns(sketch.transposed(), stairRows), transposed);
  }

  Stretched finish() && {
    Task& task = result_.task;
    if (!sketch_.endless) {
      const task::Point beyond = placeOf(sketch_.frame.bottomRight() + Cell{1, 1});
      task.room = {beyond.x, placeOf({0, kFar}).y - kFar + sketch_.frame.height()};
    }
    task.start = placeOfRobot();
    if (const std::optional<Cell> finish = sketch_.finish) {
      const task::Point own = placeOf(*finish);
      task.finish = {finish->x == sketch_.robot.x ? task.start.x : own.x,
                     finish->y == sketch_.robot.y && stairs_.empty() ? task.start.y : own.y};
    }
    for (task::Region& cells : regionsOf(sketch_.topWalls)) task.walls.push_back({Side::Up, std::move(cells)});
    for (task::Region& cells : regionsOf(sketch_.leftWalls)) task.walls.push_back({Side::Left, std::move(cells)});
    task.paint = regionsOf(sketch_.marks);
    if (transposed_) task = withGeometryOriented(std::move(task), kTransposition);
    return std::move(result_);
  }

 private:
  Linear addUnknown(task::Unknown unknown, Coord drawn, Message note) {
    result_.task.unknowns.push_back(std::move(unknown));
    result_.task.example->push_back(drawn);
    result_.notes.push_back(std::move(note));
    return Linear::ofUnknown(result_.task.unknowns.size() - 1);
  }

  /// Two stairs over the same rows of a room must grow together, or one would leave the floor.
  void addStair(const Stair& stair, LeastSteps leastSteps) {
    result_.hasStairs = true;
    for (const StretchyStair& twin : stairs_) {
      if (sketch_.endless || !twin.sharesRowsWith(stair)) continue;
      stairs_.push_back({stair, Linear(twin.steps)});
      return;
    }
    const Message note(transposed_ ? msg::kDrawingStairInRows : msg::kDrawingStairInColumns,
                       {{"first", stair.area().left + 1}, {"last", stair.area().right + 1}});
    const Linear least{leastSteps == LeastSteps::One ? 1 : stair.steps};
    stairs_.push_back({stair, addUnknown({stairNames_.next(), least}, stair.steps, note)});
  }

  std::vector<StretchyRun> addRuns(const std::vector<Band>& bands, bool areColumns) {
    std::vector<StretchyRun> runs;
    for (const Band band : bands) {
      const Message note(areColumns ? msg::kDrawingColumns : msg::kDrawingRows,
                         {{"first", band.first + 1}, {"last", band.last + 1}});
      runs.push_back({band, addUnknown({lengthNames_.next(), Linear{1}}, band.size(), note)});
      result_.hasRuns = true;
    }
    return runs;
  }

  /// A new unknown: which of `count` places the Robot has.
  Linear addChoice(const Linear& count, Coord drawn, const Wording& note) {
    result_.robotRoams = true;
    return addUnknown({placeNames_.next(), Linear{}, count - 1}, drawn, note);
  }

  /// Of the stairs that share one unknown, the one nearest to `cell` speaks for all.
  bool speaksForTwins(const StretchyStair& stair, Cell cell) const {
    return std::none_of(stairs_.begin(), stairs_.end(), [&](const StretchyStair& other) {
      return other.steps == stair.steps &&
             std::pair(distanceTo(other.drawn, cell), &other) < std::pair(distanceTo(stair.drawn, cell), &stair);
    });
  }

  /// Where a cell goes. It must not lie strictly inside a run or a stair.
  task::Point placeOf(Cell cell) const {
    task::Point place{runGrowth(columnRuns_, cell.x) + (cell.x - sketch_.frame.left),
                      runGrowth(rowRuns_, cell.y) + (cell.y - sketch_.frame.top)};
    for (const StretchyStair& stair : stairs_) {
      const Cell shift = stair.drawn.shift;
      const bool isBeyond = cell.x > stair.drawn.firstStep.right;
      if (isBeyond) place.x = place.x + stair.addedSteps() * shift.x;
      if (sketch_.endless && isBeyond) place.y = place.y + stair.addedSteps() * shift.y;
      if (!sketch_.endless && speaksForTwins(stair, cell) && followsFloor(stair.drawn, cell)) {
        place.y = place.y + stair.addedSteps() * std::abs(shift.y);
      }
    }
    return place;
  }

  /// Where a cell of a stair's first step goes in step number `index`. The step moves in one piece.
  task::Point placeInStep(const Stair& stair, Cell cell, const Linear& index) const {
    const Cell anchor{stair.firstStep.left, stair.shift.y > 0 ? stair.firstStep.top : stair.firstStep.bottom};
    const task::Point base = placeOf(anchor);
    return {base.x + (cell.x - anchor.x) + index * stair.shift.x, base.y + (cell.y - anchor.y) + index * stair.shift.y};
  }

  task::Point placeOfRobot() {
    const Cell robot = sketch_.robot;
    task::Point place = placeOf(robot);
    for (const StretchyStair& stair : stairs_) {
      const Stair& drawn = stair.drawn;
      if (robot.x <= drawn.firstStep.right || robot.x >= drawn.lastStep().left) continue;
      const Coord step = (robot.x - drawn.firstStep.left) / drawn.shift.x;
      const task::Point onStep = placeInStep(drawn, robot - Cell{step * drawn.shift.x, step * drawn.shift.y},
                                             addChoice(stair.steps, step, msg::kDrawingRobotStep));
      const auto isInRoomAt = [&](Coord other) {
        return sketch_.frame.contains(Cell{robot.x, robot.y + (other - step) * drawn.shift.y});
      };
      const bool keepsToStep = drawn.area().contains(robot) && isInRoomAt(0) && isInRoomAt(drawn.steps - 1);
      place = {onStep.x, sketch_.endless || keepsToStep ? onStep.y : place.y};
    }
    const auto roam = [this](Linear& along, const std::vector<StretchyRun>& runs, Coord at, bool inColumns) {
      for (const auto& [drawn, length] : runs) {
        if (at <= drawn.first || at >= drawn.last) continue;
        const Linear runStart = along - (length - drawn.size()) - (at - drawn.first);
        along = runStart +
                addChoice(length, at - drawn.first, inColumns ? msg::kDrawingRobotColumn : msg::kDrawingRobotRow);
      }
    };
    roam(place.x, columnRuns_, robot.x, !transposed_);
    roam(place.y, rowRuns_, robot.y, transposed_);
    return place;
  }

  std::vector<task::Region> regionsOf(const CellSet& cells) const {
    CellSet plain = cells;
    std::vector<task::Region> regions;
    const auto add = [&regions](const task::Point& low, const task::Point& high) -> task::Region& {
      return regions.emplace_back(task::Region{{low.x, high.x}, {low.y, high.y}});
    };
    for (const auto& [stair, steps] : stairs_) {
      CellSet firstStep;
      for (const Cell cell : cells.cells()) {
        if (stair.firstStep.contains(cell)) firstStep.insert(cell);
        if (stair.area().contains(cell)) plain.erase(cell);
      }
      for (const Rect rect : firstStep.rects()) {
        add(placeInStep(stair, rect.topLeft(), Linear::ofCounter()),
            placeInStep(stair, rect.bottomRight(), Linear::ofCounter()))
            .each = {"i", {Linear{}, steps - 1}};
      }
    }
    for (const Rect rect : plain.rects()) add(placeOf(rect.topLeft()), placeOf(rect.bottomRight()));
    return regions;
  }

  const Sketch& sketch_;
  bool transposed_;
  Stretched result_;
  std::vector<StretchyStair> stairs_;
  std::vector<StretchyRun> columnRuns_;
  std::vector<StretchyRun> rowRuns_;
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

Stretched stretch(const Sketch& sketch, LeastSteps leastSteps) {
  const Sketch transposed = sketch.transposed();
  const std::vector<Stair> across = findStairs(sketch);
  const std::vector<Stair> down = findStairs(transposed);
  if (countSteps(down) > countSteps(across)) return Stretcher(transposed, down, true, leastSteps).finish();
  return Stretcher(sketch, across, false, leastSteps).finish();
}

}  // namespace kletka::authoring
