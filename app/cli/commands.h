#pragma once

#include "app/cli/framework/command.h"

// Each is defined in commands/ under its own name.
namespace kletka::cli {

extern const Command kRunCommand;
extern const Command kCheckCommand;
extern const Command kVerifyCommand;
extern const Command kManualCommand;

/// In the order of --help.
inline constexpr const Command* kCommands[] = {
    &kRunCommand,
    &kCheckCommand,
    &kVerifyCommand,
    &kManualCommand,
};

}  // namespace kletka::cli
