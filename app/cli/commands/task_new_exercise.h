#pragma once

#include "app/cli/commands.h"

namespace kletka::cli {

/// `task new` for an operand that `authoring::givesExercise`.
ExitStatus newExercise(const Arguments& arguments, Console& console);

}  // namespace kletka::cli
