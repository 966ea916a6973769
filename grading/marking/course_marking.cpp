#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/encoding.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/course/answer.h"
#include "grading/course/testing.h"
#include "grading/marking/marking.h"
#include "grading/marking/mistake_messages.h"
#include "grading/marking/mistakes.h"
#include "grading/messages.h"
#include "interpreter/mending/fingerprint.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::grading {
namespace {

/// Also notes the line in the row, if it is the pupil's.
Message blame(const Diagnostic& error, const course::CompiledAnswer& answer, Row& row) {
  if (!answer.holds(error) || error.span.line == 0) return error.message;
  row.line = error.span.line;
  return {msg::kGradeAtLine, {{"line", row.line}, {"what", error.message}}};
}

void noteCompileError(const course::CompiledAnswer& answer, Row& row) {
  const Diagnostic& error = answer.compilation.errors.front();
  row.verdict = RowVerdict::CompileError;
  row.points = 0;
  const bool inTest = error.file.empty() && !answer.holds(error);
  row.reason = inTest ? Message(msg::kGradeTestDoesNotFit, {{"what", error.message}}) : blame(error, answer, row);
}

/// Tests end by saying what is wrong, in better words than any general ones.
Message whatTestSaid(const course::TestResult& result, std::string_view output) {
  constexpr std::size_t kLongestRemark = 160;
  if (result.outcome.stopped) return msg::kGradeTestStopped;
  const std::string_view text = trimmed(output);
  if (text.empty()) return {msg::kGradeTestMark, {{"mark", result.mark.value_or(0)}}};
  return {msg::kMistakeByTest, {{"said", shortened(text.substr(text.rfind('\n') + 1), kLongestRemark)}}};
}

/// "Лишних клеток: 3" and "Лишних клеток: 5" are one mistake.
Message testsMistake(const course::TestResult& result, std::string_view output) {
  const std::size_t last = output.find_last_not_of("0123456789. \n");
  return whatTestSaid(result, last != std::string_view::npos && output[last] == ':' ? output.substr(0, last) : output);
}

void noteShortfall(const course::CompiledAnswer& answer, const course::CourseTask& task,
                   const course::TestResult& result, Row& row, Evidence& evidence) {
  const std::string field = paths::inUtf8(paths::nameOf(result.worst->name));
  row.verdict = result.mark ? RowVerdict::Failed : RowVerdict::Undecided;
  const std::optional<Diagnostic>& error = result.outcome.error;
  if (error) {
    const Message located = blame(*error, answer, row);
    row.reason = result.outcome.status == RunStatus::Endless ? error->message : located;  // That one names its line.
    evidence.advice = error->message;
  }
  if (result.mark) {
    course::WatchedTrial watched = course::watchTrial(answer.compilation, result);
    evidence.output = decode(watched.testOutput, Encoding::Utf8);
    if (!error) row.reason = whatTestSaid(result, evidence.output);
    row.mistake = error ? mistakeOf(result.outcome, answer.compilation, task.trials.size() > 1)
                        : testsMistake(result, evidence.output);
    Message caption =
        field.empty() ? Message(msg::kGradeOnlyField) : Message(msg::kGradeFieldWith, {{"values", field}});
    evidence.failure = FailingRun{result.worst->field, std::move(watched.end), std::move(caption)};
  }
  if (task.trials.size() > 1) row.reason = Message(msg::kGradeOnField, {{"field", field}, {"what", row.reason}});
}

void noteTest(const course::CompiledAnswer& answer, const course::CourseTask& task, course::StepBudget& budget,
              Row& row, Evidence& evidence) {
  const course::TestResult result = course::runTest(answer.compilation, task, budget);
  row.points = result.mark;
  if (result.mark != course::kMaxMark) return noteShortfall(answer, task, result, row, evidence);
  row.verdict = RowVerdict::Passed;
  row.reason = Message(msg::kGradeTestPassed, {{"count", task.trials.size()}});
}

}  // namespace

void markForCourse(const Answer& answer, const course::CourseTask& task, course::StepBudget& budget, Row& row) {
  const course::CompiledAnswer compiled = course::compileAnswer(answer.text, task, answer.options);
  Evidence evidence{compiled.program, {}, compiled.compilation.repairs, compiled.compilation.warnings};
  row.repairs = static_cast<int>(evidence.repairs.size());
  for (const Diagnostic& error : compiled.compilation.errors) {
    if (compiled.holds(error)) evidence.errors.push_back(error);
  }
  if (compiled.compilation.ok()) {
    noteTest(compiled, task, budget, row, evidence);
  } else {
    noteCompileError(compiled, row);
    if (!evidence.errors.empty()) evidence.advice = evidence.errors.front().message;
  }

  const std::uint64_t print = mending::fingerprint(syntax::pupilPart(compiled.compilation.repairedText));
  if (print != mending::fingerprint(syntax::pupilPart(task.templateText))) {
    evidence.fingerprint = print;
  } else if (row.points && !row.isRight()) {
    // Kumir saves the template as soon as a task is opened. There is no mistake in that, nor anything to review.
    row.verdict = RowVerdict::Failed;
    row.reason = msg::kGradeUntouched;
    row.mistake.reset();
    row.line = 0;
    return;
  }
  if (answer.keepEvidence) row.evidence = std::make_shared<const Evidence>(std::move(evidence));
}

}  // namespace kletka::grading
