#include "verifier/proof/calculator.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace kletka::proof {
namespace {

constexpr Integer kLeastInt = std::numeric_limits<std::int32_t>::min();
constexpr Integer kGreatestInt = std::numeric_limits<std::int32_t>::max();

/// Gives nothing where the operation fails at run time, or is too rare in answers to be worth following.
std::optional<Affine> smallPower(std::optional<Integer> base, std::optional<Integer> exponent) {
  if (!base || !exponent || *exponent < 0 || *exponent > 31) return std::nullopt;
  Affine power(1);
  for (Integer done = 0; done < *exponent; ++done) power *= *base;
  return power;
}

}  // namespace

void branchOnSign(Solver& solver, Path path, Operator op, const Affine& difference, Branches& branches) {
  const bool isEquation = op == Operator::Equal || op == Operator::NotEqual;
  std::vector<Affine> constraints;
  if (isEquation || op == Operator::GreaterOrEqual || op == Operator::Less)
    constraints.push_back(atLeast(difference, 0));
  if (isEquation || op == Operator::LessOrEqual || op == Operator::Greater)
    constraints.push_back(atMost(difference, 0));

  Branches parts;
  branch(solver, std::move(path), constraints, parts);
  if (op == Operator::NotEqual || op == Operator::Less || op == Operator::Greater) parts.yes.swap(parts.no);
  append(branches.yes, std::move(parts.yes));
  append(branches.no, std::move(parts.no));
}

Paths Calculator::apply(Operator op, Paths paths) {
  for (Path& path : std::exchange(paths, {})) {
    const Affine right = path.pop();
    if (std::optional<Affine> result = combine(op, path.where, path.operand(), right)) {
      path.operand() = std::move(*result);
      paths.push_back(std::move(path));
    } else {
      exploration_.giveUp(path, nonLinear_);
    }
  }
  return watchOverflow(std::move(paths));
}

std::optional<Affine> Calculator::combine(Operator op, const Piece& where, const Affine& left, const Affine& right) {
  if (op == Operator::Add) return left + right;
  if (op == Operator::Subtract) return left - right;
  if (op == Operator::Power) return smallPower(solver_.valueOf(where, left), solver_.valueOf(where, right));
  if (left.isConstant()) return right * left.constant();
  if (const std::optional<Integer> scale = solver_.valueOf(where, right)) return left * *scale;
  if (const std::optional<Integer> scale = solver_.valueOf(where, left)) return right * *scale;
  return std::nullopt;
}

Paths Calculator::negate(Paths paths) {
  for (Path& path : paths) path.operand() *= -1;
  return watchOverflow(std::move(paths));
}

Paths Calculator::magnitude(Paths paths) {
  for (Path& path : paths) path.values.emplace_back(path.operand() * -1);
  return watchOverflow(maximum(std::move(paths)));
}

Paths Calculator::choose(Operator prefersFirst, Paths paths) {
  Branches first;
  for (Path& path : paths) {
    const Affine difference = path.operand(1) - path.operand();
    branchOnSign(solver_, std::move(path), prefersFirst, difference, first);
  }
  for (Path& path : first.no) path.operand(1) = path.operand();
  append(first.yes, std::move(first.no));
  for (Path& path : first.yes) path.pop();
  merge(solver_, first.yes);
  return std::move(first.yes);
}

Paths Calculator::divide(Paths paths, bool wantsRemainder) {
  Branches positive;
  for (Path& path : std::exchange(paths, {})) {
    const Affine divisor = path.operand();
    branchOnSign(solver_, std::move(path), Operator::Greater, divisor, positive);
  }
  exploration_.fail(std::move(positive.no));
  for (Path& path : positive.yes) {
    const std::optional<Integer> divisor = solver_.valueOf(path.where, path.pop());
    if (!divisor || *divisor < 1) {
      exploration_.giveUp(path, nonLinear_);
      continue;
    }
    const Affine quotient = solver_.symbols().divide(path.operand(), *divisor);
    path.operand() = wantsRemainder ? path.operand().plus(quotient, -*divisor) : quotient;
    paths.push_back(std::move(path));
  }
  return paths;
}

/// A constant result that does not fit a цел is a fault. For any other, the journal gets the fields where it does not.
Paths Calculator::watchOverflow(Paths paths) {
  Paths overflowed;
  for (Path& path : std::exchange(paths, {})) {
    const Affine& value = path.operand();
    const bool isOutOfRange = value.isConstant() && (value.constant() < kLeastInt || value.constant() > kGreatestInt);
    if (!value.isConstant()) {
      for (const Affine& excess : {below(value, kLeastInt), above(value, kGreatestInt)}) {
        std::optional<Piece> where = solver_.intersect(path.where, {&excess, 1});
        if (where) exploration_.record(&Journal::overflows, std::move(*where));
      }
    }
    (isOutOfRange ? overflowed : paths).push_back(std::move(path));
  }
  exploration_.fail(std::move(overflowed));
  return paths;
}

}  // namespace kletka::proof
