#pragma once

#include <optional>
#include <utility>

#include "interpreter/syntax/operators.h"
#include "verifier/proof/exploration.h"

namespace kletka::proof {

/// Operations on the цел operands at the top of the paths' stacks. Each replaces its operands by its result.
class Calculator {
 public:
  /// `nonLinear` is the reason to give for what cannot be followed.
  Calculator(Exploration& exploration, Diagnostic nonLinear)
      : exploration_(exploration), solver_(exploration.solver), nonLinear_(std::move(nonLinear)) {}

  /// +, -, * or **.
  Paths apply(Operator op, Paths paths);
  Paths negate(Paths paths);
  Paths magnitude(Paths paths);
  Paths minimum(Paths paths) { return choose(Operator::LessOrEqual, std::move(paths)); }
  Paths maximum(Paths paths) { return choose(Operator::GreaterOrEqual, std::move(paths)); }
  Paths quotient(Paths paths) { return divide(std::move(paths), false); }
  Paths remainder(Paths paths) { return divide(std::move(paths), true); }

 private:
  std::optional<Affine> combine(Operator op, const Piece& where, const Affine& left, const Affine& right);
  Paths choose(Operator prefersFirst, Paths paths);
  Paths divide(Paths paths, bool wantsRemainder);
  Paths watchOverflow(Paths paths);

  Exploration& exploration_;
  Solver& solver_;
  Diagnostic nonLinear_;
};

/// Cuts `path` by whether `difference op 0` holds, and adds the parts to `branches`.
void branchOnSign(Solver& solver, Path path, Operator op, const Affine& difference, Branches& branches);

}  // namespace kletka::proof
