#include "checker/verify/trial.h"

#include "interpreter/library/messages.h"
#include "interpreter/library/sandbox.h"

namespace kletka::verify {

Trial runTrial(const vm::Bytecode& bytecode, Field& field, std::int64_t steps, std::uint64_t seed, Observer* observer) {
  Sandbox sandbox("", seed);
  RunOptions options;
  options.limits = {steps, kMaxTrialBytes};
  options.foreseeOverflow = true;
  options.observer = observer;
  Machine machine(bytecode, field, sandbox, options);
  while (!machine.isFinished()) machine.resume();
  const Outcome& outcome = machine.outcome();
  const bool failed = outcome.status == RunStatus::RuntimeError;
  const bool overflowed = outcome.error && outcome.error->message.is(msg::kRunIntOverflow);
  return {outcome, failed && machine.depth() >= kMaxActiveCalls - 1, overflowed};
}

Outcome repeatTrial(const vm::Bytecode& bytecode, Field& field, const Failure& failure, Observer& observer) {
  // The margin lets the run end of itself, as it did before, rather than at the limit.
  const std::int64_t steps = failure.steps + 1000;
  return runTrial(bytecode, field, steps, failure.seed.value_or(1), &observer).outcome;
}

}  // namespace kletka::verify
