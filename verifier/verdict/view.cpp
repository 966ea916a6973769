#include "verifier/verdict/view.h"

#include "verifier/task/family.h"
#include "verifier/verdict/messages.h"

namespace kletka {
namespace {

/// The smallest failure is a slip in the paint, and the same slip is larger on a larger field.
bool errorGrows(const Verdict& verdict) {
  return verdict.graveFailure && verdict.graveFailure->kind == FailureKind::WrongPaint;
}

std::optional<Message> provisoOf(const Verdict& verdict) {
  if (verdict.assumesNoOverflow) return msg::kVerdictNoOverflow;
  if (!verdict.leftOut) return std::nullopt;
  return Message(msg::kVerifyLeftOut, {{"count", verdict.leftOut->count}, {"why", verdict.leftOut->why}});
}

Message summaryWithoutProviso(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  if (!compilation.errors.empty()) {
    const Diagnostic& first = compilation.errors.front();
    return {msg::kVerifySummaryCompileError, {{"line", first.span.line}, {"error", first.message}}};
  }
  if (const Failure* failure = verdict.decisiveFailure()) {
    return {errorGrows(verdict) ? msg::kVerifySummaryGrows : msg::kVerifySummaryFailed,
            {{"fault", failure->explanation.message}, {"field", task.family->onField(failure->field)}}};
  }
  if (verdict.kind == VerdictKind::Proved) return msg::kVerifyProved;
  if (verdict.kind == VerdictKind::Undecided && verdict.reason) return verdict.reason->message;
  return {msg::kVerifyPassed, {{"count", verdict.fieldsChecked}}};
}

ShownField captioned(const Task& task, const FieldId& field, const Wording& caption) {
  if (!task.family->overview().varies) return {field};
  return {field, Message(caption, {{"values", task.family->describe(field)}})};
}

/// The verdict's reason, if it has one, inside the sentence `lead`.
std::optional<Diagnostic> reasonAfter(const Wording& lead, const Verdict& verdict) {
  std::optional<Diagnostic> reason = verdict.reason;
  if (reason) reason->message = Message(lead, {{"reason", reason->message}});
  return reason;
}

/// "1 point: here is a field where it goes wrong"
Message titleOf(const Verdict& verdict, const Wording& news) {
  const bool isSure = verdict.pointsAreCertain || verdict.isRight();
  const Message score =
      verdict.points ? Message(isSure ? msg::kVerdictScore : msg::kVerdictScoreSoFar, {{"points", *verdict.points}})
                     : Message(msg::kVerdictScoreUnknown);
  return {news, {{"score", score}}};
}

const Wording& promiseOf(const task::Overview& overview) {
  if (!overview.asksForPaint) return overview.asksForFinish ? msg::kVerdictPromiseFinish : msg::kVerdictPromiseNothing;
  return overview.asksForFinish ? msg::kVerdictPromiseBoth : msg::kVerdictPromisePaint;
}

VerdictView viewOfRight(const Task& task, const Verdict& verdict, const Message& summary) {
  const bool isProved = verdict.kind == VerdictKind::Proved;
  const task::Overview overview = task.family->overview();
  VerdictView view{
      .tone = Tone::Good,
      .summary = summary,
      .title = titleOf(verdict, isProved ? msg::kVerdictTitleProved : msg::kVerdictTitlePassed),
      .remarks = {Diagnostic{summary}},
      .example =
          captioned(task, task.family->example(), overview.isChain ? msg::kVerdictExampleWord : msg::kVerdictExample),
      .headline = Message(isProved ? msg::kVerifyProved : msg::kVerdictPassed, {{"count", verdict.fieldsChecked}})};
  if (isProved) {
    const Wording& forAll = overview.isChain ? msg::kVerdictForAllWords : msg::kVerdictForAll;
    view.grounds = {Message(overview.varies ? forAll : msg::kVerdictOnOnlyField, {{"bounds", overview.bounds}}),
                    promiseOf(overview)};
  } else if (verdict.reason) {
    view.remarks.push_back(*verdict.reason);
    view.reason = reasonAfter(msg::kVerdictNoProof, verdict);
  }
  return view;
}

/// The part of the exam's rule that gave the points.
const Wording& ruleApplied(const Verdict& verdict) {
  if (verdict.points != 0) return verdict.pointsAreCertain ? msg::kVerdictSmallEverywhere : msg::kVerdictSmallSoFar;
  const Failure& decisive = *verdict.decisiveFailure();
  if (!decisive.isGrave()) return msg::kVerdictNoPartial;
  return decisive.kind == FailureKind::WrongPaint ? msg::kVerdictTooManyCells : msg::kVerdictOneFieldIsEnough;
}

VerdictView viewOfWrong(const Task& task, const Verdict& verdict, const Failure& smallest, const Message& summary) {
  const bool isSmallest = verdict.failureIsSmallest;
  VerdictView view{
      .tone = verdict.points.value_or(0) > 0 ? Tone::Partial : Tone::Bad,
      .summary = summary,
      .title = titleOf(verdict, isSmallest ? msg::kVerdictTitleSmallest : msg::kVerdictTitleFailing),
      .headline = msg::kVerdictFailed,
      .grounds = {Message(ruleApplied(verdict), {{"limit", kForgivenCells}, {"count", verdict.fieldsChecked}})},
      .reason = reasonAfter(verdict.points ? msg::kVerdictNoProof : msg::kVerdictPointsUnknown, verdict)};
  view.failures.push_back(
      {captioned(task, smallest.field, isSmallest ? msg::kVerdictSmallest : msg::kVerdictSmallestFound), smallest,
       view.title, msg::kVerdictLabelSmall});
  if (const std::optional<Failure>& grave = verdict.graveFailure) {
    view.failures.push_back(
        {captioned(task, grave->field, errorGrows(verdict) ? msg::kVerdictGrows : msg::kVerdictWorse), *grave,
         titleOf(verdict, msg::kVerdictTitleGrave), msg::kVerdictLabelGrave});
  }
  return view;
}

VerdictView viewOfUndecided(const Verdict& verdict, const Message& summary) {
  VerdictView view{.tone = Tone::Open,
                   .summary = summary,
                   .title = msg::kVerdictTitleUndecided,
                   .obstacle = verdict.reason,
                   .headline = msg::kVerdictUndecided};
  if (verdict.reason) view.remarks.push_back(*verdict.reason);
  return view;
}

}  // namespace

Message summarize(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  Message summary = summaryWithoutProviso(task, compilation, verdict);
  const std::optional<Message> proviso = verdict.isRight() ? provisoOf(verdict) : std::nullopt;
  return proviso ? Message(msg::kVerifySummaryWithProviso, {{"verdict", summary}, {"proviso", *proviso}}) : summary;
}

VerdictView viewOf(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  const Message summary = summarize(task, compilation, verdict);
  if (verdict.kind == VerdictKind::Undecided) return viewOfUndecided(verdict, summary);
  if (verdict.kind == VerdictKind::CompileError) {
    return {
        .tone = Tone::Bad, .summary = summary, .title = msg::kVerdictNotCompiled, .headline = msg::kVerdictNotCompiled};
  }
  VerdictView view =
      verdict.failure ? viewOfWrong(task, verdict, *verdict.failure, summary) : viewOfRight(task, verdict, summary);
  view.proviso = provisoOf(verdict);
  if (verdict.points) view.points = Message(msg::kVerdictPoints, {{"points", *verdict.points}, {"most", kFullPoints}});
  return view;
}

}  // namespace kletka
