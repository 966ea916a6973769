#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "interpreter/host.h"
#include "interpreter/vm/machine.h"
#include "world/picture/scene.h"
#include "world/walk/walker.h"

namespace kletka::cli {

struct ShownProgram {
  const ProgramFile& file;
  const Compilation& compilation;
  RunOptions options;
  bool usesRobot;
};

/// Runs the program on the scene's field, animated beside its source, and adds to the scene's trail. `host` gets the
/// output once the screen is given back. Nothing if the user left before the end. `states` hold that field, and end as
/// the run left them.
std::optional<Outcome> showRun(const ShownProgram& program, Scene& scene, ExecutorStates& states, Host& host,
                               Console& console);

/// Animates the walk from where the Robot stands, beside its rule, for at most `maxMoves`. False if the user left
/// before the end. The field ends where the walk has got to.
bool showWalk(Field& field, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console);

}  // namespace kletka::cli
