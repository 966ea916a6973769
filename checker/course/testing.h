#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "checker/course/course.h"
#include "interpreter/vm/outcome.h"
#include "world/picture/scene.h"

// Runs a course's test, `@тестирование`, on a program compiled with the task's template as its `teacherSource`.
namespace kletka::course {

/// For one run. A course may also set sums to compute, so the budget is far above what the Robot needs.
inline constexpr std::int64_t kTrialSteps = 50'000'000;
inline constexpr std::int64_t kTrialStepsPerCell = 100;
inline constexpr std::size_t kTrialBytes = std::size_t{32} << 20;

/// The mark for a crash, a run-time error or an endless loop.
inline constexpr int kMarkForError = 1;

struct TestResult {
  std::optional<int> mark;       ///< The least over all trials; none if a run that could lower it ran out of budget.
  const Trial* worst = nullptr;  ///< The first trial that gives that result.
  Outcome outcome;               ///< Of `worst`.
};

TestResult runTest(const Compilation& compilation, const CourseTask& task);

/// A trial run again, this time watched.
struct WatchedTrial {
  Scene end;
  std::string testOutput;  ///< The start of what the teacher's part printed; the pupil's own output is left out.
};

WatchedTrial watchTrial(const Compilation& compilation, const Trial& trial);

}  // namespace kletka::course
