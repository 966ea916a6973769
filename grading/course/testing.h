#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "grading/course/course.h"
#include "interpreter/vm/outcome.h"
#include "world/picture/scene.h"

// Runs a course's test, `@тестирование`, on a program compiled with the task's template as its `teacherSource`.
namespace kletka::course {

/// Every run has these, whatever the others took. They are ample for the Robot.
inline constexpr std::int64_t kTrialSteps = 20'000;
inline constexpr std::int64_t kTrialStepsPerCell = 100;
/// For all the runs of a program or a workbook that need more: a course may also set sums to compute.
inline constexpr std::int64_t kSubmissionSteps = 60'000'000;
inline constexpr std::size_t kTrialBytes = std::size_t{32} << 20;

/// The mark for a crash, a run-time error or an endless loop.
inline constexpr int kMarkForError = 1;

/// What is left of `kSubmissionSteps`.
class StepBudget {
 public:
  /// The most that one run may take: half, so that a run that never ends leaves some to the later answers.
  std::int64_t share() const { return left_ / 2; }
  void spend(std::int64_t steps) { left_ -= std::clamp<std::int64_t>(steps, 0, left_); }

 private:
  std::int64_t left_ = kSubmissionSteps;
};

struct TestResult {
  std::optional<int> mark;       ///< The least over all trials; none if a run that could lower it ran out of budget.
  const Trial* worst = nullptr;  ///< The first trial that gives that result.
  Outcome outcome;               ///< Of `worst`.
  std::int64_t stepLimit = 0;    ///< That it ran under.
};

TestResult runTest(const Compilation& compilation, const CourseTask& task, StepBudget& budget);

/// A trial run again, this time watched.
struct WatchedTrial {
  Scene end;
  std::string testOutput;  ///< The start of what the teacher's part printed; the pupil's own output is left out.
};

/// Repeats the worst run. Watching is slow, so of a very long run only the end and the start of the trail are known.
WatchedTrial watchTrial(const Compilation& compilation, const TestResult& result);

}  // namespace kletka::course
