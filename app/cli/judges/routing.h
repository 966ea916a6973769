#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/framework/exit_status.h"
#include "app/cli/framework/help.h"

namespace kletka::cli {

/// Serves a command line (the program's name first) that comes from an online judge, with that judge's exit statuses.
/// Nothing for any other.
std::optional<ExitStatus> runForJudge(CommandList commands, const std::vector<std::string>& commandLine);

}  // namespace kletka::cli
