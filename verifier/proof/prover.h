#pragma once

#include <cstdint>

#include "interpreter/semantics/checked_program.h"
#include "verifier/proof/result.h"
#include "verifier/task/linear_family.h"

// Decides a program on all fields of a linear family at once (docs/proofs.md).
namespace kletka::proof {

/// The operations allowed for one program: hundreds of times what an ordinary answer takes, yet under a second.
inline constexpr std::int64_t kDefaultBudget = 10'000'000;

/// The result depends on the arguments alone, and any number of threads may call this together. Nothing here runs the
/// program: confirm a witness on the VM.
Result prove(const checked::Program& program, const task::LinearFamily& family, bool partialCredit,
             std::int64_t budget = kDefaultBudget);

}  // namespace kletka::proof
