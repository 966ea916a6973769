#pragma once

#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/pruning.h"

// Holds a program to a task's rules (docs/task-format.md, "Required constructs").
namespace kletka::verify {

/// The most variants that are tried for one construct.
inline constexpr int kMaxVariants = 300;

/// The rules that a program breaks. A construct is used only if the program needs it, which shows when a variant
/// without it goes wrong, both as it stands and once it is pruned. For a program that is wrong itself, pass no
/// `isStillRight`: then its text alone counts.
std::vector<Diagnostic> findBreaches(const checked::Program& program, const Rules& rules,
                                     const IsStillRight& isStillRight);

}  // namespace kletka::verify
