#pragma once

#include <vector>

#include "verifier/proof/path.h"

namespace kletka::proof {

struct First {
  Piece where;
  Value value;  ///< Nothing where there is none.
};

/// For each point of `domain`, the least value of `symbol`, from 0 up, that gives a point of `pieces`.
/// The results do not overlap, and together cover `domain`.
std::vector<First> firstValues(Solver& solver, const Piece& domain, Pieces pieces, Symbol symbol);

}  // namespace kletka::proof
