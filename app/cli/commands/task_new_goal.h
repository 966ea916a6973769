#pragma once

#include "app/cli/framework/arguments.h"
#include "verifier/authoring/drawn_goal.h"

namespace kletka::cli {

/// The options of `task new` that give a family a goal which its drawings cannot show.
inline constexpr const char* kGoalOptionNames[] = {"paint", "stop", "print", "radiation", "temperature", "where"};

/// Throws InputError if one of those options is malformed, or has no use.
authoring::DrawnGoal requestedGoal(const Arguments& arguments);

}  // namespace kletka::cli
