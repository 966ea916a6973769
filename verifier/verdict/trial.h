#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "interpreter/vm/machine.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/verdict.h"

namespace kletka::verify {

/// The memory of one run. A class is marked on every core at once, and no answer to a Robot task needs more.
inline constexpr std::size_t kMaxTrialBytes = std::size_t{48} << 20;

struct Trial {
  Outcome outcome;
  bool ranOutOfCalls = false;
  bool overflowed = false;
  Printout printed{};
};

struct TrialSetup {
  std::int64_t steps = 0;
  std::uint64_t seed = 1;
  Observer* observer = nullptr;
  std::string_view input{};
  bool test = false;  ///< Start at a course's `@тестирование`, and not at the main algorithm.
  std::size_t bytes = kMaxTrialBytes;
  int calls = kMaxActiveCalls;
  /// The states of executors other than the Robot, which the run changes as it does the field.
  ExecutorStates* others = nullptr;
};

/// Runs an answer to be judged, in a sandbox. The same arguments give the same run.
Trial runTrial(const vm::Bytecode& bytecode, Field& field, const TrialSetup& setup);

/// Repeats a trial that ran out of calls, steps or memory. True if it was still getting on with the task then: in the
/// last eighth of its calls or steps, some command took the Robot to a cell of the drawing where that command had not
/// taken it before, or painted a clean one.
bool wasMakingProgress(const vm::Bytecode& bytecode, const task::Instance& instance, const Trial& trial,
                       std::uint64_t seed);

/// Runs as `failure` did, under an observer.
Outcome repeatTrial(const vm::Bytecode& bytecode, Field& field, const Failure& failure, Observer& observer);

}  // namespace kletka::verify
