#include <array>
#include <cstddef>
#include <memory>
#include <utility>

#include "grading/intake/program_files.h"
#include "grading/marking/assessor.h"
#include "grading/marking/gist.h"
#include "grading/marking/messages.h"
#include "grading/marking/variants.h"
#include "interpreter/semantics/checked_program.h"
#include "verifier/exercise/messages.h"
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
  if (failure.kind == FailureKind::WrongLines) caption = Message(msg::kExerciseLegend);
  return {task.family->instantiate(failure.field).field, verify::failureScene(task, compilation, failure),
          std::move(caption)};
}

/// 0 for a place in a file that the program names.
int ownLine(const Diagnostic& diagnostic) { return diagnostic.file.empty() ? diagnostic.span.line : 0; }

/// Spares nearly every answer a second reading of its text.
bool mayBeBlank(const Compilation& compilation) {
  if (!compilation.ok() || !compilation.program->main) return true;
  const checked::Algorithm& main = compilation.program->algorithms[*compilation.program->main];
  return main.body.empty() || main.ofTeacher;
}

class TaskAssessor final : public Assessor {
 public:
  TaskAssessor(const Task& task, VariantRule rule)
      : Assessor({task.name, task.title, kFullPoints}), variants_(task, rule) {}

  Assessment assess(const Answer& answer, course::StepBudget& /*budget*/) const override {
    requireIncludesWithinLimit(answer.text, answer.options.loader);
    const std::shared_ptr<const Verifier> verifier = variants_.verifier(answer.variant);
    const std::shared_ptr<const Task> task(verifier, &verifier->task());
    const Compilation compilation = compile(answer.text, answerOptions(*task, answer.options));
    const Verdict verdict = verifier->verify(compilation);
    const int repairs = static_cast<int>(compilation.repairs.size());
    if (!verdict.isRight() && mayBeBlank(compilation) && hasNoCommands(answer.text)) {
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
    result.gist = gistOfAnswer(*task, answer.variant, compilation, verdict.isRight());
    if (fault != nullptr) result.line = ownLine(*fault);
    if (failure != nullptr) result.mistake = mistakeOf(*failure, compilation, task->family->overview().varies);
    variants_.compareWithOthers(answer, compilation, result);
    if (!answer.keepDetails) return result;

    Details details{compilation.text, compilation.errors, compilation.repairs, compilation.warnings};
    details.task = task;
    details.files = filesNamedBy(answer.text, answer.options.loader);
    if (fault != nullptr) details.advice = fault->message;
    if (failure != nullptr && task->tests.empty() && failure->kind != FailureKind::BrokenRule)
      details.failure = failingRunOf(*task, compilation, *failure);
    if (failure != nullptr) details.particulars = particularsOf(*failure);
    result.details = std::make_shared<const Details>(std::move(details));
    return result;
  }

 private:
  std::shared_ptr<const Gist> gistOfAnswer(const Task& task, int variant, const Compilation& compilation,
                                           bool isRight) const {
    const bool outputMatters = !task.tests.empty() || task.match.output || task.family->overview().asksForOutput;
    Gist gist = gistOf(compilation, outputMatters);
    gist.isRight = isRight;
    if (!task.solution.empty()) {
      gist.given = solutions_.at(static_cast<std::size_t>(variant - 1)).get([&] {
        Gist solution = gistOf(compile(task.solution, answerOptions(task, {})), outputMatters);
        solution.isRight = true;
        return solution;
      });
    }
    return std::make_shared<const Gist>(std::move(gist));
  }

  Variants variants_;
  std::array<GivenGist, homework::kMaxVariants> solutions_;
};

}  // namespace

std::unique_ptr<const Assessor> assessorFor(const Task& task, VariantRule variants) {
  return std::make_unique<const TaskAssessor>(task, variants);
}

}  // namespace kletka::grading
