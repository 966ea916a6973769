#pragma once

#include <functional>

#include "verifier/proof/exploration.h"

namespace kletka::proof {

/// The runs after one pass of a loop, its tests included.
struct Passed {
  Paths again;  ///< Back at the top.
  Paths left;
};

using Pass = std::function<Passed(Paths)>;

/// The most single passes of one loop, not counting those leapt over. A loop that needs more has no short cycle.
inline constexpr int kMaxSinglePasses = 64;

/// Takes `paths` through a loop by passes and leaps, and returns the runs that leave it. Those that never do go to the
/// journal. `irregular` is the reason to give if some runs do neither; its line is the loop's.
Paths runLoop(Exploration& exploration, const Pass& pass, Paths paths, const Diagnostic& irregular);

}  // namespace kletka::proof
