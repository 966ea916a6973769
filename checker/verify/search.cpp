#include "checker/verify/search.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "checker/proof/prover.h"
#include "checker/verify/assess.h"
#include "checker/verify/messages.h"
#include "checker/verify/stretch.h"
#include "checker/verify/trial.h"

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

/// Any recursion runs out of calls on a large enough field, and any counter overflows. The exam's rule is about the
/// algorithm, so those are faults only on fields of a size that people draw.
bool outgrewTheMachine(const Trial& trial, const task::Values& values, std::int64_t area) {
  if (trial.ranOutOfCalls) return area > kMaxActiveCalls / 2;
  const auto isVast = [](std::int64_t value) { return std::abs(value) > proof::kOverflowFreeSpan; };
  return trial.overflowed && std::any_of(values.begin(), values.end(), isVast);
}

}  // namespace

Search::Search(const Task& task, const task::Family& family, const Compilation& compilation, const Traits& traits)
    : task_(task), family_(family), bytecode_(*compilation.bytecode), traits_(traits) {}

void Search::tryHastily(const std::vector<task::Instance>& instances) {
  for (const task::Instance& instance : instances) {
    if (isSettled() || spent_ > kSearchSteps) return;
    run(instance, kHastySteps);
  }
}

bool Search::tryPatiently(const std::vector<task::Values>& fields) {
  bool complete = true;
  for (const task::Values& values : fields) {
    if (isSettled() || spent_ > kSearchSteps) return false;
    const Finding finding = probe(values, kPatientSteps);
    if (finding == Finding::Unfinished) return false;
    complete = complete && finding != Finding::TooLarge;
  }
  return complete;
}

void Search::tryOtherSeeds(const std::vector<task::Instance>& instances) {
  for (int round = 0; round < kSeedRounds; ++round) {
    for (const task::Instance& instance : instances) {
      if (isSettled() || spent_ > kSearchSteps) return;
      run(instance, kPatientSteps);
    }
  }
}

Search::Finding Search::confirm(const task::Values& values, int endlessLine) {
  const auto known = records_.find(values);
  if (known != records_.end() && known->second.finding <= Finding::Wrong) return known->second.finding;
  const std::optional<task::Instance> instance = task::tryInstantiate(task_, values);
  if (!instance) return Finding::TooLarge;
  return run(*instance, endlessLine > 0 ? kEndlessSteps : kMaxRunSteps, endlessLine);
}

Search::Finding Search::probe(const task::Values& values, std::int64_t allowance) {
  const auto known = records_.find(values);
  if (known != records_.end()) {
    const Record& record = known->second;
    if (record.finding != Finding::Unfinished || record.allowance >= allowance) return record.finding;
  }
  spent_ += buildingCost(task_, values);
  const std::optional<task::Instance> instance = task::tryInstantiate(task_, values);
  return instance ? run(*instance, allowance) : records_[values].finding;
}

Search::Finding Search::run(const task::Instance& instance, std::int64_t allowance, int endlessLine) {
  const std::int64_t area = areaOf(instance);
  const std::int64_t stepsForSize = task::cappedProduct(area, kStepsPerCell);
  const std::int64_t steps = std::min(allowance + stepsForSize, std::max(allowance, kSearchSteps));
  const bool fullBudget = steps > stepsForSize;
  const std::uint64_t seed = ++runs_;
  Field field = instance.field;
  const Trial trial = runTrial(bytecode_, field, steps, seed);
  const Outcome& outcome = trial.outcome;
  spent_ += outcome.steps;

  Record& record = records_[instance.values];
  record = {Finding::TooLarge, allowance};
  std::optional<Failure> failure;
  if (outcome.status != RunStatus::Limit) {
    if (outgrewTheMachine(trial, instance.values, area)) return record.finding;
    failure = assessRun(instance, field, outcome);
  } else if (!fullBudget) {
    return record.finding;
  } else if (endlessLine > 0) {
    const auto loop = traits_.loops.find(endlessLine);
    failure = endlessFailure(instance, field, loop == traits_.loops.end() ? Span{endlessLine} : loop->second.head);
    failure->steps = outcome.steps;
  } else {
    const Message limit(
        outcome.steps >= steps ? msg::kVerifyOutOfSteps : msg::kVerifyOutOfMemory,
        {{"field", task::onField(task_, instance.values)}, {"steps", steps}, {"mebibytes", kMaxTrialBytes >> 20}});
    record.limit = outcome.error.value_or(Diagnostic{limit});
    record.limit->message = limit;
    return record.finding = Finding::Unfinished;
  }

  if (!failure) return record.finding = Finding::Right;
  if (traits_.drawsRandomNumbers) failure->seed = seed;
  keep(std::move(*failure));
  return record.finding = Finding::Wrong;
}

void Search::keep(Failure failure) {
  if (failure.isGrave() && (!grave_ || task::isSmaller(failure.values, grave_->values))) grave_ = failure;
  if (!smallest_ || task::isSmaller(failure.values, smallest_->values)) smallest_ = std::move(failure);
}

void Search::shrink(const std::optional<task::Values>& least) {
  const std::int64_t stepLimit = spent_ + kShrinkSteps;
  if (grave_ && task_.partial && grave_->values != least) shrink(grave_, stepLimit);
  if (smallest_ && smallest_->values != least) shrink(smallest_, stepLimit);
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
  improves(family_.smallest(kFieldsBelowShrunk));
}

std::optional<Diagnostic> Search::unfinishedRun() const {
  const std::pair<const task::Values, Record>* chosen = nullptr;
  for (const auto& entry : records_) {
    if (entry.second.finding != Finding::Unfinished) continue;
    // The run that had the most steps says the most.
    if (!chosen || entry.second.allowance > chosen->second.allowance) chosen = &entry;
  }
  return chosen ? chosen->second.limit : std::nullopt;
}

int Search::fieldsJudged() const {
  const auto isJudged = [](const auto& entry) { return entry.second.finding <= Finding::Wrong; };
  return static_cast<int>(std::count_if(records_.begin(), records_.end(), isJudged));
}

}  // namespace kletka::verify
