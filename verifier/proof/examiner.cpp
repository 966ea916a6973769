#include "verifier/proof/examiner.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "verifier/proof/robot.h"
#include "verifier/proof/sets/progression.h"

namespace kletka::proof {
namespace {

/// Keeps the smallest of the fields that it is offered; of equal ones, the first.
class SmallestField {
 public:
  explicit SmallestField(Exploration& exploration) : exploration_(exploration) {}

  void offer(const Piece& fields, int endlessLine = 0) {
    const std::vector<Affine>& order = exploration_.sets.order;
    std::vector<Affine> notLarger;
    if (rank_) notLarger.push_back(atMost(order.front(), rank_->front()));
    Solver& solver = exploration_.solver;
    const std::optional<Piece> candidates = solver.intersect(fields, notLarger);
    if (!candidates || !solver.mayHavePoints(*candidates)) return;
    offerRank(exploration_.exact.least(*candidates, order), endlessLine);
  }

  /// `rank` holds the values of `TaskSets::order`.
  void offerRank(std::optional<std::vector<Integer>> rank, int endlessLine = 0) {
    if (!rank || (rank_ && *rank_ <= *rank)) return;
    rank_ = std::move(rank);
    endlessLine_ = endlessLine;
  }

  std::optional<Witness> witness() const {
    if (!rank_) return std::nullopt;
    return Witness{FieldId(std::vector(rank_->begin() + 1, rank_->end())), endlessLine_};
  }

 private:
  Exploration& exploration_;
  std::optional<std::vector<Integer>> rank_;
  int endlessLine_ = 0;
};

class Examiner {
 public:
  explicit Examiner(Exploration& exploration)
      : exploration_(exploration),
        solver_(exploration.solver),
        sets_(exploration.sets),
        journal_(exploration.journal()) {}

  Result examine(const Paths& finished, bool partial) {
    SmallestField failing(exploration_);
    offerFatalFields(finished, failing);
    const std::optional<Witness> fatal = failing.witness();

    // These two also speak of fields whose runs failed half way, but those have been offered already.
    solver_.coalesce(journal_.painted);
    const std::array<Pieces, 2> wrongCells{without(journal_.painted, sets_.goal),
                                           without(goalCells(), journal_.painted)};
    for (const Pieces& cells : wrongCells) {
      for (const Piece& piece : cells) failing.offer(piece);
    }

    const std::optional<Witness> smallest = failing.witness();
    if (!smallest) return Proved{!journal_.overflows.empty()};
    if (!partial) return Refuted{*smallest, 0, smallest};
    if (fatal) return Refuted{*smallest, 0, fatal};
    try {
      const std::optional<Witness> unforgiven = fieldWithTooMany(wrongCells);
      return Refuted{*smallest, unforgiven ? 0 : 1, unforgiven, !unforgiven && !journal_.overflows.empty()};
    } catch (const Abandoned&) {
      return Refuted{*smallest};
    }
  }

 private:
  /// The fields that earn 0 whatever is painted.
  void offerFatalFields(const Paths& finished, SmallestField& fatal) {
    for (const Piece& fields : journal_.overflows) {
      if (const std::optional<Piece> modest = solver_.intersect(fields, sets_.modestFields.constraints()))
        fatal.offer(*modest);
    }
    for (const Fault& fault : journal_.faults) fatal.offer(fault.where, fault.endlessLine);
    if (!sets_.finish) return;
    for (const Path& path : finished) {
      const Position end = SymbolicRobot::positionOn(path);
      Piece arrived;
      solver_.assumeEqual(arrived, end.x, sets_.finish->x);
      solver_.assumeEqual(arrived, end.y, sets_.finish->y);
      for (const Piece& astray : solver_.cut(path.where, arrived.constraints()).outside) fatal.offer(astray);
    }
  }

  Pieces goalCells() {
    Pieces cells;
    for (const Piece& region : sets_.goal) {
      if (std::optional<Piece> part = solver_.intersect(sets_.family, region.constraints()))
        cells.push_back(std::move(*part));
    }
    return cells;
  }

  Pieces without(const Pieces& cells, const Pieces& removed) {
    Pieces rest;
    for (const Piece& piece : cells) append(rest, solver_.cut(piece, removed).outside);
    solver_.coalesce(rest);
    return rest;
  }

  /// A field with more wrong cells of one kind than the exam forgives.
  std::optional<Witness> fieldWithTooMany(const std::array<Pieces, 2>& wrongCells) {
    // An error that grows without end has a long even row of cells, which is far quicker to find than a count.
    SmallestField smallest(exploration_);
    for (const Pieces& cells : wrongCells) {
      for (const Piece& piece : cells) {
        for (const Piece& row : rowsIn(piece, kForgivenCells + 1)) smallest.offer(row);
      }
    }
    for (const Pieces& cells : wrongCells) {
      if (smallest.witness() || areSurelyFew(cells)) continue;
      const std::vector<Affine> cell{Affine::of(sets_.y), Affine::of(sets_.x)};
      smallest.offerRank(exploration_.exact.leastWithMoreThan(cells, sets_.order, cell, kForgivenCells));
    }
    return smallest.witness();
  }

  bool areSurelyFew(const Pieces& cells) {
    const auto isOneCell = [this](const Piece& piece) { return rowsIn(piece, 2).empty(); };
    return cells.size() <= std::size_t{kForgivenCells} && std::all_of(cells.begin(), cells.end(), isOneCell);
  }

  Pieces rowsIn(const Piece& cells, int length) { return progressionsIn(solver_, cells, {sets_.x, sets_.y}, length); }

  Exploration& exploration_;
  Solver& solver_;
  const TaskSets& sets_;
  Journal& journal_;
};

}  // namespace

Result examine(Exploration& exploration, const Paths& finished, bool partial) {
  return Examiner(exploration).examine(finished, partial);
}

}  // namespace kletka::proof
