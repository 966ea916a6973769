#include "verifier/authoring/corridor.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "world/cell_set.h"

namespace kletka::authoring {
namespace {

using chain::Mark;

Rect rowOf(const Plan& plan, Coord y) { return {plan.frame.left, y, plan.frame.right + 1, y}; }

int stretchesIn(const CellSet& cells, const Plan& plan, Coord y) {
  int count = 0;
  for (Coord x = plan.frame.left; x <= plan.frame.right; ++x) {
    if (cells.contains({x, y}) && !cells.contains({x - 1, y})) ++count;
  }
  return count;
}

int gapsAbove(const Plan& plan, Coord y) { return std::max(stretchesIn(plan.topWalls, plan, y) - 1, 0); }

/// A corridor has walls along it and none across, and is where things happen.
std::int64_t likenessToCorridor(const Plan& plan, Coord y) {
  if (y < plan.frame.top || y > plan.frame.bottom) return -kMaxFieldSide;
  const Rect row = rowOf(plan, y);
  return 4 * (plan.topWalls.countIn(row) + plan.topWalls.countIn(rowOf(plan, y + 1)) + plan.painted.countIn(row)) +
         2 * plan.marks.countIn(row) - 6 * plan.leftWalls.countIn(row) + (plan.robot.y == y ? 1 : 0);
}

/// The ways to choose a corridor's row in each plan, the likeliest first.
std::vector<std::vector<Coord>> findCorridorRows(std::span<const Plan> plans) {
  const auto bestRow = [](const Plan& plan, const auto& score) {
    Coord best = plan.robot.y;
    for (Coord y = plan.frame.top; y <= plan.frame.bottom; ++y) {
      if (score(y) > score(best)) best = y;
    }
    return best;
  };
  const Plan& first = plans.front();
  const auto likenessInAll = [&](Coord y) {
    std::int64_t sum = 0;
    for (const Plan& plan : plans) sum += likenessToCorridor(plan, plan.robot.y + y - first.robot.y);
    return sum;
  };
  const Coord fromRobot = bestRow(first, likenessInAll) - first.robot.y;
  std::vector<Coord> byRobot;
  std::vector<Coord> eachOwn;
  std::int64_t gain = 0;
  std::int64_t total = 0;
  for (const Plan& plan : plans) {
    byRobot.push_back(plan.robot.y + fromRobot);
    eachOwn.push_back(bestRow(plan, [&](Coord y) { return likenessToCorridor(plan, y); }));
    total += likenessToCorridor(plan, eachOwn.back());
    gain += likenessToCorridor(plan, eachOwn.back()) - likenessToCorridor(plan, byRobot.back());
  }
  if (byRobot == eachOwn) return {byRobot};
  // A drawing with one wall fits the rows on both its sides, so a small gain is no reason to part the drawings.
  if (4 * gain > total) return {eachOwn, byRobot};
  return {byRobot, eachOwn};
}

int countOpenings(const Plan& plan, Coord row) {
  return gapsAbove(plan, row) + gapsAbove(plan, row + 1) + stretchesIn(plan.painted, plan, row);
}

class CorridorCutter {
 public:
  CorridorCutter(const Plan& plan, Coord row) : plan_(plan), row_(row), reachable_(plan.reachable()) {
    findDeadEnds(Side::Up);
    findDeadEnds(Side::Down);
    for (const Cell cell : reachable_.cells()) isOpen_ = isOpen_ || (cell.y != row && !deadEnds_.contains(cell));
    area_ = isOpen_ ? plan.frame.grown(plan.endless ? 1 : 0) : reachable_.extent();
    area_.left = std::max(area_.left, plan.frame.left);
    area_.right = std::min(area_.right, plan.frame.right);
    const Rect walled = wallsAlong();
    inside_ = walled.empty() ? Band{area_.left, area_.right} : Band{walled.left, walled.right};
    if (!plan.endless && !isOpen_) inside_ = {area_.left, area_.right};
  }

  Corridor cut() const {
    Corridor corridor;
    if (isOpen_ && !plan_.endless) corridor.border = {plan_.frame.top - row_, plan_.frame.bottom - row_};
    for (Band columns{.last = area_.left - 1}; columns.last < area_.right;) {
      columns.first = ++columns.last;
      while (joinedToNext_.contains(columns.last)) ++columns.last;
      corridor.slices.push_back(sliceOf(columns));
    }
    return corridor;
  }

 private:
  /// From the first wall beside the row to the last; nothing for a room's border.
  Rect wallsAlong() const {
    Rect walled;
    for (Coord x = area_.left; x <= area_.right; ++x) {
      if (plan_.topWalls.contains({x, row_}) || plan_.topWalls.contains({x, row_ + 1})) {
        walled = walled.joinedWith(Rect::of({x, row_}));
      }
    }
    return walled;
  }

  /// Whether `columns` of row `y` lie between two walls and are all open to the row before.
  bool continuesDeadEnd(Band columns, Coord y, Side away) const {
    if (!plan_.hasWall({columns.first, y}, Side::Left) || !plan_.hasWall({columns.last, y}, Side::Right)) return false;
    for (Coord x = columns.first; x <= columns.last; ++x) {
      if (plan_.hasWall({x, y}, opposite(away))) return false;
    }
    return plan_.frame.contains(Cell{columns.first, y});
  }

  void findDeadEnds(Side away) {
    const Coord step = shiftOf(away).y;
    for (Band columns{.last = plan_.frame.left - 1}; columns.last < plan_.frame.right;) {
      columns.first = ++columns.last;
      while (columns.last < plan_.frame.right && !plan_.hasWall({columns.last, row_ + step}, Side::Right)) {
        ++columns.last;
      }
      if (columns.size() == plan_.frame.width()) continue;
      for (Coord y = row_ + step; continuesDeadEnd(columns, y, away); y += step) {
        deadEnds_.insert(Rect{columns.first, y, columns.last, y});
        for (Coord x = columns.first; x < columns.last; ++x) joinedToNext_.insert(x);
      }
    }
  }

  /// A wall between two columns goes with the dead ends that it shuts, or else with the column nearer the middle.
  bool ownsWall(Cell cell, Side side) const {
    const Cell beyond = neighbour(cell, side);
    if (deadEnds_.contains(cell) || beyond.x < area_.left || beyond.x > area_.right) return true;
    if (deadEnds_.contains(beyond)) return false;
    return (std::max(cell.x, beyond.x) > inside_.first) == (side == Side::Right);
  }

  void addCell(Cell cell, Coord firstColumn, Slice& slice) const {
    const auto addIf = [&](bool isThere, Mark mark) {
      if (isThere) slice.marks.emplace(mark, cell - Cell{firstColumn, row_});
    };
    addIf(plan_.marks.contains(cell), Mark::Goal);
    addIf(plan_.painted.contains(cell), Mark::Painted);
    addIf(plan_.robot == cell, Mark::Start);
    addIf(plan_.finish == cell, Mark::Finish);
    addIf(cell.y <= row_ && plan_.hasWall(cell, Side::Up), Mark::WallUp);
    addIf(cell.y >= row_ && plan_.hasWall(cell, Side::Down), Mark::WallDown);
    for (const Side side : {Side::Left, Side::Right}) {
      if (!plan_.hasWall(cell, side) || !ownsWall(cell, side)) continue;
      addIf(true, chain::wallOn(side));
      if (!deadEnds_.contains(cell)) slice.isFree = false;
    }
    if (deadEnds_.contains(cell)) {
      Coord& depth = slice.sizes.at(cell.y < row_ ? 1 : 2);
      depth = std::max({depth, cell.y - row_, row_ - cell.y});
    }
  }

  Slice sliceOf(Band columns) const {
    Slice slice{.sizes = {columns.size(), 0, 0},
                .isFree = columns.first > inside_.first && columns.last < inside_.last};
    forEachCell({columns.first, area_.top, columns.last, area_.bottom}, [&](Cell cell) {
      if (isOpen_ || reachable_.contains(cell)) addCell(cell, columns.first, slice);
    });
    if (slice.has(Mark::Start) || slice.has(Mark::Finish)) slice.isFree = false;
    return slice;
  }

  const Plan& plan_;
  Coord row_;
  CellSet reachable_;
  CellSet deadEnds_;
  std::set<Coord> joinedToNext_;
  /// The Robot can leave the row and its dead ends. Otherwise, all that lies outside them is dropped.
  bool isOpen_ = false;
  Rect area_;
  Band inside_;
};

}  // namespace

bool Slice::has(Mark mark) const {
  return std::any_of(marks.begin(), marks.end(), [mark](const auto& each) { return each.first == mark; });
}

std::vector<CorridorChoice> findCorridors(std::span<const Plan> plans) {
  std::array<std::vector<CorridorChoice>, 2> choices;
  std::array<int, 2> totals{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::vector<Plan> laid;
    for (const Plan& plan : plans) laid.push_back(axis == 0 ? plan : plan.transposed());
    for (const std::vector<Coord>& rows : findCorridorRows(laid)) {
      std::vector<int> counts;
      for (std::size_t i = 0; i < laid.size(); ++i) counts.push_back(countOpenings(laid[i], rows[i]));
      const auto [fewest, most] = std::minmax_element(counts.begin(), counts.end());
      if (*most < 2 && *fewest == *most) continue;
      choices.at(axis).push_back({axis == 1, rows, *fewest, *most});
      totals.at(axis) = std::max(totals.at(axis), std::accumulate(counts.begin(), counts.end(), 0));
    }
  }
  if (totals[1] > totals[0]) std::swap(choices[0], choices[1]);
  choices[0].insert(choices[0].end(), choices[1].begin(), choices[1].end());
  return choices[0];
}

int mostOpeningsInLine(const Plan& plan) {
  int most = 0;
  for (Coord y = plan.frame.top; y <= plan.frame.bottom + 1; ++y) {
    most = std::max({most, gapsAbove(plan, y), stretchesIn(plan.painted, plan, y)});
  }
  return most;
}

Corridor cutCorridor(const Plan& plan, Coord row) { return CorridorCutter(plan, row).cut(); }

}  // namespace kletka::authoring
