#pragma once

#include <optional>

#include "verifier/authoring/plan.h"
#include "verifier/task/instance.h"
#include "verifier/task/layout.h"

// Whether a family holds a drawing.
namespace kletka::authoring {

enum class Fitted { Everything, AllButRobotAndFinish };

/// Values with which `layout` draws `plan`, its cell (0, 0) lying at `origin`; nothing if a bounded search finds none.
/// Its walls are on the top and left sides, and no unknown is negative. Where there is a choice, 1 is preferred.
std::optional<task::Values> fit(const task::Layout& layout, const Plan& plan, Cell origin, Fitted fitted);

/// Whether no program can tell `instance` from `plan`, and their goals are the same. It shares no code with the
/// guesses, and so checks them.
bool isSameField(const task::Instance& instance, const Plan& plan);

}  // namespace kletka::authoring
