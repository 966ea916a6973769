#include "grading/course/testing.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"

namespace kletka::course {
namespace {

Outcome runTrial(const Compilation& compilation, const Trial& trial, std::int64_t steps, Field& field,
                 Observer* observer) {
  field = trial.field;
  Sandbox host(trial.input);
  return run(*compilation.bytecode, field, host,
             {.limits = {steps, kTrialBytes}, .test = true, .foreseeOverflow = true, .observer = observer});
}

std::optional<int> markOf(const Outcome& outcome) {
  if (outcome.status == RunStatus::Limit) return std::nullopt;
  return outcome.status == RunStatus::Ok ? std::clamp(outcome.mark.value_or(0), 0, kMaxMark) : kMarkForError;
}

class TrialWatcher : public Observer {
 public:
  explicit TrialWatcher(WatchedTrial& watched) : watched_(watched) {}

  void onStatement(const Place& place) override {
    inTest_ = place.ofTeacher;
    ++statements_;
  }
  void onMove(Cell /*from*/, Side /*side*/) override { watched_.end.trail.add(watched_.end.field.robot()); }
  void onOutput(std::string_view text) override {
    constexpr std::size_t kEnoughOutput = 2000;
    if (inTest_) watched_.testOutput += text.substr(0, kEnoughOutput - watched_.testOutput.size());
  }
  bool isListening() const override { return statements_ < kMostStatements; }

 private:
  static constexpr std::int64_t kMostStatements = 1'000'000;

  WatchedTrial& watched_;
  std::int64_t statements_ = 0;
  bool inTest_ = false;
};

/// Courses mark the cells to paint with dots. A field without dots says nothing about its goal.
void compareWithDots(const Field& start, Scene& end) {
  for (const auto& [cell, labels] : start.labels()) {
    if (!labels.marked) continue;
    end.goal.push_back(Rect::of(cell));
    if (!end.field.painted().contains(cell)) end.missed.push_back(Rect::of(cell));
  }
  if (end.goal.empty()) return;
  for (const Cell cell : end.field.painted().cells()) {
    if (!start.labelsAt(cell).marked && !start.painted().contains(cell)) end.extra.push_back(Rect::of(cell));
  }
}

}  // namespace

TestResult runTest(const Compilation& compilation, const CourseTask& task, StepBudget& budget) {
  TestResult least;
  TestResult undecided;
  Field field;
  for (const Trial& trial : task.trials) {
    const std::int64_t ownSteps = kTrialSteps + kTrialStepsPerCell * trial.field.width() * trial.field.height();
    // After an unfinished run only a 0 can settle the mark, and a quick look for one will do.
    const std::int64_t limit = ownSteps + (undecided.worst == nullptr ? budget.share() : 0);
    Outcome outcome = runTrial(compilation, trial, limit, field, nullptr);
    budget.spend(outcome.steps - ownSteps);
    const std::optional<int> mark = markOf(outcome);
    if (mark == 0) return {mark, &trial, std::move(outcome), limit};
    if (!mark && undecided.worst == nullptr) {
      undecided = {mark, &trial, std::move(outcome), limit};
    } else if (mark && (!least.mark || *mark < *least.mark)) {
      least = {mark, &trial, std::move(outcome), limit};
    }
  }
  return undecided.worst != nullptr ? undecided : least;
}

WatchedTrial watchTrial(const Compilation& compilation, const TestResult& result) {
  const Trial& trial = *result.worst;
  WatchedTrial watched;
  watched.end.trail.add(trial.field.robot());
  TrialWatcher watcher(watched);
  const Outcome outcome = runTrial(compilation, trial, result.stepLimit, watched.end.field, &watcher);
  if (!watcher.isListening()) watched.testOutput.clear();  // Its last words, which matter, were not heard.
  watched.end.crash = outcome.crashSide;
  if (outcome.status == RunStatus::Ok) compareWithDots(trial.field, watched.end);
  return watched;
}

}  // namespace kletka::course
