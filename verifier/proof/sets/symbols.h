#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "verifier/proof/sets/budget.h"
#include "verifier/task/affine.h"

namespace kletka::proof {

using task::Affine;
using task::Bound;
using task::Integer;
using task::Piece;
using task::Symbol;
using task::Term;

/// The deepest nesting of quotients. It bounds the recursion of everything that looks inside one.
inline constexpr int kMaxQuotientDepth = 6;

/// `dividend / divisor`, rounded down.
struct Quotient {
  Affine dividend;
  Integer divisor = 1;
  int depth = 1;
};

/// The symbols of one proof. A symbol is either free or stands for a quotient of earlier ones. A quotient has one
/// value wherever the free symbols have theirs, so a constraint that mentions it is negated like any other.
class Symbols {
 public:
  explicit Symbols(Budget& budget) : budget_(budget) {}

  Symbol fresh();
  std::size_t size() const { return meanings_.size(); }

  /// Null for a free symbol. It stays valid as long as the table does.
  const Quotient* quotientOf(Symbol symbol) const {
    const std::optional<Quotient>& meaning = meanings_[symbol];
    return meaning ? &*meaning : nullptr;
  }

  /// The two constraints that fix the value of a quotient.
  std::array<Affine, 2> definitionOf(Symbol quotient) const;

  /// `dividend / divisor` rounded down, for a positive divisor. Whole multiples of the divisor are taken out of the
  /// quotient, so that (n + 2k) / 2 becomes n / 2 + k.
  Affine divide(Affine dividend, Integer divisor);

  /// Whether the free `symbol` occurs in `expression`, inside quotients too.
  bool mentions(const Affine& expression, Symbol symbol) const;
  bool mentionsInQuotient(const Affine& expression, Symbol symbol) const;

  /// `expression` with `value` in place of the free `symbol`, inside quotients too.
  Affine substitute(const Affine& expression, Symbol symbol, const Affine& value);

  /// The plainest constraint that holds at the same integer points.
  Affine tighten(Affine constraint) const;

 private:
  Symbol intern(const Affine& dividend, Integer divisor);
  const Term* loneUnitQuotient(const Affine& expression) const;

  Budget& budget_;
  std::deque<std::optional<Quotient>> meanings_;
  std::vector<Symbol> quotients_;
};

}  // namespace kletka::proof
