#include "grading/marking/assessor.h"
#include "grading/marking/messages.h"
#include "interpreter/executors/grasshopper/messages.h"
#include "verifier/exercise/messages.h"
#include "verifier/verdict/advice/observations.h"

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
  if (fieldsDiffer && !verify::usesSensors(*program.program)) return msg::kMistakeBlind;
  if (failure.kind == FailureKind::Crash) return msg::kMistakeCrash;
  return failure.kind == FailureKind::WrongFinish ? msg::kMistakeFinish : paintMistake(failure);
}

}  // namespace kletka::grading
