#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "base/diagnostic.h"

namespace kletka {
struct Task;
namespace checked {
struct Program;
}
}  // namespace kletka

// Decides a program on all fields of a task at once (docs/proofs.md).
namespace kletka::proof {

/// The program is right for every value of the unknowns.
struct Proved {
  /// True if the program computes цел values that grow with the field. The proof then holds for the fields on which
  /// none of them overflows, and those include all modest fields (`task::isModest`).
  bool assumesNoOverflow = false;
};

/// A field on which the program fails. It may be far too large to run.
struct Witness {
  std::vector<std::int64_t> values;  ///< In the order of the task's unknowns.
  /// The line of the loop that never ends there (unless a counter in it overflows at last); 0 for other faults.
  int endlessLine = 0;
};

/// The program is wrong.
struct Refuted {
  /// The first failing field in the order of `task::isSmaller`.
  Witness smallest;
  /// The exam's points over the whole family, 1 or 0. Empty if they could not be settled.
  std::optional<int> points{};
  /// Set exactly with 0 points: a small field that alone earns 0, often `smallest` itself.
  std::optional<Witness> zero{};
  /// With 1 point, as in `Proved`.
  bool assumesNoOverflow = false;
};

/// Neither a proof nor a counterexample. `reason` says why, and on which line if one is to blame.
struct NoProof {
  Diagnostic reason;
};

using Result = std::variant<Proved, Refuted, NoProof>;

/// The operations allowed for one program: hundreds of times what an ordinary answer takes, yet under a second.
inline constexpr std::int64_t kDefaultBudget = 10'000'000;

/// The result depends on the arguments alone, and any number of threads may call this together. Nothing here runs the
/// program: confirm a witness on the VM.
Result prove(const checked::Program& program, const Task& task, std::int64_t budget = kDefaultBudget);

}  // namespace kletka::proof
