#include <memory>
#include <utility>

#include "grading/marking/marking.h"
#include "grading/marking/mistakes.h"
#include "grading/messages.h"
#include "interpreter/mending/fingerprint.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/replay.h"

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
  Message caption = task.unknowns.empty()
                        ? Message(msg::kGradeOnlyField)
                        : Message(msg::kGradeFieldWith, {{"values", task::describeValues(task, failure.values)}});
  return {task::instantiate(task, failure.values).field, verify::failureScene(task, compilation, failure),
          std::move(caption)};
}

}  // namespace

void markForTask(const Answer& answer, const std::shared_ptr<const Verifier>& verifier, Row& row) {
  const Task& task = verifier->task();
  const Compilation compilation = compile(answer.text, answerOptions(task, answer.options));
  const Verdict verdict = verifier->verify(compilation);
  const Failure* failure = verdict.decisiveFailure();
  row.verdict = rowVerdictOf(verdict.kind);
  row.points = verdict.points;
  row.reason = summarize(task, compilation, verdict);
  row.repairs = static_cast<int>(compilation.repairs.size());
  if (failure != nullptr) {
    row.line = ownLine(failure->explanation);
    row.mistake = mistakeOf(*failure, compilation, !task.unknowns.empty());
  } else if (!compilation.ok()) {
    row.line = ownLine(compilation.errors.front());
  }
  if (!answer.keepEvidence) return;

  Evidence evidence{compilation.text, compilation.errors, compilation.repairs, compilation.warnings};
  evidence.fingerprint = mending::fingerprint(compilation.repairedText);
  evidence.task = {verifier, &task};
  if (failure != nullptr) {
    evidence.failure = failingRunOf(task, compilation, *failure);
    evidence.advice = failure->explanation.message;
  } else if (!compilation.ok()) {
    evidence.advice = compilation.errors.front().message;
  }
  row.evidence = std::make_shared<const Evidence>(std::move(evidence));
}

}  // namespace kletka::grading
