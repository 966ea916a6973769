#include "verifier/verdict/search.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "verifier/verdict/assess.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/stretch.h"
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
constexpr std::int64_t kStepsPerRepetition = 200;

/// The cells that a sensible program might visit: the walls, the goal and the start, with a margin.
std::int64_t areaOf(const task::Instance& instance) {
  const Rect frame = task::extentOf(instance);
  return task::cappedProduct(frame.width() + 2, frame.height() + 2);
}

std::int64_t buildingCost(const Task& task, const task::Values& values) {
  std::int64_t repetitions = 0;
  const auto count = [&](const task::Region& region) {
    const std::int64_t extra = region.each ? region.each->range.high.at(values) - region.each->range.low.at(values) : 0;
    repetitions += 1 + std::clamp<std::int64_t>(extra, 0, task::kMaxRepeatedRows);
  };
  for (const task::Wall& wall : task.walls) count(wall.cells);
  for (const task::Region& region : task.paint) count(region);
  return kStepsPerField + repetitions * kStepsPerRepetition;
}

}  // namespace

Search::Search(const Task& task, const task::Family& family, const Compilation& compilation, const Traits& traits,
               Evidence& evidence)
    : task_(task), family_(family), bytecode_(*compilation.bytecode), traits_(traits), evidence_(evidence) {}

void Search::tryHastily(const std::vector<task::Instance>& instances) {
  for (const task::Instance& instance : instances) {
    if (isSettled(evidence_) || spent_ > kSearchSteps) break;
    run(instance, kHastySteps);
  }
  report();
}

bool Search::tryPatiently(const std::vector<task::Values>& fields) {
  std::size_t judged = 0;
  for (const task::Values& values : fields) {
    if (isSettled(evidence_) || spent_ > kSearchSteps) break;
    const Finding finding = probe(values, kPatientSteps);
    if (finding == Finding::Unfinished) break;
    if (finding != Finding::LeftOut) ++judged;
  }
  report();
  return judged == fields.size();
}

void Search::tryOtherSeeds(const std::vector<task::Instance>& instances) {
  for (int round = 0; round < kSeedRounds; ++round) {
    for (const task::Instance& instance : instances) {
      if (isSettled(evidence_) || spent_ > kSearchSteps) break;
      run(instance, kPatientSteps);
    }
  }
  report();
}

Search::Finding Search::confirm(const task::Values& values, int endlessLine) {
  const auto known = records_.find(values);
  if (known != records_.end() && known->second.finding <= Finding::Wrong) return known->second.finding;
  const std::optional<task::Instance> instance = task::tryInstantiate(task_, values);
  if (!instance) return Finding::LeftOut;
  const Finding finding = run(*instance, endlessLine > 0 ? kEndlessSteps : kMaxRunSteps, endlessLine);
  report();
  return finding;
}

Search::Finding Search::probe(const task::Values& values, std::int64_t allowance) {
  const auto known = records_.find(values);
  if (known != records_.end()) {
    const Record& record = known->second;
    if (record.finding != Finding::Unfinished || record.allowance >= allowance) return record.finding;
  }
  spent_ += buildingCost(task_, values);
  const std::optional<task::Instance> instance = task::tryInstantiate(task_, values);
  return instance ? run(*instance, allowance) : note(values, leftOut(msg::kVerifyTooLargeToRun, values));
}

Search::Finding Search::run(const task::Instance& instance, std::int64_t allowance, int endlessLine) {
  return note(instance.values, judge(instance, allowance, endlessLine));
}

Search::Finding Search::note(const task::Values& values, Record record) {
  return (records_[values] = std::move(record)).finding;
}

Search::Record Search::leftOut(const Wording& why, const task::Values& values) const {
  const Message message(why, {{"field", task::onField(task_, values)}, {"limit", kMaxActiveCalls}});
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
  const Trial trial = runTrial(bytecode_, field, {steps, seed});
  const Outcome& outcome = trial.outcome;
  spent_ += outcome.steps;

  const bool metLimit = outcome.status == RunStatus::Limit;
  const bool outgrewCalls = trial.ranOutOfCalls && area > kMaxActiveCalls / 2;
  if (outgrewCalls || (metLimit && steps <= stepsForSize)) {
    spent_ += outcome.steps;
    if (wasMakingProgress(bytecode_, instance, trial, seed)) {
      return leftOut(outgrewCalls ? msg::kVerifyLeftOutCalls : msg::kVerifyTooLargeToRun, instance.values);
    }
  }
  if (std::optional<Record> excuse = outgrewCalls ? excuseRecursion(instance, steps, seed) : std::nullopt) {
    return std::move(*excuse);
  }
  if (trial.overflowed && !task::isModest(family_, instance.values)) {
    return leftOut(msg::kVerifyLeftOutOverflow, instance.values);
  }

  std::optional<Failure> failure;
  if (!metLimit) {
    failure = assessRun(instance, field, outcome);
  } else if (endlessLine > 0 && steps > stepsForSize) {
    const auto loop = traits_.loops.find(endlessLine);
    failure = endlessFailure(instance, field, loop == traits_.loops.end() ? Span{endlessLine} : loop->second.head);
    failure->steps = outcome.steps;
  } else {
    const Message why(
        outcome.steps >= steps ? msg::kVerifyOutOfSteps : msg::kVerifyOutOfMemory,
        {{"field", task::onField(task_, instance.values)}, {"steps", steps}, {"mebibytes", kMaxTrialBytes >> 20}});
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
  const Outcome outcome =
      runTrial(bytecode_, field,
               {.steps = steps, .seed = seed, .calls = static_cast<int>(std::min(calls, kMaxDeepCalls))})
          .outcome;
  spent_ += outcome.steps;
  Record record = leftOut(msg::kVerifyLeftOutCalls, instance.values);
  if (outcome.status == RunStatus::Ok)
    return assessRun(instance, field, outcome) ? std::nullopt : std::optional(record);
  if (calls <= kMaxDeepCalls) return std::nullopt;
  const Message why(msg::kVerifyRecursionUnsettled, {{"field", task::onField(task_, instance.values)}});
  return Record{Finding::Unfinished, kMaxRunSteps, Diagnostic{why}};
}

void Search::keep(Failure failure) {
  std::optional<Failure>& grave = evidence_.runs.smallestGraveFailure;
  std::optional<Failure>& smallest = evidence_.runs.smallestFailure;
  if (failure.isGrave() && (!grave || task::isSmaller(failure.values, grave->values))) grave = failure;
  if (!smallest || task::isSmaller(failure.values, smallest->values)) smallest = std::move(failure);
}

void Search::shrink(const std::optional<task::Values>& least) {
  const std::int64_t stepLimit = spent_ + kShrinkSteps;
  const std::optional<Failure>& grave = evidence_.runs.smallestGraveFailure;
  const std::optional<Failure>& smallest = evidence_.runs.smallestFailure;
  if (!smallest) return;
  const auto isLeast = [&](const Failure& failure) {
    return failure.values == least || (evidence_.runs.coversSmallerFields && failure.values == smallest->values);
  };
  // A short run that is cut off while shrinking casts no doubt on the points.
  std::optional<Diagnostic> unfinished = evidence_.runs.unfinished;
  if (grave && task_.partial && !isLeast(*grave)) shrink(grave, stepLimit);
  report();
  if (!isLeast(*smallest)) shrink(smallest, stepLimit);
  report();
  evidence_.runs.unfinished = std::move(unfinished);
}

/// `target` is one of the two failures that `keep` replaces whenever a probe finds a smaller one.
void Search::shrink(const std::optional<Failure>& target, std::int64_t stepLimit) {
  if (!target) return;
  const std::int64_t allowance = kHastySteps + target->steps;
  const auto improves = [&](const std::vector<task::Values>& candidates) {
    const task::Values before = target->values;
    for (const task::Values& values : candidates) {
      if (spent_ > stepLimit || !task::isSmaller(values, before)) return false;
      probe(values, allowance);
      if (target->values != before) return true;
    }
    return false;
  };
  bool shrunk = true;
  while (shrunk) shrunk = improves(smallerFields(task_, family_, target->values));
  const std::optional<std::vector<task::Values>> below = family_.allBelow(target->values, kFieldsBelowShrunk);
  improves(below ? *below : family_.smallest(kFieldsBelowShrunk));
}

void Search::report() {
  RunEvidence& runs = evidence_.runs;
  runs.fieldsJudged = 0;
  runs.unfinished.reset();
  runs.leftOut.reset();
  std::int64_t longestUnfinished = -1;  // The run that had the most steps says the most.
  for (const auto& [values, record] : records_) {
    if (!record.limit) {
      ++runs.fieldsJudged;
    } else if (record.finding == Finding::LeftOut) {
      const int count = runs.leftOut ? runs.leftOut->count : 0;
      if (!runs.leftOut || task::isSmaller(values, runs.leftOut->smallest)) {
        runs.leftOut = {count, values, record.limit->message};
      }
      ++runs.leftOut->count;
    } else if (record.allowance > longestUnfinished) {
      longestUnfinished = record.allowance;
      runs.unfinished = record.limit;
    }
  }
  runs.coversSmallerFields = runs.smallestFailure && hasJudgedAllBelow(runs.smallestFailure->values);
}

bool Search::hasJudgedAllBelow(const task::Values& values) const {
  const std::optional<std::vector<task::Values>> below = family_.allBelow(values, records_.size());
  const auto isRight = [this](const task::Values& smaller) {
    const auto known = records_.find(smaller);
    return !traits_.looksOutside && known != records_.end() && known->second.finding == Finding::Right;
  };
  return below && std::all_of(below->begin(), below->end(), isRight);
}

}  // namespace kletka::verify
