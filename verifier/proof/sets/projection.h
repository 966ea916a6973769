#pragma once

#include <vector>

#include "verifier/proof/sets/solver.h"

// Solving a piece for one of its free symbols.
namespace kletka::proof {

/// The most residue classes that a symbol is split into to get it out of quotients.
inline constexpr Integer kMaxStride = 120;

/// `factor * symbol` is at least, or at most, `value`. The factor is positive.
struct Bound {
  Integer factor = 1;
  Affine value;
};

/// The points where the symbol is `stride * t + residue`, for a whole t within all the bounds, and `guard` holds.
/// Nothing in it mentions the symbol.
struct Lane {
  Integer stride = 1;
  Integer residue = 0;
  Piece guard{};
  std::vector<Bound> lower{};
  std::vector<Bound> upper{};
};

/// Lanes that together are exactly `piece`.
std::vector<Lane> lanesOf(Solver& solver, const Piece& piece, Symbol symbol);

/// The values of the other symbols for which some value of `symbol` gives a point of `piece`.
Pieces projectOut(Solver& solver, const Piece& piece, Symbol symbol);
Pieces projectOut(Solver& solver, const Pieces& pieces, Symbol symbol);

}  // namespace kletka::proof
