#pragma once

#include <functional>
#include <optional>

#include "interpreter/compile.h"

// Takes out of a right program the statements that it can do without.
namespace kletka::verify {

/// Whether a variant of a program is right too.
using IsStillRight = std::function<bool(const Executable&)>;

/// The most variants that one pruning tries. A program of over 300 statements gets fewer.
inline constexpr int kMaxPruningTrials = 600;

/// Drops single statements, then ever longer runs of them, so that moves which undo each other go together. Nothing if
/// no run that was tried can go.
std::optional<checked::Program> pruned(checked::Program program, const IsStillRight& isStillRight);

}  // namespace kletka::verify
