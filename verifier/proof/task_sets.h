#pragma once

#include <array>
#include <optional>
#include <vector>

#include "verifier/proof/sets/solver.h"
#include "verifier/task/linear_family.h"

namespace kletka::proof {

/// A cell whose place depends on the unknowns.
struct Position {
  Affine x;
  Affine y;
};

/// A task as sets of integer points. A set of cells mentions the symbols `x` and `y` besides the unknowns.
struct TaskSets {
  TaskSets(Solver& solver, const task::LinearFamily& fields);

  /// The constraints under which the cell `at` lies in `cells`; nothing if it plainly never does.
  std::optional<std::vector<Affine>> conditionFor(Solver& solver, const Piece& cells, const Position& at) const;

  Symbol x;
  Symbol y;
  std::vector<Symbol> unknowns;
  Piece family;
  /// The fields on which an overflow counts as a fault.
  Piece modestFields;
  /// What isl minimises to find the first field by `task::isSmaller`: its size, then the unknowns.
  std::vector<Affine> order;

  Position start;
  std::array<Pieces, 4> walled;  ///< For each side, the cells that have a wall there.
  Pieces paintedAtStart;
  Pieces goal;
  bool paintIsFree = false;
  std::optional<Pieces> finish;  ///< The cells in which the Robot may stop.
  std::optional<Affine> output;
};

}  // namespace kletka::proof
