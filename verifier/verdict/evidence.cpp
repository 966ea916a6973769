#include "verifier/verdict/evidence.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <variant>

#include "verifier/verdict/messages.h"

namespace kletka::verify {
namespace {

/// Whether the prover has shown the very points that the runs suggest. A run that failed outweighs any proof.
bool proofAgrees(const Evidence& evidence) {
  if (!evidence.runs.smallestFailure) return std::holds_alternative<proof::Proved>(evidence.proof);
  const auto* refuted = std::get_if<proof::Refuted>(&evidence.proof);
  return refuted != nullptr && refuted->points == 1 && !isSettled(evidence);
}

bool proofAssumesNoOverflow(const proof::Result& proof) {
  if (const auto* proved = std::get_if<proof::Proved>(&proof)) return proved->assumesNoOverflow;
  const auto* refuted = std::get_if<proof::Refuted>(&proof);
  return refuted != nullptr && refuted->assumesNoOverflow;
}

/// Why the runs do not give even likely points, if they do not.
std::optional<Diagnostic> obstacle(const Evidence& evidence) {
  const RunEvidence& runs = evidence.runs;
  const auto* refuted = std::get_if<proof::Refuted>(&evidence.proof);
  const bool proverKnowsWorse = refuted != nullptr && (refuted->points == 0 || !runs.smallestFailure);
  if (proverKnowsWorse && evidence.unconfirmed) return evidence.unconfirmed;
  if (runs.unfinished) return runs.unfinished;
  if (runs.fieldsJudged == 0) return Diagnostic{runs.leftOut ? runs.leftOut->why : msg::kVerifyNothingRun};
  return std::nullopt;
}

Diagnostic whyNoProof(const proof::Result& proof) {
  const auto* none = std::get_if<proof::NoProof>(&proof);
  return none != nullptr ? none->reason : Diagnostic{msg::kVerifyPointsNotProved};
}

void noteFailures(const Evidence& evidence, const Failure& smallest, Verdict& verdict) {
  const auto* refuted = std::get_if<proof::Refuted>(&evidence.proof);
  verdict.kind = VerdictKind::Failed;
  verdict.failure = smallest;
  verdict.failureIsSmallest =
      evidence.runs.coversSmallerFields || (refuted != nullptr && refuted->smallest.field == smallest.field);
  if (evidence.partialCredit && !smallest.isGrave()) verdict.graveFailure = evidence.runs.smallestGraveFailure;
}

}  // namespace

bool isSettled(const Evidence& evidence) {
  return (evidence.partialCredit ? evidence.runs.smallestGraveFailure : evidence.runs.smallestFailure).has_value();
}

bool isCertain(const Evidence& evidence) {
  return isSettled(evidence) || evidence.runs.coversFamily || proofAgrees(evidence);
}

Verdict decide(const Evidence& evidence) {
  const RunEvidence& runs = evidence.runs;
  Verdict verdict;
  verdict.fieldsChecked = runs.fieldsJudged;
  verdict.pointsAreCertain = isCertain(evidence);
  if (runs.smallestFailure) noteFailures(evidence, *runs.smallestFailure, verdict);

  if (verdict.pointsAreCertain) {
    verdict.assumesNoOverflow = proofAgrees(evidence) && proofAssumesNoOverflow(evidence.proof);
  } else {
    verdict.reason = obstacle(evidence);
    if (verdict.reason) return verdict;
    verdict.reason = whyNoProof(evidence.proof);
    verdict.leftOut = runs.leftOut;
  }

  if (runs.smallestFailure) {
    verdict.points = isSettled(evidence) ? 0 : 1;
  } else {
    verdict.kind = verdict.pointsAreCertain ? VerdictKind::Proved : VerdictKind::Passed;
    verdict.points = kFullPoints;
  }
  return verdict;
}

Verdict decideTests(const std::vector<RunEvidence>& tests, bool partialCredit) {
  Verdict verdict;
  int number = 0;
  for (const RunEvidence& run : tests) {
    ++number;
    verdict.fieldsChecked += run.fieldsJudged;
    if (run.fieldsJudged == 0 && !verdict.reason)
      verdict.reason = run.leftOut ? Diagnostic{run.leftOut->why} : run.unfinished;
    if (!run.smallestFailure) continue;
    verdict.failedTests.push_back(number);
    if (!verdict.failure) verdict.failure = run.smallestFailure;
  }
  const std::size_t failed = verdict.failedTests.size();
  const bool earnsNothing = failed > (partialCredit && tests.size() > 1 ? 1U : 0U);
  if (earnsNothing) verdict.reason.reset();
  if (failed > 0) verdict.kind = VerdictKind::Failed;
  if (verdict.reason) return verdict;
  if (failed == 0) verdict.kind = VerdictKind::Passed;
  verdict.points = earnsNothing ? 0 : kFullPoints - static_cast<int>(failed);
  verdict.pointsAreCertain = true;
  return verdict;
}

Verdict withBreaches(Verdict verdict, std::vector<Diagnostic> breaches, const FieldId& example) {
  std::move(breaches.begin(), breaches.end(), std::back_inserter(verdict.breaches));
  if (!verdict.isRight() || verdict.breaches.empty()) return verdict;
  verdict.kind = VerdictKind::Failed;
  verdict.points = 1;
  verdict.failure = Failure{FailureKind::BrokenRule, example, verdict.breaches.front()};
  return verdict;
}

}  // namespace kletka::verify
