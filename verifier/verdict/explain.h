#pragma once

#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/traits.h"
#include "verifier/verdict/verdict.h"

namespace kletka::verify {

/// Watches the failing run once more and sharpens `failure.explanation`: which line painted the extra cell, whether
/// the Robot passed through the missed one, what the endless loop is waiting for.
void explain(Failure& failure, const Task& task, const Compilation& compilation, const Traits& traits);

}  // namespace kletka::verify
