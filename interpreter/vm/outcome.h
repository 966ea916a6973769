#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/diagnostic.h"
#include "world/geometry.h"

namespace kletka {

/// As in Kumir 2, the main algorithm included.
inline constexpr int kMaxActiveCalls = 4000;
/// For a run's variables, tables and strings, what it adds to the executors' states, and the output and files that its
/// host keeps.
inline constexpr std::size_t kMaxRunBytes = std::size_t{256} << 20;
inline constexpr std::int64_t kUnlimitedSteps = std::numeric_limits<std::int64_t>::max();

/// A step is about one statement: a call, or a return to the top of a loop, costs as many steps as the algorithm or the
/// loop has statements. Work on long strings, tables and files costs in proportion, so steps bound the time.
struct Limits {
  std::int64_t steps = kUnlimitedSteps;
  std::size_t bytes = kMaxRunBytes;
  int calls = kMaxActiveCalls;
};

enum class RunStatus : std::uint8_t { Ok, Crash, RuntimeError, Endless, Limit };

/// How a run ended. What the executors did is in their states; the output is with the host.
struct Outcome {
  RunStatus status = RunStatus::Ok;
  /// Unless `Ok`: what happened, at the statement that was running; for `Endless`, at the `нц` of the endless loop.
  std::optional<Diagnostic> error{};
  std::int64_t steps = 0;
  /// For a `Crash` of the Robot: the side of its cell that it hit.
  std::optional<Side> crashSide{};
  /// For `Endless`, if the Robot walks away for ever: its shift in one period of the loop.
  std::optional<Cell> drift{};
  /// For `Endless`: the loop also counts in a цел, so Kumir 2 would stop it with an overflow in the end. It can end
  /// in no other way.
  bool overflowsAtLast = false;
  /// In test mode, for `Ok`: the larger of the result of `@тестирование` and the last `@поставить оценку`; 0 if
  /// neither.
  std::optional<int> mark{};
  /// For `Ok`: the run ended at `стоп`.
  bool stopped = false;
};

}  // namespace kletka
