#pragma once

#include <cstdint>
#include <vector>

namespace kletka::proof {

using Integer = std::int64_t;

/// Names an integer whose value is not known: an index into `Symbols`.
using Symbol = int;

/// No number in an expression is larger than this, so a sum of two cannot overflow.
inline constexpr Integer kLargestInteger = Integer{1} << 60;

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
/// `Abandoned`.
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

  /// This plus `other` times `scale`.
  Affine plus(const Affine& other, Integer scale) const;
  Affine& operator+=(Integer constant);
  Affine& operator*=(Integer scale);

  /// The greatest common divisor of the factors; 0 for a constant.
  Integer commonFactor() const;
  /// Divides by a common factor of the terms, rounding the constant down.
  void divideBy(Integer divisor);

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

}  // namespace kletka::proof
