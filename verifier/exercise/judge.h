#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "interpreter/vm/outcome.h"
#include "verifier/authoring/audit.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"
#include "verifier/verdict/view.h"
#include "world/picture/scene.h"

// Verdicts on exercises. Every task here has one, and every program has compiled.
namespace kletka::exercise {

/// For one run of an answer, or of a solution.
inline constexpr std::int64_t kExerciseSteps = 10'000'000;

struct Run {
  Outcome outcome;
  ExecutorStates end;
};

/// In a sandbox. The same arguments give the same run.
Run runFrom(ExecutorStates start, const Executable& program, std::uint64_t seed = 1,
            std::int64_t steps = kExerciseSteps);

/// One run decides, unless the program looks outside: then several are tried, and a right one has only passed. The
/// task's `rules` are the caller's to apply.
Verdict verdictOn(const Task& task, const Executable& program);

/// Whether a brief run reaches the goal.
bool passesBriefly(const Task& task, const Executable& program);

/// The end of a run beside the goal.
Scene sceneOfRun(const Task& task, const Executable& program, std::optional<std::uint64_t> seed = {});

/// One line for a verdict that is right, or has missed the goal.
Message summaryOf(const Verdict& verdict);

/// For such a verdict, puts words that suit an exercise in place of those about fields and the Robot.
void retell(const Verdict& verdict, VerdictView& view);

/// The audit's checks "goal" and "reach".
std::vector<authoring::Finding> auditGoal(const Task& task);

}  // namespace kletka::exercise
