#pragma once

#include <cstddef>
#include <cstdint>

#include "interpreter/vm/machine.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/verdict.h"

namespace kletka::verify {

/// The memory of one run. A class is marked on every core at once, and no answer to a Robot task needs more.
inline constexpr std::size_t kMaxTrialBytes = std::size_t{48} << 20;

struct Trial {
  Outcome outcome;
  bool ranOutOfCalls = false;
  bool overflowed = false;
};

/// Runs an answer as the verifier does: in a sandbox with no input. The same arguments give the same run.
Trial runTrial(const vm::Bytecode& bytecode, Field& field, std::int64_t steps, std::uint64_t seed,
               Observer* observer = nullptr);

/// Repeats a trial that ran out of calls, steps or memory. True if it was still getting on with the task then: in the
/// last eighth of its calls or steps, some command took the Robot to a cell of the drawing where that command had not
/// taken it before, or painted a clean one.
bool wasMakingProgress(const vm::Bytecode& bytecode, const task::Instance& instance, const Trial& trial,
                       std::uint64_t seed);

/// Runs with room for that many active calls, where Kumir 2 has 4000.
Outcome runDeeply(const vm::Bytecode& bytecode, Field& field, std::int64_t steps, std::uint64_t seed, int calls);

/// Runs as `failure` did, under an observer.
Outcome repeatTrial(const vm::Bytecode& bytecode, Field& field, const Failure& failure, Observer& observer);

}  // namespace kletka::verify
