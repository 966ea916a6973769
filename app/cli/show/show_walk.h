#pragma once

#include <cstdint>
#include <string>

#include "app/cli/framework/console.h"
#include "world/walk/walker.h"

namespace kletka::cli {

/// Animates the walk from where the Robot stands, beside its rule, for at most `maxMoves`. False if the user left
/// before the end. The field ends where the walk has got to.
bool showWalk(Field& field, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console);

}  // namespace kletka::cli
