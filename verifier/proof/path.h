#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "verifier/proof/sets/solver.h"

namespace kletka::proof {

/// What a variable holds; nothing if it is unset. A лог is 0 or 1.
using Value = std::optional<Affine>;

/// The runs on many fields at once: for each point of `where`, the run is here, holding `values`.
/// The paths that reach one place of the program do not overlap, and have equally many values.
struct Path {
  Piece where;
  /// A stack: the Robot, the variables of the active algorithms, the loops' hidden counters, operands.
  std::vector<Value> values;
  /// Finds the earlier visits of this path to the top of the innermost loop. Only guesses depend on it.
  std::size_t lastVisit = 0;

  /// The operand `depth` places below the top of the stack.
  Affine& operand(std::size_t depth = 0) { return *values[values.size() - 1 - depth]; }
  Affine pop();
};

using Paths = std::vector<Path>;

struct Branches {
  Paths yes;
  Paths no;

  Branches swapped() && { return {std::move(no), std::move(yes)}; }
};

/// Cuts `path` by where all `constraints` hold, and adds the parts to `branches`.
void branch(Solver& solver, Path path, std::span<const Affine> constraints, Branches& branches);
Branches branch(Solver& solver, Path path, const Affine& constraint);

/// Rewrites the same runs with fewer paths.
void merge(Solver& solver, Paths& paths);

/// Leaves each path its first `count` values, or adds unset ones to make that many.
void resizeStacks(Paths& paths, std::size_t count);

struct First {
  Piece where;
  Value value;  ///< Nothing where there is none.
};

/// For each point of `domain`, the least value of `symbol`, from 0 up, that gives a point of `pieces`.
/// The results do not overlap, and together cover `domain`.
std::vector<First> firstValues(Solver& solver, const Piece& domain, Pieces pieces, Symbol symbol);

}  // namespace kletka::proof
