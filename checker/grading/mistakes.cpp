#include "checker/grading/mistakes.h"

#include "checker/grading/mistake_messages.h"
#include "world/text/lines.h"

namespace kletka::grading {
namespace {

Message paintMistake(const Failure& failure) {
  if (failure.missingCount == 0) return msg::kMistakeExtraPaint;
  if (failure.extraCount > 0) return msg::kMistakeShiftedPaint;
  return failure.missingCount == 1 ? msg::kMistakeOneCellShort : msg::kMistakeMissedPaint;
}

Message runTimeMistake(const Diagnostic& error) { return {msg::kMistakeRunTime, {{"error", error.message}}}; }

bool usesSensors(std::string_view program) {
  for (const std::string_view line : splitLines(program)) {
    const std::string_view code = line.substr(0, line.find('|'));
    // A named file may hold the sensors.
    for (const std::string_view word : {"свободно", "стена", "закрашена", "чистая", "ВКЛЮЧИТЬ", ".kum", "Лабиринт"}) {
      if (code.find(word) != std::string_view::npos) return true;
    }
  }
  return false;
}

}  // namespace

Message mistakeOf(const Failure& failure, std::string_view program, bool fieldsDiffer) {
  if (failure.kind == FailureKind::RuntimeError) return runTimeMistake(failure.error.value_or(failure.explanation));
  if (failure.kind == FailureKind::Endless) return msg::kMistakeEndless;
  if (fieldsDiffer && !usesSensors(program)) return msg::kMistakeBlind;
  if (failure.kind == FailureKind::Crash) return msg::kMistakeCrash;
  return failure.kind == FailureKind::WrongFinish ? msg::kMistakeFinish : paintMistake(failure);
}

Message mistakeOf(const Outcome& outcome, std::string_view program, bool fieldsDiffer) {
  if (outcome.status == RunStatus::RuntimeError && outcome.error) return runTimeMistake(*outcome.error);
  if (outcome.status != RunStatus::Crash) return msg::kMistakeEndless;
  return fieldsDiffer && !usesSensors(program) ? msg::kMistakeBlind : msg::kMistakeCrash;
}

}  // namespace kletka::grading
