#pragma once

#include "app/cli/framework/command.h"

// Each is defined in commands/ under its own name.
namespace kletka::cli {

extern const Command kRunCommand;
extern const Command kCheckCommand;

/// In the order of --help.
inline constexpr const Command* kCommands[] = {
    &kRunCommand,
    &kCheckCommand,
};

}  // namespace kletka::cli
