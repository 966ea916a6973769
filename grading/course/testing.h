#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grading/course/course.h"
#include "interpreter/compile.h"
#include "interpreter/vm/outcome.h"
#include "world/picture/scene.h"

// Joins a pupil's answer to a course's test, `@тестирование`, and runs it.
namespace kletka::course {

/// A pupil's answer joined to the course's own test.
struct CompiledAnswer {
  /// The pupil's text without hidden lines and without any teacher's part: the first lines of the compiled text.
  std::string program;
  int lines = 0;
  Compilation compilation;

  /// Whether the place is in `program`, and not in the test or in a named file.
  bool holds(const Diagnostic& place) const { return place.file.empty() && place.span.line <= lines; }
};

/// Whatever test the pupil's text holds is dropped. Unless `options.strict`, a main algorithm that has no name, or
/// another one than the test calls, is given the template's, as a repair. What the task's rules do not allow
/// is a compile error.
CompiledAnswer compileAnswer(std::string_view text, const CourseTask& task, CompileOptions options);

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
  std::optional<int> mark;          ///< The least over all cases; none if a run that could lower it ran out of budget.
  const TestCase* worst = nullptr;  ///< The first case that gives that result.
  Outcome outcome;                  ///< Of `worst`.
  std::int64_t stepLimit = 0;       ///< That it ran under.
};

TestResult runTest(const Compilation& compilation, const CourseTask& task, StepBudget& budget);

/// A run of the test that was repeated to be shown.
struct WatchedTest {
  Scene end;
  std::string testOutput;  ///< The start of what the teacher's part printed; the pupil's own output is left out.
};

/// Repeats the worst run. Watching is slow, so of a very long run only the end and the start of the trail are known.
WatchedTest watchTest(const Compilation& compilation, const CourseTask& task, const TestResult& result);

}  // namespace kletka::course
