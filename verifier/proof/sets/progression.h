#pragma once

#include <vector>

#include "verifier/proof/sets/solver.h"

namespace kletka::proof {

/// The first points of the progressions of `length` different, evenly spaced points that lie in `piece` and differ in
/// the `moving` symbols only. The results mention new symbols too.
///
/// Every progression that it describes is real. It describes at least those along which the quotients of `piece` are
/// evenly spaced too: so all of length 2, and some of any length if the points are unboundedly many.
Pieces progressionsIn(Solver& solver, const Piece& piece, const std::vector<Symbol>& moving, int length);

}  // namespace kletka::proof
