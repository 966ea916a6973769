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
#include "grading/course/testing.h"
#include "grading/intake/program_files.h"
#include "grading/marking/assessor.h"
#include "grading/marking/gist.h"
#include "grading/marking/messages.h"
#include "interpreter/fingerprint.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::grading {
namespace {

/// 0 unless the place is in the pupil's own text.
int pupilsLine(const Diagnostic& error, const course::CompiledAnswer& answer) {
  return answer.holds(error) ? error.span.line : 0;
}

Message atLine(int line, const Message& what) {
  return line == 0 ? what : Message(msg::kGradeAtLine, {{"line", line}, {"what", what}});
}

Assessment assessCompileError(const course::CompiledAnswer& answer, Details& details) {
  if (!details.errors.empty()) details.advice = details.errors.front().message;
  const Diagnostic& error = answer.compilation.errors.front();
  const int line = pupilsLine(error, answer);
  const bool inTest = error.file.empty() && !answer.holds(error);
  const Message reason =
      inTest ? Message(msg::kGradeTestDoesNotFit, {{"what", error.message}}) : atLine(line, error.message);
  return {.verdict = RowVerdict::CompileError, .reason = reason, .points = 0, .line = line};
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

Failure failureOf(RunStatus status, const Diagnostic& error) {
  Failure failure{.kind = FailureKind::Endless, .explanation = error};
  if (status == RunStatus::Crash) failure.kind = FailureKind::Crash;
  if (status == RunStatus::RuntimeError) failure.kind = FailureKind::RuntimeError;
  return failure;
}

Assessment assessTestResult(const course::CompiledAnswer& answer, const course::CourseTask& task,
                            const course::TestResult& result, Details& details) {
  details.worstCase = result.worst;
  if (result.mark == course::kMaxMark) {
    return {RowVerdict::Passed, Message(msg::kGradeTestPassed, {{"count", task.cases.size()}}), result.mark};
  }
  const bool fieldsDiffer = task.cases.size() > 1;
  const std::string field = paths::inUtf8(paths::nameOf(result.worst->name));
  if (result.mark) {
    course::WatchedTest watched = course::watchTest(answer.compilation, task, result);
    details.output = decode(watched.testOutput, Encoding::Utf8);
    Message caption =
        field.empty() ? Message(msg::kGradeOnlyField) : Message(msg::kGradeFieldWith, {{"values", field}});
    details.failure = FailingRun{result.worst->field, std::move(watched.end), std::move(caption)};
  }
  const RunStatus status = result.outcome.status;
  const std::optional<Diagnostic>& error = result.outcome.error;
  Assessment assessment{result.mark ? RowVerdict::Failed : RowVerdict::Undecided, whatTestSaid(result, details.output),
                        result.mark};
  if (error) {
    details.advice = error->message;
    assessment.line = pupilsLine(*error, answer);
    // The message of an endless loop names its line already.
    assessment.reason = status == RunStatus::Endless ? error->message : atLine(assessment.line, error->message);
  }
  if (result.mark) {
    assessment.mistake = error ? mistakeOf(failureOf(status, *error), answer.compilation, fieldsDiffer)
                               : testsMistake(result, details.output);
  }
  if (fieldsDiffer) assessment.reason = Message(msg::kGradeOnField, {{"field", field}, {"what", assessment.reason}});
  return assessment;
}

Assessment assessByTest(const Answer& answer, const course::CourseTask& task, const GivenGist& blank,
                        course::StepBudget& budget) {
  const course::CompiledAnswer compiled = course::compileAnswer(answer.text, task, answer.options);
  Details details{compiled.program, {}, compiled.compilation.repairs, compiled.compilation.warnings};
  for (const Diagnostic& error : compiled.compilation.errors) {
    if (compiled.holds(error)) details.errors.push_back(error);
  }
  Assessment assessment =
      compiled.compilation.ok()
          ? assessTestResult(compiled, task, course::runTest(compiled.compilation, task, budget), details)
          : assessCompileError(compiled, details);
  assessment.repairs = static_cast<int>(details.repairs.size());

  const std::uint64_t print = fingerprintOf(syntax::pupilPart(compiled.compilation.repairedText));
  if (print != fingerprintOf(syntax::pupilPart(task.templateText))) {
    Gist gist = gistOf(compiled.compilation, false);
    gist.isRight = assessment.isRight();
    gist.given =
        blank.get([&] { return gistOf(course::compileAnswer(task.templateText, task, {}).compilation, false); });
    assessment.gist = std::make_shared<const Gist>(std::move(gist));
  } else if (assessment.points && !assessment.isRight()) {
    // Kumir saves the template as soon as a task is opened. There is no mistake in that, nor anything to review.
    return {.verdict = RowVerdict::Failed,
            .reason = msg::kGradeUntouched,
            .points = assessment.points,
            .repairs = assessment.repairs};
  }
  if (!answer.keepDetails) return assessment;
  details.files = filesNamedBy(details.program, task.loaderBefore(answer.options.loader));
  details.courseTask = &task;
  assessment.details = std::make_shared<const Details>(std::move(details));
  return assessment;
}

class CourseAssessor final : public Assessor {
 public:
  explicit CourseAssessor(const course::CourseTask& task)
      : Assessor({task.id, task.title, course::kMaxMark}), task_(task) {}

  Assessment assess(const Answer& answer, course::StepBudget& budget) const override {
    if (task_.defect) return {RowVerdict::Unmatched, describeDefect(*task_.defect)};
    requireIncludesWithinLimit(answer.text, task_.loaderBefore(answer.options.loader));
    return assessByTest(answer, task_, template_, budget);
  }

 private:
  const course::CourseTask& task_;
  GivenGist template_;
};

}  // namespace

std::unique_ptr<const Assessor> assessorFor(const course::CourseTask& task) {
  return std::make_unique<const CourseAssessor>(task);
}

Message describeDefect(const Diagnostic& defect) {
  if (defect.file.empty()) return {msg::kGradeCourseDefect, {{"why", defect.message}}};
  const std::string line = defect.span.line > 0 ? ":" + std::to_string(defect.span.line) : "";
  return {msg::kGradeCourseFileDefect, {{"place", paths::inUtf8(defect.file) + line}, {"why", defect.message}}};
}

}  // namespace kletka::grading
