#include "verifier/proof/sets/symbols.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace kletka::proof {
namespace {

/// The multiple of `divisor` nearest to `value`, as a count of divisors. A tie goes down.
Integer nearestMultiple(Integer value, Integer divisor) {
  return task::floorDivide(value + (divisor - 1) / 2, divisor);
}

}  // namespace

Symbol Symbols::fresh() {
  meanings_.emplace_back();
  return static_cast<Symbol>(meanings_.size()) - 1;
}

std::array<Affine, 2> Symbols::definitionOf(Symbol quotient) const {
  const Quotient& meaning = *quotientOf(quotient);
  const Affine remainder = meaning.dividend - Affine::of(quotient, meaning.divisor);
  return {remainder, below(remainder, meaning.divisor)};
}

Affine Symbols::divide(Affine dividend, Integer divisor) {
  const Integer common = std::gcd(dividend.commonFactor(), divisor);
  dividend.divideBy(common);
  divisor /= common;
  if (divisor == 1) return dividend;

  Affine whole(task::floorDivide(dividend.constant(), divisor));
  for (const Term& term : dividend.terms())
    whole = whole + Affine::of(term.symbol, nearestMultiple(term.factor, divisor));
  const Affine rest = dividend.plus(whole, -divisor);
  if (rest.terms().front().factor > 0) return whole + Affine::of(intern(rest, divisor));
  // Rounding down is rounding the opposite up. With one sign only, equal quotients get one symbol.
  return whole - Affine::of(intern(Affine(divisor - 1) - rest, divisor));
}

Symbol Symbols::intern(const Affine& dividend, Integer divisor) {
  budget_.spend(1 + quotients_.size() / 4);
  for (const Symbol known : quotients_) {
    const Quotient& meaning = *quotientOf(known);
    if (meaning.divisor == divisor && meaning.dividend == dividend) return known;
  }
  int depth = 1;
  for (const Term& term : dividend.terms()) {
    if (const Quotient* inner = quotientOf(term.symbol)) depth = std::max(depth, inner->depth + 1);
  }
  if (depth > kMaxQuotientDepth) throw Abandoned{{msg::kProofArithmetic}};
  const Symbol symbol = fresh();
  meanings_.back() = Quotient{dividend, divisor, depth};
  quotients_.push_back(symbol);
  return symbol;
}

bool Symbols::mentions(const Affine& expression, Symbol symbol) const {
  return expression.factorOf(symbol) != 0 || mentionsInQuotient(expression, symbol);
}

bool Symbols::mentionsInQuotient(const Affine& expression, Symbol symbol) const {
  budget_.spend(1);
  for (const Term& term : expression.terms()) {
    const Quotient* meaning = term.symbol > symbol ? quotientOf(term.symbol) : nullptr;
    if (meaning && mentions(meaning->dividend, symbol)) return true;
  }
  return false;
}

Affine Symbols::substitute(const Affine& expression, Symbol symbol, const Affine& value) {
  Affine result = expression;
  for (const Term& term : expression.terms()) {
    const Quotient* meaning = quotientOf(term.symbol);
    if (meaning ? !mentions(meaning->dividend, symbol) : term.symbol != symbol) continue;
    budget_.spend(8);
    const Affine replacement = meaning ? divide(substitute(meaning->dividend, symbol, value), meaning->divisor) : value;
    result = result.plus(replacement - Affine::of(term.symbol), term.factor);
  }
  return result;
}

const Term* Symbols::loneUnitQuotient(const Affine& expression) const {
  if (quotients_.empty()) return nullptr;
  const Term* found = nullptr;
  for (const Term& term : expression.terms()) {
    if (!quotientOf(term.symbol)) continue;
    if (found || std::abs(term.factor) != 1) return nullptr;
    found = &term;
  }
  return found;
}

Affine Symbols::tighten(Affine constraint) const {
  constraint.reduce();
  const Term* term = loneUnitQuotient(constraint);
  if (!term) return constraint;
  // With q = e / c rounded down: q + rest >= 0 means e + c * rest >= 0, and rest - q >= 0 means e < c * (rest + 1).
  const Quotient& meaning = *quotientOf(term->symbol);
  const Affine rest = constraint - Affine::of(term->symbol, term->factor);
  return tighten(term->factor > 0 ? meaning.dividend.plus(rest, meaning.divisor)
                                  : below(meaning.dividend, (rest + 1) * meaning.divisor));
}

}  // namespace kletka::proof
