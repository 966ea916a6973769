#pragma once

#include <cstdint>
#include <span>
#include <vector>

// The linear algebra of task files and of the prover.
namespace kletka::task {

using Integer = std::int64_t;

/// Names an integer whose value is not known: an unknown of a task, or an entry of the prover's `Symbols`.
using Symbol = int;

/// No number in an expression is larger than this, so a sum of two cannot overflow.
inline constexpr Integer kLargestInteger = Integer{1} << 60;

/// Thrown where a number in an expression would pass `kLargestInteger`.
struct Overflow {};

/// Sizes and coordinates stop here instead of overflowing. Nothing that large is ever a field.
inline constexpr Integer kHuge = Integer{1} << 61;

/// Sum and product that stop at ±kHuge.
Integer cappedSum(Integer left, Integer right);
Integer cappedProduct(Integer left, Integer right);

/// Rounds towards minus infinity. `divisor` is positive.
constexpr Integer floorDivide(Integer dividend, Integer divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

struct Term {
  Symbol symbol = 0;
  Integer factor = 0;

  bool operator==(const Term&) const = default;
};

/// A constant plus a sum of symbols with whole factors. Arithmetic is exact: past `kLargestInteger` it throws
/// `Overflow`.
class Affine {
 public:
  Affine() = default;
  Affine(Integer constant);
  static Affine of(Symbol symbol, Integer factor = 1);

  /// Sorted by symbol; no factor is 0.
  const std::vector<Term>& terms() const { return terms_; }
  Integer constant() const { return constant_; }
  bool isConstant() const { return terms_.empty(); }
  Integer factorOf(Symbol symbol) const;

  /// The value, stopped at ±kHuge, where symbol number i is `values[i]` and all other symbols are 0.
  Integer at(std::span<const Integer> values) const;

  /// This plus `other` times `scale`.
  Affine plus(const Affine& other, Integer scale) const;
  Affine& operator+=(Integer constant);
  Affine& operator*=(Integer scale);

  /// The greatest common divisor of the factors; 0 for a constant.
  Integer commonFactor() const;
  /// Divides by a common factor of the terms, rounding the constant down.
  void divideBy(Integer divisor);
  /// Makes a constraint's factors as small as they can be. It holds at the same integer points as before.
  void reduce();

  bool operator==(const Affine&) const = default;

 private:
  std::vector<Term> terms_;
  Integer constant_ = 0;
};

inline Affine operator+(const Affine& left, const Affine& right) { return left.plus(right, 1); }
inline Affine operator-(const Affine& left, const Affine& right) { return left.plus(right, -1); }

inline Affine operator*(Affine value, Integer scale) {
  value *= scale;
  return value;
}

inline Affine operator-(const Affine& value) { return value * -1; }

// A constraint is an expression that must be at least 0.

inline Affine atLeast(const Affine& value, const Affine& bound) { return value - bound; }
inline Affine atMost(const Affine& value, const Affine& bound) { return bound - value; }

/// The constraint that holds exactly where `constraint` does not.
inline Affine negated(Affine constraint) {
  constraint *= -1;
  constraint += -1;
  return constraint;
}

inline Affine below(const Affine& value, const Affine& bound) { return negated(atLeast(value, bound)); }
inline Affine above(const Affine& value, const Affine& bound) { return negated(atMost(value, bound)); }

/// Whether the terms of `left` are those of `right` times `sign`, which is 1 or -1.
bool haveSameTerms(const Affine& left, const Affine& right, Integer sign);

/// `factor * symbol` is at least, or at most, `value`. The factor is positive.
struct Bound {
  Integer factor = 1;
  Affine value;
};

/// What `constraint`, which mentions `symbol`, says of it: a lower bound if its factor there is positive.
Bound boundOn(Symbol symbol, const Affine& constraint);

/// The step of Fourier-Motzkin elimination: the constraint that holds where some fraction lies between the bounds. If
/// either has the factor 1, a whole number does too.
Affine roomBetween(const Bound& lower, const Bound& upper);

/// The integer values of the free symbols at which all its constraints hold. With none, it is everything.
class Piece {
 public:
  enum class Glance : std::uint8_t { Holds, Fails, Unclear };

  const std::vector<Affine>& constraints() const { return constraints_; }

  /// Whether `constraint` holds throughout or nowhere, as far as the constraints parallel to it tell.
  Glance glanceAt(const Affine& constraint) const;

  /// Keeps only the points where `constraint` holds.
  void add(Affine constraint);

 private:
  std::vector<Affine> constraints_;
};

}  // namespace kletka::task
