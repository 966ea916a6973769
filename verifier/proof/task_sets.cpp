#include "verifier/proof/task_sets.h"

#include <cstddef>
#include <utility>

#include "verifier/proof/sets/projection.h"

namespace kletka::proof {
namespace {

class TaskTranslator {
 public:
  TaskTranslator(Solver& solver, TaskSets& sets) : solver_(solver), sets_(sets), counter_(solver.symbols().fresh()) {}

  void addUnknown(const task::Unknown& unknown, const task::Interval& modest) {
    sets_.unknowns.push_back(solver_.symbols().fresh());
    const Affine value = Affine::of(sets_.unknowns.back());
    solver_.assume(sets_.family, atLeast(value, translated(unknown.low)));
    if (unknown.high) solver_.assume(sets_.family, atMost(value, translated(*unknown.high)));
    solver_.assume(sets_.modestFields, atLeast(value, modest.low));
    if (modest.high) solver_.assume(sets_.modestFields, atMost(value, *modest.high));
    sets_.order.front() = sets_.order.front() + magnitudeOf(value);
    sets_.order.push_back(value);
  }

  /// The border counts as a wall for the cells beyond it too, which keeps the free cells in one piece.
  void addBorder(const task::Room& room) {
    const auto wallOff = [this](Side side, Affine constraint) {
      solver_.assume(sets_.walled[indexOf(side)].emplace_back(), std::move(constraint));
    };
    wallOff(Side::Left, atMost(Affine::of(sets_.x), 0));
    wallOff(Side::Up, atMost(Affine::of(sets_.y), 0));
    wallOff(Side::Right, atLeast(Affine::of(sets_.x), translated(room.width) - 1));
    wallOff(Side::Down, atLeast(Affine::of(sets_.y), translated(room.height) - 1));
  }

  void addWall(const task::Wall& wall) {
    append(sets_.walled[indexOf(wall.side)], cellsOf(wall.cells));
    append(sets_.walled[indexOf(opposite(wall.side))], cellsOf(wall.cells, shiftOf(wall.side)));
  }

  Pieces cellsOf(const task::Region& region, Cell shift = {}) {
    Piece cells;
    confine(cells, Affine::of(sets_.y) - shift.y, region.y);
    confine(cells, Affine::of(sets_.x) - shift.x, region.x);
    for (const auto& [value, modulus] : region.where.pattern) {
      const Affine dividend =
          translated(value) - value.factorOf(task::kCellX) * shift.x - value.factorOf(task::kCellY) * shift.y;
      solver_.assume(cells, atMost(dividend, solver_.symbols().divide(dividend, modulus) * modulus));
    }
    if (!region.each) return {cells};
    confine(cells, Affine::of(counter_), region.each->range);
    return projectOut(solver_, cells, counter_);
  }

  Position positionOf(const task::Point& point) const { return {translated(point.x), translated(point.y)}; }

  /// An expression of the layout, in the symbols of this proof.
  Affine translated(const Affine& expression) const {
    Affine sum = expression.constant();
    for (const Term& term : expression.terms()) {
      sum = sum + Affine::of(symbolFor(term.symbol), term.factor);
    }
    return sum;
  }

 private:
  Symbol symbolFor(Symbol symbol) const {
    if (symbol == task::kCellX || symbol == task::kCellY) return symbol == task::kCellX ? sets_.x : sets_.y;
    return symbol == task::kCounter ? counter_ : sets_.unknowns[symbol];
  }

  /// An expression whose least possible value is the magnitude.
  Affine magnitudeOf(const Affine& value) {
    if (solver_.implies(sets_.family, value)) return value;
    Affine magnitude = Affine::of(solver_.symbols().fresh());
    solver_.assume(sets_.family, magnitude - value);
    solver_.assume(sets_.family, magnitude + value);
    return magnitude;
  }

  void confine(Piece& piece, const Affine& value, const task::Range& range) {
    solver_.assume(piece, atLeast(value, translated(range.low)));
    solver_.assume(piece, atMost(value, translated(range.high)));
  }

  Solver& solver_;
  TaskSets& sets_;
  Symbol counter_;
};

}  // namespace

TaskSets::TaskSets(Solver& solver, const task::LinearFamily& fields)
    : x(solver.symbols().fresh()), y(solver.symbols().fresh()), order(1) {
  TaskTranslator translator(solver, *this);
  const task::Layout& layout = fields.layout();
  const std::vector<task::Interval> modest = fields.modestRanges();
  for (std::size_t index = 0; index < modest.size(); ++index)
    translator.addUnknown(layout.unknowns[index], modest[index]);
  start = translator.positionOf(layout.start);
  if (layout.room) translator.addBorder(*layout.room);
  for (const task::Wall& wall : layout.walls) translator.addWall(wall);
  for (const task::Region& region : layout.paint) append(goal, translator.cellsOf(region));
  paintIsFree = layout.paintIsFree;
  for (const task::Region& region : layout.painted) append(paintedAtStart, translator.cellsOf(region));
  if (const std::optional<task::Point>& at = layout.finish)
    finish = translator.cellsOf({{at->x, at->x}, {at->y, at->y}});
  if (!layout.finishArea.empty()) {
    Pieces area;
    for (const task::Region& region : layout.finishArea) append(area, translator.cellsOf(region));
    finish = std::move(area);
  }
  if (layout.output) output = translator.translated(*layout.output);
}

std::optional<std::vector<Affine>> TaskSets::conditionFor(Solver& solver, const Piece& cells,
                                                          const Position& at) const {
  std::vector<Affine> condition;
  for (const Affine& constraint : cells.constraints()) {
    Affine here = solver.symbols().substitute(solver.symbols().substitute(constraint, x, at.x), y, at.y);
    if (!here.isConstant()) {
      condition.push_back(std::move(here));
    } else if (here.constant() < 0) {
      return std::nullopt;
    }
  }
  return condition;
}

}  // namespace kletka::proof
