#pragma once

#include <optional>
#include <variant>

#include "base/diagnostic.h"
#include "verifier/task/instance.h"

// What a prover, of whatever family, says about a program.
namespace kletka::proof {

/// The program is right on every field.
struct Proved {
  /// True if the program computes цел values that grow with the field. The proof then holds for the fields on which
  /// none of them overflows, and those include all modest fields (`Family::isModest`).
  bool assumesNoOverflow = false;
};

/// A field on which the program fails. It may be far too large to run.
struct Witness {
  FieldId field;
  /// The line of the loop that never ends there (unless a counter in it overflows at last); 0 for other faults.
  int endlessLine = 0;
};

/// The program is wrong.
struct Refuted {
  /// The first failing field in the order of `Family::isSmaller`.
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

}  // namespace kletka::proof
