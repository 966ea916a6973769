#include "verifier/verdict/verify.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <variant>
#include <vector>

#include "verifier/exercise/exercise.h"
#include "verifier/exercise/judge.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/breaches.h"
#include "verifier/verdict/ceilings.h"
#include "verifier/verdict/evidence.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/search.h"
#include "verifier/verdict/traits.h"

namespace kletka {
namespace verify {
namespace {

/// A family with fewer fields than this is tried whole, which is a proof of its own.
constexpr std::size_t kMaxFieldsTriedWhole = 2000;
/// So many variants of an answer get a whole verdict while its rules are checked. Further ones count as wrong.
constexpr int kMaxVariantVerdicts = 64;
/// Each of these costs a search of its own.
constexpr int kMaxCeilingsTried = 6;

/// Gathers the evidence on one compiled program, the cheapest first, and no more than its verdict needs.
class Inquiry {
 public:
  Inquiry(const Task& task, const Executable& executable, const Traits& traits)
      : family_(*task.family),
        executable_(executable),
        traits_(traits),
        evidence_{task.partial},
        search_(family_, executable, traits, evidence_) {}

  Evidence gather(const std::vector<task::Instance>& firstInstances, VerifyMethod method) && {
    search_.tryBriefly(firstInstances);
    // With the points settled, the prover is still the way to the smallest failing field.
    const bool isComplete = isSettled(evidence_) && evidence_.runs.coversSmallerFields;
    if (!isComplete && method == VerifyMethod::ProofAndSearch) consultProver();
    if (!isCertain(evidence_)) searchOn(firstInstances);
    const auto* refuted = std::get_if<proof::Refuted>(&evidence_.proof);
    search_.shrink(refuted != nullptr ? std::optional(refuted->smallest.field) : std::nullopt);
    if (!evidence_.runs.unfinished) evidence_.runs.unfinished = ceilingMet_;
    return std::move(evidence_);
  }

 private:
  void consultProver() {
    evidence_.proof = family_.prove(executable_, evidence_.partialCredit);
    const auto* refuted = std::get_if<proof::Refuted>(&evidence_.proof);
    if (refuted == nullptr) return;
    confirm(refuted->smallest);
    if (refuted->zero && refuted->zero->field != refuted->smallest.field) confirm(*refuted->zero);
  }

  void confirm(const proof::Witness& witness) {
    const Search::Finding finding = search_.confirm(witness.field, witness.endlessLine);
    const bool ended = finding == Search::Finding::Right || finding == Search::Finding::Wrong;
    evidence_.unconfirmed = {Message(ended ? msg::kVerifyNotConfirmed : msg::kVerifyTooLongToConfirm,
                                     {{"field", family_.onField(witness.field)}})};
  }

  void searchOn(const std::vector<task::Instance>& firstInstances) {
    std::vector<FieldId> first;
    first.reserve(firstInstances.size());
    for (const task::Instance& instance : firstInstances) first.push_back(instance.id);
    if (!search_.tryPatiently(first) && (isSettled(evidence_) || evidence_.runs.unfinished)) return;

    if (const std::optional<std::vector<FieldId>> whole = family_.all(kMaxFieldsTriedWhole)) {
      evidence_.runs.coversFamily = search_.tryPatiently(*whole) && !traits_.looksOutside;
    } else {
      searchWidely(first);
    }
    if (traits_.drawsRandomNumbers && !evidence_.runs.unfinished) search_.tryOtherSeeds(firstInstances);
  }

  void searchWidely(const std::vector<FieldId>& first) {
    const Ceilings ceilings(*executable_.program);
    std::set<std::int64_t> constants = traits_.constants;
    for (const Ceiling& ceiling : ceilings.all()) {
      if (ceiling.value <= kLoweredCeiling) constants.insert(ceiling.value);
    }
    search_.tryPatiently(family_.wideSample(constants));
    int tried = 0;
    for (const Ceiling& ceiling : ceilings.all()) {
      if (isSettled(evidence_) || evidence_.runs.unfinished || ceilingMet_ || tried == kMaxCeilingsTried) return;
      if (ceiling.value <= kLoweredCeiling) continue;
      ++tried;
      if (!failsOnlyFarOn(ceilings.lowered(ceiling), first)) continue;
      const Fact line{"line", ceiling.span.line};
      const Fact value{"number", ceiling.value};
      const Fact number =
          ceiling.factors.empty() ? value : Fact{"number", Message(msg::kVerifyCeilingProduct, {value})};
      ceilingMet_ = {Message(msg::kVerifyCeiling, {line, number, {"lowered", kLoweredCeiling}}), ceiling.span};
    }
  }

  /// Whether a variant does as well as the answer on the `first` fields, and worse on a long one.
  bool failsOnlyFarOn(const Executable& variant, const std::vector<FieldId>& first) {
    Evidence evidence{evidence_.runs.smallestFailure.has_value()};
    Search search(family_, variant, traits_, evidence);
    search.tryPatiently(first);
    if (isSettled(evidence)) return false;
    search.tryPatiently(family_.wideSample({kLoweredCeiling}));
    if (!isSettled(evidence)) return false;
    // The answer may fail there as well, and then its points are known.
    search_.confirm(evidence.runs.smallestGraveFailure.value_or(*evidence.runs.smallestFailure).field, 0);
    return !isSettled(evidence_);
  }

  const task::Family& family_;
  const Executable& executable_;
  const Traits& traits_;
  Evidence evidence_;
  Search search_;
  std::optional<Diagnostic> ceilingMet_;  ///< Why the runs that went well say too little.
};

/// Each test is judged on its own. After two slow ones, the rest are left untried.
std::vector<RunEvidence> runTests(const task::Family& tests, const Executable& executable, const Traits& traits) {
  std::vector<RunEvidence> runs;
  int slow = 0;
  for (const FieldId& id : tests.firstSample()) {
    Evidence evidence;
    Search(tests, executable, traits, evidence).tryPatiently({id});
    const std::optional<Failure>& failure = evidence.runs.smallestFailure;
    if (evidence.runs.fieldsJudged == 0 || (failure && failure->steps > kPatientSteps / 10)) ++slow;
    runs.push_back(std::move(evidence.runs));
    if (slow == 2) break;
  }
  return runs;
}

std::vector<task::Instance> instantiateFirstFields(const task::Family& family) {
  std::vector<task::Instance> instances;
  for (const FieldId& id : family.firstSample()) {
    const auto isSame = [&](const task::Instance& known) { return known.id == id; };
    if (std::any_of(instances.begin(), instances.end(), isSame)) continue;
    if (std::optional<task::Instance> instance = family.build(id)) {
      instances.push_back(std::move(*instance));
    }
  }
  return instances;
}

}  // namespace
}  // namespace verify

struct Verifier::Prepared {
  explicit Prepared(Task given)
      : task(std::move(given)),
        firstInstances(verify::instantiateFirstFields(*task.family)),
        asksForOutput(task.family->overview().asksForOutput) {}

  Executable toRun(const Executable& answer) const { return asksForOutput ? verify::withLabelsMarked(answer) : answer; }

  /// The verdict, the task's rules apart.
  Verdict judgeRuns(const Executable& answer, VerifyMethod method) const {
    if (task.exercise) return exercise::verdictOn(task, answer);
    const verify::Traits traits = verify::traitsOf(*answer.program);
    const Executable executable = toRun(answer);
    if (!task.tests.empty())
      return verify::decideTests(verify::runTests(*task.family, executable, traits), task.partial);
    Verdict verdict = verify::decide(verify::Inquiry(task, executable, traits).gather(firstInstances, method));
    if (verdict.failure) verify::explain(*verdict.failure, task, executable, traits);
    if (verdict.graveFailure) verify::explain(*verdict.graveFailure, task, executable, traits);
    return verdict;
  }

  Task task;
  std::vector<task::Instance> firstInstances;
  bool asksForOutput;
};

CompileOptions answerOptions(const Task& task, CompileOptions options) {
  options.allowedExecutors = task.allow;
  options.teacherSource = "";
  if (task.exercise) options.renamings = task.exercise->start().renamings();
  return options;
}

Verifier::Verifier(Task task) : prepared_(std::make_shared<Prepared>(std::move(task))) {}

const Task& Verifier::task() const { return prepared_->task; }

Verdict Verifier::verify(const Executable& answer, VerifyMethod method) const {
  if (!answer.ok()) return {VerdictKind::CompileError};
  Verdict verdict = prepared_->judgeRuns(answer, method);
  if (task().rules.empty()) return verdict;

  // Most variants fail on a small field at once, but a brief run says nothing if the answer itself needs a longer one.
  const bool isQuick = verdict.isRight() && passes(answer, firstInstances());
  int verdictsLeft = verify::kMaxVariantVerdicts;
  const verify::IsStillRight isStillRight = [&](const Executable& variant) {
    if (isQuick && !passes(variant, firstInstances())) return false;
    return verdictsLeft-- > 0 && prepared_->judgeRuns(variant, method).isRight();
  };
  std::vector<Diagnostic> breaches =
      verify::findBreaches(*answer.program, task().rules, verdict.isRight() ? isStillRight : nullptr);
  return verify::withBreaches(std::move(verdict), std::move(breaches), task().family->example());
}

const std::vector<task::Instance>& Verifier::firstInstances() const { return prepared_->firstInstances; }

bool Verifier::passes(const Executable& answer, std::span<const task::Instance> instances) const {
  if (task().exercise) return exercise::passesBriefly(task(), answer);
  const verify::Traits traits = verify::traitsOf(*answer.program);
  const Executable executable = prepared_->toRun(answer);
  verify::Evidence evidence;
  verify::Search search(*task().family, executable, traits, evidence);
  return std::all_of(instances.begin(), instances.end(),
                     [&](const task::Instance& each) { return search.passes(each); });
}

FieldVerdict Verifier::tryField(const Executable& answer, const FieldId& id) const {
  if (task().exercise) {
    Verdict whole = exercise::verdictOn(task(), answer);
    return {std::move(whole.failure), whole.kind == VerdictKind::Undecided ? whole.reason : std::nullopt};
  }
  const verify::Traits traits = verify::traitsOf(*answer.program);
  const Executable executable = prepared_->toRun(answer);
  verify::Evidence evidence;
  verify::Search(*task().family, executable, traits, evidence).tryPatiently({id});
  FieldVerdict verdict{evidence.runs.smallestFailure, evidence.runs.unfinished};
  if (verdict.failure) verify::explain(*verdict.failure, task(), executable, traits);
  if (evidence.runs.leftOut) verdict.undecided = {evidence.runs.leftOut->why};
  return verdict;
}

}  // namespace kletka
