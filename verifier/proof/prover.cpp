#include "verifier/proof/prover.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "verifier/proof/follower.h"
#include "verifier/proof/sets/projection.h"
#include "verifier/proof/symbolic_robot.h"
#include "verifier/task/layout_builder.h"

namespace kletka::proof {
namespace {

/// Keeps the smallest of the fields that it is offered; of equal ones, the first.
class SmallestField {
 public:
  explicit SmallestField(Exploration& exploration) : exploration_(exploration) {}

  void offer(const Piece& fields, int endlessLine = 0) {
    const std::vector<Affine>& order = exploration_.sets.order;
    std::vector<Affine> notLarger;
    if (witness_) notLarger.push_back(atMost(order.front(), task::sizeOf(witness_->field.code())));
    Solver& solver = exploration_.solver;
    const std::optional<Piece> candidates = solver.intersect(fields, notLarger);
    if (!candidates || !solver.mayHavePoints(*candidates)) return;
    offerRank(exploration_.exact.least(*candidates, order), endlessLine);
  }

  /// `rank` holds the values of `TaskSets::order`.
  void offerRank(const std::optional<std::vector<Integer>>& rank, int endlessLine = 0) {
    if (!rank) return;
    task::Values values(rank->begin() + 1, rank->end());
    if (!witness_ || task::isSmaller(values, witness_->field.code()))
      witness_ = Witness{FieldId(std::move(values)), endlessLine};
  }

  const std::optional<Witness>& witness() const { return witness_; }

 private:
  Exploration& exploration_;
  std::optional<Witness> witness_;
};

/// Holds what the runs did against the goal, and gives the exam's points.
class Examiner {
 public:
  explicit Examiner(Exploration& exploration)
      : exploration_(exploration),
        solver_(exploration.solver),
        sets_(exploration.sets),
        journal_(exploration.journal()) {}

  /// `finished` are the runs that ended normally; the journal has all the others.
  Result examine(const Paths& finished, bool partial) {
    SmallestField failing(exploration_);
    offerFatalFields(finished, failing);
    const std::optional<Witness> fatal = failing.witness();

    // The extra and missed cells also cover fields whose runs failed half way. That does no harm: those fields have
    // been offered already.
    solver_.coalesce(journal_.painted);
    std::array<Pieces, 2> wrongCells;
    if (!sets_.paintIsFree)
      wrongCells = {without(journal_.painted, sets_.goal), without(goalCells(), journal_.painted)};
    if (!sets_.paintedAtStart.empty()) {
      for (Pieces& cells : wrongCells) cells = without(cells, sets_.paintedAtStart);
    }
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
    } catch (const task::Overflow&) {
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
    for (Path path : finished) {
      if (sets_.finish) {
        for (const Path& astray : SymbolicRobot(exploration_).standsIn(path, *sets_.finish).no)
          fatal.offer(astray.where);
      }
      if (!sets_.output) continue;
      const Value& printed = SymbolicRobot::printedOn(path);
      const Affine error = printed ? *printed - *sets_.output : Affine(1);
      Branches isWrong;
      branchOnSign(solver_, std::move(path), Operator::NotEqual, error, isWrong);
      for (const Path& wrong : isWrong.yes) fatal.offer(wrong.where);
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

Paths followAllRuns(const checked::Program& program, Exploration& exploration) {
  PathFollower follower(program, exploration);
  try {
    return follower.run();
  } catch (const Abandoned& abandoned) {
    if (abandoned.reason.span.line != 0) throw;
    throw Abandoned{follower.here(abandoned.reason.message)};
  } catch (const task::Overflow&) {
    throw Abandoned{follower.here(msg::kProofArithmetic)};
  }
}

}  // namespace

Result prove(const checked::Program& program, const task::LinearFamily& family, bool partialCredit,
             std::int64_t budget) {
  if (task::goalNeedsReadings(family.layout())) return NoProof{{msg::kProofReadings}};
  try {
    Exploration exploration(family, budget);
    const Paths finished = followAllRuns(program, exploration);
    return Examiner(exploration).examine(finished, partialCredit);
  } catch (const Abandoned& abandoned) {
    return NoProof{abandoned.reason};
  } catch (const task::Overflow&) {
    return NoProof{{msg::kProofArithmetic}};
  }
}

}  // namespace kletka::proof
