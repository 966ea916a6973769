#pragma once

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"

// `kletka walk bug` on many mazes.
namespace kletka::cli {

/// Whether it is given a folder, an archive or several files, or is asked for a report.
bool wantsLeague(const Arguments& arguments);

ExitStatus holdLeague(const Arguments& arguments, Console& console);

}  // namespace kletka::cli
