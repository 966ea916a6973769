#pragma once

#include <string>
#include <vector>

#include "app/cli/framework/command.h"
#include "app/cli/framework/help.h"

namespace kletka::cli {

/// Runs the command that `words` name (the command line without the program's name). Shows any error; never throws.
ExitStatus runCommandLine(CommandList commands, const std::vector<std::string>& words);

/// The same for a program that has one command and does not name it.
ExitStatus runCommandLine(const Command& command, const std::vector<std::string>& words);

}  // namespace kletka::cli
