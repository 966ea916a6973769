#include "verifier/proof/sets/affine.h"

#include <algorithm>
#include <numeric>

#include "verifier/proof/sets/budget.h"

namespace kletka::proof {
namespace {

[[noreturn]] void abandonForSize() { throw Abandoned{{msg::kProofArithmetic}}; }

Integer inRange(Integer value) {
  if (value > kLargestInteger || value < -kLargestInteger) abandonForSize();
  return value;
}

Integer exactProduct(Integer left, Integer right) {
  Integer product = 0;
  if (__builtin_mul_overflow(left, right, &product)) abandonForSize();
  return inRange(product);
}

}  // namespace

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

bool haveSameTerms(const Affine& left, const Affine& right, Integer sign) {
  return std::equal(
      left.terms().begin(), left.terms().end(), right.terms().begin(), right.terms().end(),
      [sign](Term one, Term other) { return one.symbol == other.symbol && one.factor == sign * other.factor; });
}

}  // namespace kletka::proof
