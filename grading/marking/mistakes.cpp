#include <variant>
#include <vector>

#include "grading/marking/assessor.h"
#include "grading/marking/messages.h"
#include "interpreter/executors/grasshopper/messages.h"
#include "interpreter/semantics/tree_walk.h"
#include "verifier/exercise/messages.h"

namespace kletka::grading {
namespace {

Message paintMistake(const Failure& failure) {
  if (failure.missingCount == 0) return msg::kMistakeExtraPaint;
  if (failure.extraCount > 0) return msg::kMistakeShiftedPaint;
  return failure.missingCount == 1 ? msg::kMistakeOneCellShort : msg::kMistakeMissedPaint;
}

Message linesMistake(const Failure& failure) {
  const Message& what = failure.explanation.message;
  if (what.is(msg::kExerciseTailUp) || what.is(msg::kExercisePenUp) || what.is(msg::kExerciseTurned)) return what;
  if (what.is(msg::kExerciseShifted)) return msg::kMistakeShiftedLines;
  if (what.is(msg::kExerciseWrongColour)) return msg::kMistakeColour;
  if (failure.missingCount == 0) return msg::kMistakeExtraLines;
  return failure.extraCount == 0 ? msg::kMistakeMissedLines : msg::kMistakeOtherLines;
}

/// Goes through the pupil's main algorithm and all that it calls.
class SensorFinder {
 public:
  explicit SensorFinder(const checked::Program& program) : reached_(program.algorithms.size()) {
    checked::walk(program.introduction, *this);
    if (program.main) reach(*program.main);
    while (!pending_.empty()) {
      const checked::AlgorithmId next = pending_.back();
      pending_.pop_back();
      checked::walk(program.algorithms[next], *this);
    }
  }

  void operator()(const checked::Call& call) {
    if (const auto* algorithm = std::get_if<checked::AlgorithmId>(&call.callee)) return reach(*algorithm);
    const Builtin& callee = builtin(std::get<BuiltinId>(call.callee));
    // The walkers of Лабиринт look at the walls by themselves.
    found_ = found_ || callee.effect == Effect::ReadsState || callee.executor == Executor::Maze;
  }

  bool found() const { return found_; }

 private:
  void reach(checked::AlgorithmId algorithm) {
    if (!reached_[algorithm]) pending_.push_back(algorithm);
    reached_[algorithm] = true;
  }

  std::vector<bool> reached_;
  std::vector<checked::AlgorithmId> pending_;
  bool found_ = false;
};

bool usesSensors(const Compilation& compilation) { return SensorFinder(*compilation.program).found(); }

}  // namespace

Message mistakeOf(const Failure& failure, const Compilation& program, bool fieldsDiffer) {
  if (failure.kind == FailureKind::RuntimeError) {
    return {msg::kMistakeRunTime, {{"error", failure.error.value_or(failure.explanation).message}}};
  }
  if (failure.kind == FailureKind::Endless) return msg::kMistakeEndless;
  if (failure.kind == FailureKind::BrokenRule) return msg::kMistakeRule;
  if (failure.kind == FailureKind::WrongOutput) return msg::kMistakeOutput;
  if (failure.kind == FailureKind::WrongLines) return linesMistake(failure);
  if (failure.kind == FailureKind::MissedGoal) return msg::kMistakeGoal;
  if (failure.kind == FailureKind::Crash && failure.explanation.message.is(msg::kGrasshopperPastBorder))
    return msg::kMistakeBorder;
  if (fieldsDiffer && !usesSensors(program)) return msg::kMistakeBlind;
  if (failure.kind == FailureKind::Crash) return msg::kMistakeCrash;
  return failure.kind == FailureKind::WrongFinish ? msg::kMistakeFinish : paintMistake(failure);
}

}  // namespace kletka::grading
