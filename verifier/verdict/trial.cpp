#include "verifier/verdict/trial.h"

#include <map>
#include <string>
#include <utility>

#include "interpreter/library/messages.h"
#include "interpreter/library/sandbox.h"
#include "verifier/task/task.h"
#include "world/cell_set.h"

namespace kletka::verify {
namespace {

RunOptions trialOptions(const TrialSetup& setup) {
  return {.limits = {setup.steps, setup.bytes, setup.calls},
          .test = setup.test,
          .foreseeOverflow = true,
          .observer = setup.observer};
}

/// Counts the moves and strokes of paint that do something new within a frame.
class ProgressWatch final : public Observer {
 public:
  explicit ProgressWatch(Rect frame) : frame_(frame) {}

  void onStatement(const Place& place) override { statement_ = {place.span.line, place.span.column}; }
  void onMove(Cell from, Side /*side*/) override {
    if (frame_.contains(from) && leftBy_[statement_].insert(from)) ++advances_;
  }
  void onPaint(Cell cell, bool fresh) override {
    if (fresh && frame_.contains(cell)) ++advances_;
  }

  std::int64_t advances() const { return advances_; }

 private:
  Rect frame_;
  std::pair<int, int> statement_;
  std::map<std::pair<int, int>, CellSet> leftBy_;
  std::int64_t advances_ = 0;
};

}  // namespace

Trial runTrial(const vm::Bytecode& bytecode, Field& field, const TrialSetup& setup) {
  Sandbox sandbox(std::string(setup.input), setup.seed);
  ExecutorStates states = setup.others != nullptr ? std::move(*setup.others) : ExecutorStates(field);
  if (setup.others != nullptr) states.addAll(field);
  Machine machine(bytecode, std::move(states), sandbox, trialOptions(setup));
  while (!machine.isFinished()) machine.resume();
  const Outcome& outcome = machine.outcome();
  const bool failed = outcome.status == RunStatus::RuntimeError;
  const bool overflowed = outcome.error && outcome.error->message.is(msg::kRunIntOverflow);
  const bool ranOutOfCalls = failed && machine.depth() >= setup.calls - 1;
  if (setup.others != nullptr) *setup.others = machine.takeStates();
  return {outcome, ranOutOfCalls, overflowed, {sandbox.output().substr(0, kMaxPrintoutBytes + 1)}};
}

bool wasMakingProgress(const vm::Bytecode& bytecode, const task::Instance& instance, const Trial& trial,
                       std::uint64_t seed) {
  constexpr std::int64_t kSlice = 64;
  const std::int64_t steps = trial.outcome.steps;
  Field field = instance.field;
  Sandbox sandbox("", seed);
  ProgressWatch watch(task::extentOf(instance).grown(kForgivenCells));
  Machine machine(bytecode, field, sandbox, trialOptions({steps, seed, &watch}));
  while (!machine.isFinished()) {
    const bool isLate =
        trial.ranOutOfCalls ? machine.depth() > kMaxActiveCalls / 8 * 7 : machine.steps() > steps / 8 * 7;
    const std::int64_t before = watch.advances();
    machine.resume(kSlice);
    if (isLate && watch.advances() > before) return true;
  }
  return false;
}

Outcome repeatTrial(const vm::Bytecode& bytecode, Field& field, const Failure& failure, Observer& observer) {
  // The margin lets the run end of itself, as it did before, rather than at the limit.
  const std::int64_t steps = failure.steps + 1000;
  return runTrial(bytecode, field, {steps, failure.seed.value_or(1), &observer}).outcome;
}

}  // namespace kletka::verify
