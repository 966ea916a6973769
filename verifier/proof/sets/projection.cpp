#include "verifier/proof/sets/projection.h"

#include <cstddef>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace kletka::proof {
namespace {

/// The step of `symbol` over which some innermost quotient that mentions it changes evenly; 1 if none mentions it.
Integer periodIn(const Symbols& symbols, const Affine& expression, Symbol symbol) {
  for (const Term& term : expression.terms()) {
    const Quotient* meaning = symbols.quotientOf(term.symbol);
    if (!meaning || !symbols.mentions(meaning->dividend, symbol)) continue;
    const Integer inner = periodIn(symbols, meaning->dividend, symbol);
    return inner > 1 ? inner : meaning->divisor / std::gcd(meaning->divisor, meaning->dividend.factorOf(symbol));
  }
  return 1;
}

Lane sortIntoBounds(const Piece& piece, Symbol symbol, Lane lane) {
  for (const Affine& constraint : piece.constraints()) {
    const Integer factor = constraint.factorOf(symbol);
    if (factor == 0) {
      lane.guard.add(constraint);
    } else {
      (factor > 0 ? lane.lower : lane.upper).push_back(boundOn(symbol, constraint));
    }
  }
  return lane;
}

/// In `piece`, the symbol stands for the t of `stride * t + residue`.
void collectLanes(Solver& solver, const Piece& piece, Symbol symbol, Integer stride, Integer residue,
                  std::vector<Lane>& lanes) {
  for (const Affine& constraint : piece.constraints()) {
    const Integer period = periodIn(solver.symbols(), constraint, symbol);
    if (period == 1) continue;
    if (period > kMaxStride / stride) throw Abandoned{{msg::kProofArithmetic}};
    for (Integer phase = 0; phase < period; ++phase) {
      const Piece part = solver.substitute(piece, symbol, Affine::of(symbol, period) + phase);
      if (solver.mayHavePoints(part))
        collectLanes(solver, part, symbol, stride * period, residue + stride * phase, lanes);
    }
    return;
  }
  solver.budget().spend(4 * piece.constraints().size());
  lanes.push_back(sortIntoBounds(piece, symbol, {stride, residue}));
}

/// The value that an equation of `piece` gives to `symbol`, if one does so without dividing.
std::optional<Affine> solvedFor(const Symbols& symbols, const Piece& piece, Symbol symbol) {
  for (const Affine& constraint : piece.constraints()) {
    if (constraint.factorOf(symbol) != 1 || symbols.mentionsInQuotient(constraint, symbol)) continue;
    if (piece.glanceAt(constraint * -1) == Piece::Glance::Holds) return Affine::of(symbol) - constraint;
  }
  return std::nullopt;
}

/// Holds exactly where a whole number lies between the two bounds.
Affine leaveRoom(Symbols& symbols, const Bound& lower, const Bound& upper) {
  if (lower.factor == 1 || upper.factor == 1) return roomBetween(lower, upper);
  return atLeast(symbols.divide(upper.value, upper.factor) * lower.factor, lower.value);
}

}  // namespace

std::vector<Lane> lanesOf(Solver& solver, const Piece& piece, Symbol symbol) {
  std::vector<Lane> lanes;
  collectLanes(solver, piece, symbol, 1, 0, lanes);
  return lanes;
}

Pieces projectOut(Solver& solver, const Piece& piece, Symbol symbol) {
  if (const std::optional<Affine> value = solvedFor(solver.symbols(), piece, symbol)) {
    return {solver.substitute(piece, symbol, *value)};
  }
  Pieces shadows;
  for (Lane& lane : lanesOf(solver, piece, symbol)) {
    for (const Bound& lower : lane.lower) {
      for (const Bound& upper : lane.upper) {
        Affine room = leaveRoom(solver.symbols(), lower, upper);
        if (!solver.implies(lane.guard, room)) solver.assume(lane.guard, std::move(room));
      }
    }
    shadows.push_back(std::move(lane.guard));
  }
  return shadows;
}

Pieces projectOut(Solver& solver, const Pieces& pieces, Symbol symbol) {
  Pieces shadows;
  for (const Piece& piece : pieces) append(shadows, projectOut(solver, piece, symbol));
  return shadows;
}

Pieces progressionsIn(Solver& solver, const Piece& piece, const std::vector<Symbol>& moving, int length) {
  Symbols& symbols = solver.symbols();
  std::map<Symbol, Symbol> gaps;
  for (const Symbol symbol : moving) gaps[symbol] = symbols.fresh();

  // With a gap for each quotient too, all constraints are linear: holding at both ends, they hold in between.
  Piece both = piece;
  std::vector<Affine> constraints = piece.constraints();
  for (std::size_t index = 0; index < constraints.size(); ++index) {
    const Affine atFirst = constraints[index];
    Affine atLast = atFirst;
    for (const Term& term : atFirst.terms()) {
      if (symbols.quotientOf(term.symbol) && !gaps.contains(term.symbol)) {
        gaps[term.symbol] = symbols.fresh();
        for (const Affine& defining : symbols.definitionOf(term.symbol)) constraints.push_back(defining);
      }
      const auto gap = gaps.find(term.symbol);
      if (gap != gaps.end()) atLast = atLast.plus(Affine::of(gap->second, term.factor), length - 1);
    }
    solver.assume(both, std::move(atLast));
  }

  // A progression read backwards is one too, so some gap may be taken as positive.
  Pieces starts;
  for (const Symbol symbol : moving) {
    const Affine advances = above(Affine::of(gaps[symbol]), 0);
    if (std::optional<Piece> start = solver.intersect(both, {&advances, 1})) starts.push_back(std::move(*start));
  }
  return starts;
}

}  // namespace kletka::proof
