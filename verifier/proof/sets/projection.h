#pragma once

#include <vector>

#include "verifier/proof/sets/solver.h"

// Solving a piece for some of its free symbols.
namespace kletka::proof {

/// The most residue classes that a symbol is split into to get it out of quotients.
inline constexpr Integer kMaxStride = 120;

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

/// The first points of the progressions of `length` different, evenly spaced points that lie in `piece` and differ in
/// the `moving` symbols only. The results mention new symbols too.
///
/// Every progression that it describes is real. It describes at least those along which the quotients of `piece` are
/// evenly spaced too: so all of length 2, and some of any length if the points are unboundedly many.
Pieces progressionsIn(Solver& solver, const Piece& piece, const std::vector<Symbol>& moving, int length);

}  // namespace kletka::proof
