#pragma once

#include <optional>

#include "checker/task/instance.h"
#include "checker/verify/verdict.h"
#include "interpreter/vm/outcome.h"
#include "world/field.h"

namespace kletka::verify {

/// Judges one run against the goal: nothing if it is right. `end` is the instance's field as the run left it. A run
/// that ended at a limit cannot be judged and must not be given.
std::optional<Failure> assessRun(const task::Instance& instance, const Field& end, const Outcome& outcome);

/// The failure of a run that was stopped at `end`, in a loop that is known never to finish.
Failure endlessFailure(const task::Instance& instance, const Field& end, Span loop);

/// Adds what went wrong to a scene of the field as the run left it.
void markFailure(Scene& scene, const Failure& failure);

}  // namespace kletka::verify
