#include "verifier/verdict/search.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "verifier/task/affine.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/trial.h"

namespace kletka::verify {
namespace {

constexpr int kSeedRounds = 20;
/// A run that the prover calls endless gets this long to show otherwise.
constexpr std::int64_t kEndlessSteps = 200'000;
/// Shrinking ends in a field that no single step improves. This many of the smallest are then tried outright.
constexpr std::size_t kFieldsBelowShrunk = 150;

/// Building and judging a field is charged as steps too.
constexpr std::int64_t kStepsPerField = 1000;
constexpr std::int64_t kStepsPerRectangle = 200;

/// The cells that a sensible program might visit: the walls, the goal and the start, with a margin.
std::int64_t areaOf(const task::Instance& instance) {
  const Rect frame = task::extentOf(instance);
  return task::cappedProduct(frame.width() + 2, frame.height() + 2);
}

}  // namespace

Search::Search(const task::Family& family, const Executable& executable, const Traits& traits, Evidence& evidence)
    : family_(family), bytecode_(*executable.bytecode), traits_(traits), evidence_(evidence) {}

void Search::tryBriefly(const std::vector<task::Instance>& instances) {
  for (const task::Instance& instance : instances) {
    if (isSettled(evidence_) || spent_ > kSearchSteps) break;
    run(instance, kBriefSteps);
  }
  updateEvidence();
}

bool Search::tryPatiently(const std::vector<FieldId>& fields) {
  std::size_t judged = 0;
  for (const FieldId& id : fields) {
    if (isSettled(evidence_) || spent_ > kSearchSteps) break;
    const Finding finding = probe(id, kPatientSteps);
    if (finding == Finding::Unfinished) break;
    if (finding != Finding::LeftOut) ++judged;
  }
  updateEvidence();
  return judged == fields.size();
}

void Search::tryOtherSeeds(const std::vector<task::Instance>& instances) {
  for (int round = 0; round < kSeedRounds; ++round) {
    for (const task::Instance& instance : instances) {
      if (isSettled(evidence_) || spent_ > kSearchSteps) break;
      run(instance, kPatientSteps);
    }
  }
  updateEvidence();
}

Search::Finding Search::confirm(const FieldId& id, int endlessLine) {
  const auto known = records_.find(id);
  if (known != records_.end() && known->second.finding <= Finding::Wrong) return known->second.finding;
  const std::optional<task::Instance> instance = family_.build(id);
  if (!instance) return Finding::LeftOut;
  const Finding finding = run(*instance, endlessLine > 0 ? kEndlessSteps : kMaxRunSteps, endlessLine);
  updateEvidence();
  return finding;
}

Search::Finding Search::probe(const FieldId& id, std::int64_t allowance) {
  const auto known = records_.find(id);
  if (known != records_.end()) {
    const Record& record = known->second;
    if (record.finding != Finding::Unfinished || record.allowance >= allowance) return record.finding;
  }
  spent_ += kStepsPerField + family_.buildingWork(id) * kStepsPerRectangle;
  const std::optional<task::Instance> instance = family_.build(id);
  return instance ? run(*instance, allowance) : note(id, leftOut(msg::kVerifyTooLargeToRun, id));
}

Search::Finding Search::run(const task::Instance& instance, std::int64_t allowance, int endlessLine) {
  return note(instance.id, judge(instance, allowance, endlessLine));
}

Search::Finding Search::note(const FieldId& id, Record record) { return (records_[id] = std::move(record)).finding; }

Search::Record Search::leftOut(const Wording& why, const FieldId& id) const {
  const Message message(why, {{"field", family_.onField(id)}, {"limit", kMaxActiveCalls}});
  return {Finding::LeftOut, 0, Diagnostic{message}};
}

// Every program meets some limit of the machine on a large enough field. The exam's rule is about the algorithm, so
// such a field is left out, provided that its size is what stopped the run.
Search::Record Search::judge(const task::Instance& instance, std::int64_t allowance, int endlessLine) {
  const std::int64_t area = areaOf(instance);
  const std::int64_t stepsForSize = task::cappedProduct(area, kStepsPerCell);
  const std::int64_t steps = std::min(allowance + stepsForSize, std::max(allowance, kSearchSteps));
  const std::uint64_t seed = ++runs_;
  Field field = instance.field;
  const Trial trial = runTrial(bytecode_, field, {.steps = steps, .seed = seed, .input = instance.input});
  const Outcome& outcome = trial.outcome;
  spent_ += outcome.steps;

  const bool metLimit = outcome.status == RunStatus::Limit;
  const bool outgrewCalls = trial.ranOutOfCalls && area > kMaxActiveCalls / 2;
  if (outgrewCalls || (metLimit && steps <= stepsForSize)) {
    spent_ += outcome.steps;
    if (wasMakingProgress(bytecode_, instance, trial, seed)) {
      return leftOut(outgrewCalls ? msg::kVerifyLeftOutCalls : msg::kVerifyTooLargeToRun, instance.id);
    }
  }
  if (std::optional<Record> excuse = outgrewCalls ? excuseRecursion(instance, steps, seed) : std::nullopt) {
    return std::move(*excuse);
  }
  if (trial.overflowed && !family_.isModest(instance.id)) {
    return leftOut(msg::kVerifyLeftOutOverflow, instance.id);
  }

  std::optional<Failure> failure;
  if (!metLimit) {
    failure = findFailure(instance, field, outcome, trial.printed);
  } else if (endlessLine > 0 && steps > stepsForSize) {
    const auto loop = traits_.loops.find(endlessLine);
    failure = endlessFailure(instance, field, loop == traits_.loops.end() ? Span{endlessLine} : loop->second.head);
    failure->steps = outcome.steps;
  } else {
    const Message why(outcome.steps >= steps ? msg::kVerifyOutOfSteps : msg::kVerifyOutOfMemory,
                      {{"field", family_.onField(instance.id)}, {"steps", steps}, {"mebibytes", kMaxTrialBytes >> 20}});
    Diagnostic limit = outcome.error.value_or(Diagnostic{why});
    limit.message = why;
    return {Finding::Unfinished, allowance, std::move(limit)};
  }

  if (!failure) return {Finding::Right};
  if (traits_.drawsRandomNumbers) failure->seed = seed;
  keep(std::move(*failure));
  return {Finding::Wrong};
}

std::optional<Search::Record> Search::excuseRecursion(const task::Instance& instance, std::int64_t steps,
                                                      std::uint64_t seed) {
  const std::int64_t calls = kMaxActiveCalls + std::min(areaOf(instance), kMaxDeepCalls) * kCallsPerCell;
  Field field = instance.field;
  const Trial trial = runTrial(
      bytecode_, field, {.steps = steps, .seed = seed, .calls = static_cast<int>(std::min(calls, kMaxDeepCalls))});
  const Outcome& outcome = trial.outcome;
  spent_ += outcome.steps;
  Record record = leftOut(msg::kVerifyLeftOutCalls, instance.id);
  if (outcome.status == RunStatus::Ok)
    return findFailure(instance, field, outcome, trial.printed) ? std::nullopt : std::optional(record);
  if (calls <= kMaxDeepCalls) return std::nullopt;
  const Message why(msg::kVerifyRecursionUnsettled, {{"field", family_.onField(instance.id)}});
  return Record{Finding::Unfinished, kMaxRunSteps, Diagnostic{why}};
}

void Search::keep(Failure failure) {
  std::optional<Failure>& grave = evidence_.runs.smallestGraveFailure;
  std::optional<Failure>& smallest = evidence_.runs.smallestFailure;
  if (failure.isGrave() && (!grave || family_.isSmaller(failure.field, grave->field))) grave = failure;
  if (!smallest || family_.isSmaller(failure.field, smallest->field)) smallest = std::move(failure);
}

void Search::shrink(const std::optional<FieldId>& least) {
  const std::int64_t stepLimit = spent_ + kShrinkSteps;
  const std::optional<Failure>& grave = evidence_.runs.smallestGraveFailure;
  const std::optional<Failure>& smallest = evidence_.runs.smallestFailure;
  if (!smallest) return;
  const auto isLeast = [&](const Failure& failure) {
    return failure.field == least || (evidence_.runs.coversSmallerFields && failure.field == smallest->field);
  };
  // A short run that is cut off while shrinking casts no doubt on the points.
  std::optional<Diagnostic> unfinished = evidence_.runs.unfinished;
  if (grave && evidence_.partialCredit && !isLeast(*grave)) shrink(grave, stepLimit);
  updateEvidence();
  if (!isLeast(*smallest)) shrink(smallest, stepLimit);
  updateEvidence();
  evidence_.runs.unfinished = std::move(unfinished);
}

/// `target` is one of the two failures that `keep` replaces whenever a probe finds a smaller one.
void Search::shrink(const std::optional<Failure>& target, std::int64_t stepLimit) {
  if (!target) return;
  const std::int64_t allowance = kBriefSteps + target->steps;
  const auto improves = [&](const std::vector<FieldId>& candidates) {
    const FieldId before = target->field;
    for (const FieldId& id : candidates) {
      if (spent_ > stepLimit || !family_.isSmaller(id, before)) return false;
      probe(id, allowance);
      if (target->field != before) return true;
    }
    return false;
  };
  bool shrunk = true;
  while (shrunk) shrunk = improves(family_.shrink(target->field));
  const std::optional<std::vector<FieldId>> below = family_.allBelow(target->field, kFieldsBelowShrunk);
  improves(below ? *below : family_.smallest(kFieldsBelowShrunk));
}

void Search::updateEvidence() {
  RunEvidence& runs = evidence_.runs;
  runs.fieldsJudged = 0;
  runs.unfinished.reset();
  runs.leftOut.reset();
  std::int64_t longestUnfinished = -1;  // The run that had the most steps says the most.
  for (const auto& [id, record] : records_) {
    if (!record.limit) {
      ++runs.fieldsJudged;
    } else if (record.finding == Finding::LeftOut) {
      const int count = runs.leftOut ? runs.leftOut->count : 0;
      if (!runs.leftOut || family_.isSmaller(id, runs.leftOut->smallest)) {
        runs.leftOut = {count, id, record.limit->message};
      }
      ++runs.leftOut->count;
    } else if (record.allowance > longestUnfinished) {
      longestUnfinished = record.allowance;
      runs.unfinished = record.limit;
    }
  }
  runs.coversSmallerFields = runs.smallestFailure && hasJudgedAllBelow(runs.smallestFailure->field);
}

bool Search::hasJudgedAllBelow(const FieldId& id) const {
  const std::optional<std::vector<FieldId>> below = family_.allBelow(id, records_.size());
  const auto isRight = [this](const FieldId& smaller) {
    const auto known = records_.find(smaller);
    return !traits_.looksOutside && known != records_.end() && known->second.finding == Finding::Right;
  };
  return below && std::all_of(below->begin(), below->end(), isRight);
}

}  // namespace kletka::verify
