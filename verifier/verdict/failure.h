#pragma once

#include <cstdint>
#include <optional>

#include "interpreter/compile.h"
#include "interpreter/vm/outcome.h"
#include "verifier/task/instance.h"
#include "verifier/task/task.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/traits.h"
#include "verifier/verdict/verdict.h"
#include "world/field.h"

// From a wrong run to a Failure: what went wrong, in words for the pupil.
namespace kletka::verify {

/// Past this many painted cells, those far from the task's drawing are counted but neither listed nor drawn: scattered
/// paint takes ten times the memory as rectangles that it does on the field.
inline constexpr std::int64_t kMaxTracedPaint = 200'000;

/// Judges one run against the goal: nothing if it is right. `end` is the instance's field as the run left it. A run
/// that ended at a limit cannot be judged and must not be given. `printed` matters if the goal has an output.
std::optional<Failure> findFailure(const task::Instance& instance, const Field& end, const Outcome& outcome,
                                   const Printout& printed = {});

/// The failure of a run that was stopped at `end`, in a loop that is known never to finish.
Failure endlessFailure(const task::Instance& instance, const Field& end, Span loop);

/// Adds what went wrong to a scene of the field as the run left it.
void markFailure(Scene& scene, const Failure& failure);

/// Watches the failing run once more and sharpens `failure.explanation`: what the endless loop is waiting for, or
/// else the observations of advice/observations.h.
void explain(Failure& failure, const Task& task, const Executable& executable, const Traits& traits);

}  // namespace kletka::verify
