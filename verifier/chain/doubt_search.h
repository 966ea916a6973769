#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "verifier/chain/effort.h"
#include "verifier/chain/pattern.h"
#include "verifier/chain/steps.h"
#include "verifier/chain/strips.h"

namespace kletka::chain {

/// The fault that is looked for, besides a wrong answer and a run that known steps cannot spell.
enum class Fault : std::uint8_t { AnyWrongCell, TooManyExtra, TooManyMissed };

/// The strips of a smallest field that the known steps do not show to be free of `fault`; nothing if there is none.
/// Counters are followed exactly up to ±`reach`. Beyond that only their sign is kept, so the field may be a sound one.
std::optional<std::vector<int>> findDoubtfulField(const Pattern& pattern, const Cutting& cutting,
                                                  const StepTable& steps, Fault fault, std::int64_t reach,
                                                  Effort& effort);

}  // namespace kletka::chain
