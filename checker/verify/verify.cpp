#include "checker/verify/verify.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "checker/proof/prover.h"
#include "checker/task/family.h"
#include "checker/task/instance.h"
#include "checker/verify/explain.h"
#include "checker/verify/messages.h"
#include "checker/verify/search.h"
#include "checker/verify/stretch.h"
#include "checker/verify/traits.h"

namespace kletka {
namespace verify {
namespace {

/// A family with fewer fields than this is tried whole, which is a proof of its own.
constexpr std::size_t kMaxFieldsTriedWhole = 2000;

Diagnostic tooLargeToRun(const Task& task, const task::Values& values) {
  return {Message(msg::kVerifyTooLargeToRun, {{"field", task::onField(task, values)}})};
}

/// The way from one compiled program to its verdict.
class Inquiry {
 public:
  Inquiry(const Task& task, const task::Family& family, const std::vector<task::Instance>& firstInstances,
          const Compilation& compilation)
      : task_(task),
        family_(family),
        firstInstances_(firstInstances),
        compilation_(compilation),
        traits_(traitsOf(*compilation.program)),
        search_(task, family, compilation, traits_) {}

  Verdict decide(VerifyMethod method) {
    search_.tryHastily(firstInstances_);
    if (!search_.isSettled() && method == VerifyMethod::ProofAndSearch) consultProver();
    if (!search_.isSettled() && !certain_) searchOn();

    Verdict verdict = search_.smallestFailure() ? failed() : withoutFailure();
    verdict.fieldsChecked = search_.fieldsJudged();
    return verdict;
  }

 private:
  void consultProver() {
    const proof::Result result = proof::prove(*compilation_.program, task_);
    if (const auto* proved = std::get_if<proof::Proved>(&result)) {
      // A run that failed outweighs any proof.
      certain_ = !search_.smallestFailure();
      assumesNoOverflow_ = proved->assumesNoOverflow;
    } else if (const auto* refuted = std::get_if<proof::Refuted>(&result)) {
      leastWrong_ = refuted->smallest.values;
      confirm(refuted->smallest);
      if (refuted->zero && refuted->zero->values != refuted->smallest.values) confirm(*refuted->zero);
      certain_ = refuted->points == 1 && search_.smallestFailure();
      noProof_ = {msg::kVerifyPointsNotProved};
      if (refuted->points != 0 && search_.smallestFailure()) unconfirmed_.reset();
      if (refuted->zero && !search_.isSettled() && !unconfirmed_) doubt(msg::kVerifyNotConfirmed, *refuted->zero);
    } else {
      noProof_ = std::get<proof::NoProof>(result).reason;
    }
  }

  void confirm(const proof::Witness& witness) {
    const Search::Finding finding = search_.confirm(witness.values, witness.endlessLine);
    if (finding == Search::Finding::Wrong) return;
    doubt(finding == Search::Finding::Right ? msg::kVerifyNotConfirmed : msg::kVerifyTooLongToConfirm, witness);
  }

  void doubt(const Wording& why, const proof::Witness& witness) {
    unconfirmed_ = {Message(why, {{"field", task::onField(task_, witness.values)}})};
  }

  void searchOn() {
    std::vector<task::Values> first;
    for (const task::Instance& instance : firstInstances_) first.push_back(instance.values);
    if (!search_.tryPatiently(first) && (search_.isSettled() || search_.unfinishedRun())) return;

    const std::optional<std::vector<task::Values>> whole = family_.all(kMaxFieldsTriedWhole);
    if (whole) {
      certain_ = search_.tryPatiently(*whole) && !traits_.looksOutside;
    } else {
      search_.tryPatiently(stretchedFields(task_, family_, traits_.constants));
    }
    if (traits_.drawsRandomNumbers && !search_.unfinishedRun()) search_.tryOtherSeeds(firstInstances_);
  }

  /// Why the runs made so far do not give even likely points, if they do not.
  std::optional<Diagnostic> obstacle() const {
    if (certain_ || search_.isSettled()) return std::nullopt;
    if (unconfirmed_) return unconfirmed_;
    if (std::optional<Diagnostic> unfinished = search_.unfinishedRun()) return unfinished;
    if (search_.fieldsJudged() == 0) return tooLargeToRun(task_, family_.pick({}));
    return std::nullopt;
  }

  Verdict withoutFailure() const {
    Verdict verdict;
    verdict.reason = obstacle();
    if (verdict.reason) return verdict;
    verdict.kind = certain_ ? VerdictKind::Proved : VerdictKind::Passed;
    verdict.points = kFullPoints;
    verdict.pointsAreCertain = certain_;
    verdict.assumesNoOverflow = certain_ && assumesNoOverflow_;
    if (!certain_) verdict.reason = noProof_;
    return verdict;
  }

  Verdict failed() {
    const std::optional<Diagnostic> unknown = obstacle();
    search_.shrink(leastWrong_);
    Verdict verdict{VerdictKind::Failed};
    verdict.pointsAreCertain = certain_ || search_.isSettled();
    if (search_.isSettled() || !unknown) verdict.points = search_.isSettled() ? 0 : 1;
    if (!verdict.pointsAreCertain) verdict.reason = unknown.value_or(noProof_);

    verdict.failure = search_.smallestFailure();
    if (task_.partial && verdict.failure && !verdict.failure->isGrave()) {
      verdict.graveFailure = search_.smallestGraveFailure();
    }
    if (verdict.failure) explain(*verdict.failure, task_, compilation_, traits_);
    if (verdict.graveFailure) explain(*verdict.graveFailure, task_, compilation_, traits_);
    return verdict;
  }

  const Task& task_;
  const task::Family& family_;
  const std::vector<task::Instance>& firstInstances_;
  const Compilation& compilation_;
  Traits traits_;
  Search search_;

  bool certain_ = false;  ///< No field is worse than the worst one found.
  bool assumesNoOverflow_ = false;
  Diagnostic noProof_{msg::kVerifyProofNotTried};
  std::optional<task::Values> leastWrong_;  ///< According to the prover.
  std::optional<Diagnostic> unconfirmed_;   ///< The prover knows of a worse field than the VM could show.
};

std::vector<task::Instance> instantiateFirstFields(const Task& task, const task::Family& family) {
  std::vector<task::Instance> instances;
  for (const task::Values& values : firstFields(task, family)) {
    const auto isSame = [&](const task::Instance& known) { return known.values == values; };
    if (std::any_of(instances.begin(), instances.end(), isSame)) continue;
    if (std::optional<task::Instance> instance = task::tryInstantiate(task, values)) {
      instances.push_back(std::move(*instance));
    }
  }
  return instances;
}

}  // namespace
}  // namespace verify

struct Verifier::Prepared {
  explicit Prepared(Task given)
      : task(std::move(given)), family(task.unknowns), firstInstances(verify::instantiateFirstFields(task, family)) {}

  Task task;
  task::Family family;
  std::vector<task::Instance> firstInstances;
};

CompileOptions answerOptions(const Task& task, CompileOptions options) {
  if (std::find(task.allow.begin(), task.allow.end(), Executor::Maze) == task.allow.end()) {
    options.forbiddenExecutors.push_back(Executor::Maze);
  }
  options.teacherSource = "";
  return options;
}

Verifier::Verifier(Task task) : prepared_(std::make_shared<Prepared>(std::move(task))) {}

const Task& Verifier::task() const { return prepared_->task; }

Verdict Verifier::verify(const Compilation& compilation, VerifyMethod method) const {
  if (!compilation.ok()) return {VerdictKind::CompileError};
  return verify::Inquiry(prepared_->task, prepared_->family, prepared_->firstInstances, compilation).decide(method);
}

FieldVerdict Verifier::tryField(const Compilation& compilation, const task::Values& values) const {
  const verify::Traits traits = verify::traitsOf(*compilation.program);
  verify::Search search(task(), prepared_->family, compilation, traits);
  search.tryPatiently({values});
  FieldVerdict verdict{search.smallestFailure(), search.unfinishedRun()};
  if (verdict.failure) verify::explain(*verdict.failure, task(), compilation, traits);
  if (search.fieldsJudged() == 0 && !verdict.undecided) verdict.undecided = verify::tooLargeToRun(task(), values);
  return verdict;
}

}  // namespace kletka
