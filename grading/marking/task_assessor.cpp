#include <memory>
#include <mutex>
#include <utility>

#include "grading/intake/program_files.h"
#include "grading/marking/assessor.h"
#include "grading/marking/messages.h"
#include "interpreter/fingerprint.h"
#include "verifier/task/task.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/replay.h"
#include "verifier/verdict/verify.h"

namespace kletka::grading {
namespace {

RowVerdict rowVerdictOf(VerdictKind kind) {
  switch (kind) {
    case VerdictKind::Proved:
      return RowVerdict::Proved;
    case VerdictKind::Passed:
      return RowVerdict::Passed;
    case VerdictKind::Failed:
      return RowVerdict::Failed;
    case VerdictKind::CompileError:
      return RowVerdict::CompileError;
    case VerdictKind::Undecided:
      break;
  }
  return RowVerdict::Undecided;
}

FailingRun failingRunOf(const Task& task, const Compilation& compilation, const Failure& failure) {
  Message caption = !task.family->overview().varies
                        ? Message(msg::kGradeOnlyField)
                        : Message(msg::kGradeFieldWith, {verify::fieldInWords("values", task, failure.field)});
  return {task.family->instantiate(failure.field).field, verify::failureScene(task, compilation, failure),
          std::move(caption)};
}

/// 0 for a place in a file that the program names.
int ownLine(const Diagnostic& diagnostic) { return diagnostic.file.empty() ? diagnostic.span.line : 0; }

class TaskAssessor final : public Assessor {
 public:
  explicit TaskAssessor(const Task& task) : Assessor({task.name, task.title, kFullPoints}), task_(task) {}

  Assessment assess(const Answer& answer, course::StepBudget& /*budget*/) const override {
    requireIncludesWithinLimit(answer.text, answer.options.loader);
    const std::shared_ptr<const Verifier> verifier = preparedVerifier();
    const std::shared_ptr<const Task> task(verifier, &verifier->task());
    const Compilation compilation = compile(answer.text, answerOptions(*task, answer.options));
    const Verdict verdict = verifier->verify(compilation);
    const int repairs = static_cast<int>(compilation.repairs.size());
    if (!verdict.isRight() && hasNoCommands(answer.text)) {
      // There is no mistake in an untouched editor, and two of them are no copies.
      Assessment blank{
          .verdict = RowVerdict::NotAnswered, .reason = msg::kGradeNoCommands, .points = 0, .repairs = repairs};
      if (answer.keepDetails)
        blank.details = std::make_shared<const Details>(Details{.program = answer.text, .task = task});
      return blank;
    }

    const Failure* failure = verdict.decisiveFailure();
    const Diagnostic* fault = compilation.ok() ? nullptr : &compilation.errors.front();
    if (failure != nullptr) fault = &failure->explanation;
    Assessment result{rowVerdictOf(verdict.kind), summarize(*task, compilation, verdict), verdict.points};
    result.repairs = repairs;
    if (fault != nullptr) result.line = ownLine(*fault);
    if (failure != nullptr) result.mistake = mistakeOf(*failure, compilation, task->family->overview().varies);
    if (!answer.keepDetails) return result;

    Details details{compilation.text, compilation.errors, compilation.repairs, compilation.warnings};
    details.fingerprint = fingerprintOf(compilation.repairedText);
    details.task = task;
    details.files = filesNamedBy(answer.text, answer.options.loader);
    if (fault != nullptr) details.advice = fault->message;
    if (failure != nullptr && task->tests.empty() && failure->kind != FailureKind::BrokenRule)
      details.failure = failingRunOf(*task, compilation, *failure);
    result.details = std::make_shared<const Details>(std::move(details));
    return result;
  }

 private:
  /// Prepares the task's fields when the first answer to it comes, since most of a library's tasks get none.
  std::shared_ptr<const Verifier> preparedVerifier() const {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (!verifier_) verifier_ = std::make_shared<const Verifier>(task_);
    return verifier_;
  }

  const Task& task_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Verifier> verifier_;
};

}  // namespace

std::unique_ptr<const Assessor> assessorFor(const Task& task) { return std::make_unique<const TaskAssessor>(task); }

}  // namespace kletka::grading
