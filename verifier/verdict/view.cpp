#include "verifier/verdict/view.h"

#include <fmt/format.h>

#include <string>
#include <variant>

#include "base/utf.h"
#include "verifier/exercise/judge.h"
#include "verifier/task/family.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/messages.h"

namespace kletka {
namespace {

/// The smallest failure is a slip in the paint, and the same slip is larger on a larger field.
bool errorGrows(const Verdict& verdict) {
  return verdict.graveFailure && verdict.graveFailure->kind == FailureKind::WrongPaint;
}

bool breaksOnlyRules(const Verdict& verdict) {
  return verdict.failure && verdict.failure->kind == FailureKind::BrokenRule;
}

Message failedTestsOf(const Task& task, const Verdict& verdict) {
  const std::string numbers = fmt::format("{}", fmt::join(verdict.failedTests, ", "));
  return {msg::kVerdictFailedTests,
          {{"count", verdict.failedTests.size()}, {"total", task.tests.size()}, {"numbers", shortened(numbers)}}};
}

/// What may be claimed for a right program.
const Wording& claimOf(const Task& task, const Verdict& verdict, const Wording& withoutProof) {
  if (!task.tests.empty()) return msg::kVerifyPassedTests;
  if (verdict.kind != VerdictKind::Proved) return withoutProof;
  const int listed = task.family->overview().listed;
  if (listed == 1) return msg::kVerifyRightOnOnlyField;
  return listed > 0 ? msg::kVerifyRightOnListed : msg::kVerifyProved;
}

std::optional<Message> provisoOf(const Verdict& verdict) {
  if (verdict.assumesNoOverflow) return msg::kVerdictNoOverflow;
  if (!verdict.leftOut) return std::nullopt;
  return Message(msg::kVerifyLeftOut, {{"count", verdict.leftOut->count}, {"why", verdict.leftOut->why}});
}

/// A summary is often read with no picture beside it, where the names of the unknowns mean nothing. The pieces of
/// a chain are words already.
Message onFieldInWords(const Task& task, const FieldId& field) {
  const task::Overview overview = task.family->overview();
  if (!overview.varies || overview.isChain) return task.family->onField(field);
  const Fact words = verify::fieldInWords("values", task, field);
  if (!std::holds_alternative<Message>(words.value)) return task.family->onField(field);
  return {msg::kVerifyOnSuchField, {words}};
}

Message summaryWithoutProviso(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  if (!compilation.errors.empty()) {
    const Diagnostic& first = compilation.errors.front();
    return {msg::kVerifySummaryCompileError, {{"line", first.span.line}, {"error", first.message}}};
  }
  if (const Failure* failure = verdict.decisiveFailure()) {
    const Fact fault{"fault", failure->explanation.message};
    if (breaksOnlyRules(verdict)) return {msg::kVerifySummaryRule, {fault}};
    const Fact field{"field", onFieldInWords(task, failure->field)};
    if (!task.tests.empty()) return {msg::kVerifySummaryTests, {fault, field, {"tests", failedTestsOf(task, verdict)}}};
    const bool grows = errorGrows(verdict) && task.family->overview().listed == 0;
    return {grows ? msg::kVerifySummaryGrows : msg::kVerifySummaryFailed, {fault, field}};
  }
  if (verdict.kind == VerdictKind::Undecided && verdict.reason) return verdict.reason->message;
  return {claimOf(task, verdict, msg::kVerifyPassed), {{"count", verdict.fieldsChecked}}};
}

ShownField captioned(const Task& task, const FieldId& field, const Wording& caption, const Wording& ifListed) {
  const task::Overview overview = task.family->overview();
  if (!overview.varies) return {field};
  return {field, Message(overview.listed > 0 ? ifListed : caption, {{"values", task.family->describe(field)}})};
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
  if (overview.paintIsFree && !overview.asksForFinish) return msg::kVerdictPromiseNoCrash;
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
      .headline = Message(claimOf(task, verdict, msg::kVerdictPassed), {{"count", verdict.fieldsChecked}})};
  if (task.tests.empty()) {
    view.example =
        captioned(task, task.family->example(), overview.isChain ? msg::kVerdictExampleWord : msg::kVerdictExample,
                  msg::kVerdictExampleWord);
  }
  if (isProved) {
    const Wording& forAll = overview.isChain ? msg::kVerdictForAllWords : msg::kVerdictForAll;
    const Wording& everywhere = overview.listed > 0 ? msg::kVerdictOnEachListed : forAll;
    view.grounds = {Message(overview.varies ? everywhere : msg::kVerdictOnOnlyField, {{"bounds", overview.bounds}}),
                    promiseOf(overview)};
    if (overview.asksForOutput) view.grounds.emplace_back(msg::kVerdictPromiseOutput);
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
  const task::Overview overview = task.family->overview();
  const bool hasSizes = overview.varies && overview.listed == 0;
  VerdictView view{
      .tone = verdict.points.value_or(0) > 0 ? Tone::Partial : Tone::Bad,
      .summary = summary,
      .title = titleOf(verdict, isSmallest && hasSizes ? msg::kVerdictTitleSmallest : msg::kVerdictTitleFailing),
      .headline = msg::kVerdictFailed,
      .grounds = {Message(ruleApplied(verdict), {{"limit", kForgivenCells}, {"count", verdict.fieldsChecked}})},
      .reason = reasonAfter(verdict.points ? msg::kVerdictNoProof : msg::kVerdictPointsUnknown, verdict)};
  view.failures.push_back(
      {captioned(task, smallest.field, isSmallest ? msg::kVerdictSmallest : msg::kVerdictSmallestFound,
                 msg::kVerdictFirstListed),
       smallest, view.title, msg::kVerdictLabelSmall});
  if (const std::optional<Failure>& grave = verdict.graveFailure) {
    view.failures.push_back(
        {captioned(task, grave->field, errorGrows(verdict) ? msg::kVerdictGrows : msg::kVerdictWorse,
                   msg::kVerdictWorseListed),
         *grave, titleOf(verdict, msg::kVerdictTitleGrave), msg::kVerdictLabelGrave});
  }
  return view;
}

VerdictView viewOfFailedTests(const Task& task, const Verdict& verdict, const Failure& first, const Message& summary) {
  const bool mayEarnOne = task.partial && task.tests.size() > 1;
  VerdictView view{
      .tone = verdict.points.value_or(0) > 0 ? Tone::Partial : Tone::Bad,
      .summary = summary,
      .title = titleOf(verdict, msg::kVerdictTitleTest),
      .remarks = {Diagnostic{summary}},
      .headline = msg::kVerdictFailed,
      .grounds = {failedTestsOf(task, verdict), mayEarnOne ? msg::kVerdictTestRule : msg::kVerdictNoPartial},
      .reason = reasonAfter(msg::kVerdictPointsUnknown, verdict)};
  view.failures.push_back(
      {captioned(task, first.field, msg::kVerdictTest, msg::kVerdictTest), first, view.title, msg::kVerdictLabelSmall});
  return view;
}

VerdictView viewOfBrokenRules(const Verdict& verdict, const Message& summary) {
  return {.tone = Tone::Partial,
          .summary = summary,
          .title = titleOf(verdict, msg::kVerdictTitleRule),
          .headline = msg::kVerdictBrokenRule,
          .grounds = {msg::kVerdictRuleCost},
          .reason = reasonAfter(msg::kVerdictNoProof, verdict)};
}

VerdictView viewOfJudged(const Task& task, const Verdict& verdict, const Message& summary) {
  if (!verdict.failure) return viewOfRight(task, verdict, summary);
  if (breaksOnlyRules(verdict)) return viewOfBrokenRules(verdict, summary);
  return (task.tests.empty() ? viewOfWrong : viewOfFailedTests)(task, verdict, *verdict.failure, summary);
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
  if (task.exercise && verdict.points && !breaksOnlyRules(verdict)) return exercise::summaryOf(verdict);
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
  VerdictView view = viewOfJudged(task, verdict, summary);
  if (task.exercise && !breaksOnlyRules(verdict)) exercise::retell(verdict, view);
  view.breaches = verdict.breaches;
  view.remarks.insert(view.remarks.end(), verdict.breaches.begin(), verdict.breaches.end());
  view.proviso = provisoOf(verdict);
  if (verdict.points) view.points = Message(msg::kVerdictPoints, {{"points", *verdict.points}, {"most", kFullPoints}});
  return view;
}

}  // namespace kletka
