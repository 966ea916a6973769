#pragma once

#include "verifier/proof/exploration.h"
#include "verifier/proof/prover.h"

namespace kletka::proof {

/// Holds what the runs did against the goal, and gives the exam's points. `finished` are the runs that ended normally;
/// the journal has all the others. With `partial` false, no wrong answer earns 1 point.
Result examine(Exploration& exploration, const Paths& finished, bool partial);

}  // namespace kletka::proof
