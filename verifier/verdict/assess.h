#pragma once

#include <cstdint>
#include <optional>

#include "interpreter/vm/outcome.h"
#include "verifier/task/instance.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"
#include "world/field.h"

namespace kletka::verify {

/// Past this many painted cells, those far from the task's drawing are counted but neither listed nor drawn: scattered
/// paint takes ten times the memory as rectangles that it does on the field.
inline constexpr std::int64_t kMaxTracedPaint = 200'000;

/// Judges one run against the goal: nothing if it is right. `end` is the instance's field as the run left it. A run
/// that ended at a limit cannot be judged and must not be given.
std::optional<Failure> assessRun(const task::Instance& instance, const Field& end, const Outcome& outcome);

/// The failure of a run that was stopped at `end`, in a loop that is known never to finish.
Failure endlessFailure(const task::Instance& instance, const Field& end, Span loop);

/// Adds what went wrong to a scene of the field as the run left it.
void markFailure(Scene& scene, const Failure& failure);

}  // namespace kletka::verify
