#include "verifier/task/affine.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kletka::task {
namespace {

Integer inRange(Integer value) {
  if (value > kLargestInteger || value < -kLargestInteger) throw Overflow{};
  return value;
}

Integer exactProduct(Integer left, Integer right) {
  Integer product = 0;
  if (__builtin_mul_overflow(left, right, &product)) throw Overflow{};
  return inRange(product);
}

}  // namespace

Integer cappedSum(Integer left, Integer right) {
  Integer sum = 0;
  if (__builtin_add_overflow(left, right, &sum)) return left < 0 ? -kHuge : kHuge;
  return std::clamp(sum, -kHuge, kHuge);
}

Integer cappedProduct(Integer left, Integer right) {
  Integer product = 0;
  if (__builtin_mul_overflow(left, right, &product)) return (left < 0) == (right < 0) ? kHuge : -kHuge;
  return std::clamp(product, -kHuge, kHuge);
}

Affine::Affine(Integer constant) : constant_(inRange(constant)) {}

Affine Affine::of(Symbol symbol, Integer factor) {
  Affine result;
  if (factor != 0) result.terms_.push_back({symbol, inRange(factor)});
  return result;
}

Integer Affine::factorOf(Symbol symbol) const {
  for (const Term& term : terms_) {
    if (term.symbol == symbol) return term.factor;
  }
  return 0;
}

Integer Affine::at(std::span<const Integer> values) const {
  Integer sum = constant_;
  for (const Term& term : terms_) {
    const auto index = static_cast<std::size_t>(term.symbol);
    if (index < values.size()) sum = cappedSum(sum, cappedProduct(term.factor, values[index]));
  }
  return sum;
}

Affine Affine::plus(const Affine& other, Integer scale) const {
  Affine sum(constant_ + exactProduct(other.constant_, scale));
  sum.terms_.reserve(terms_.size() + other.terms_.size());
  auto own = terms_.begin();
  for (const Term& term : other.terms_) {
    while (own != terms_.end() && own->symbol < term.symbol) sum.terms_.push_back(*own++);
    Integer factor = exactProduct(term.factor, scale);
    if (own != terms_.end() && own->symbol == term.symbol) factor = inRange(factor + (own++)->factor);
    if (factor != 0) sum.terms_.push_back({term.symbol, factor});
  }
  while (own != terms_.end()) sum.terms_.push_back(*own++);
  return sum;
}

Affine& Affine::operator+=(Integer constant) {
  constant_ = inRange(constant_ + inRange(constant));
  return *this;
}

Affine& Affine::operator*=(Integer scale) {
  if (scale == 0) terms_.clear();
  for (Term& term : terms_) term.factor = exactProduct(term.factor, scale);
  constant_ = exactProduct(constant_, scale);
  return *this;
}

Integer Affine::commonFactor() const {
  Integer common = 0;
  for (const Term& term : terms_) {
    if (term.factor == 1 || term.factor == -1) return 1;
    common = std::gcd(common, term.factor);
  }
  return common;
}

void Affine::divideBy(Integer divisor) {
  for (Term& term : terms_) term.factor /= divisor;
  constant_ = floorDivide(constant_, divisor);
}

void Affine::reduce() {
  if (const Integer common = commonFactor(); common > 1) divideBy(common);
}

Bound boundOn(Symbol symbol, const Affine& constraint) {
  const Integer factor = constraint.factorOf(symbol);
  const Affine rest = constraint - Affine::of(symbol, factor);
  return factor > 0 ? Bound{factor, -rest} : Bound{-factor, rest};
}

Affine roomBetween(const Bound& lower, const Bound& upper) {
  const Integer common = std::gcd(lower.factor, upper.factor);
  return atLeast(upper.value * (lower.factor / common), lower.value * (upper.factor / common));
}

bool haveSameTerms(const Affine& left, const Affine& right, Integer sign) {
  return std::equal(
      left.terms().begin(), left.terms().end(), right.terms().begin(), right.terms().end(),
      [sign](Term one, Term other) { return one.symbol == other.symbol && one.factor == sign * other.factor; });
}

Piece::Glance Piece::glanceAt(const Affine& constraint) const {
  if (constraint.isConstant()) return constraint.constant() >= 0 ? Glance::Holds : Glance::Fails;
  for (const Affine& own : constraints_) {
    if (own.constant() <= constraint.constant() && haveSameTerms(own, constraint, 1)) return Glance::Holds;
    if (own.constant() + constraint.constant() < 0 && haveSameTerms(own, constraint, -1)) return Glance::Fails;
  }
  return Glance::Unclear;
}

void Piece::add(Affine constraint) {
  if (constraint.isConstant() && constraint.constant() >= 0) return;
  for (Affine& own : constraints_) {
    if (!haveSameTerms(own, constraint, 1)) continue;
    if (constraint.constant() < own.constant()) own = std::move(constraint);
    return;
  }
  constraints_.push_back(std::move(constraint));
}

}  // namespace kletka::task
