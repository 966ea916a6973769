#pragma once

#include <string>
#include <vector>

#include "app/cli/framework/exit_status.h"

// Stands in for Kumir 2's compiler where ejudge calls it (docs/judges.md).
namespace kletka::cli {

/// `kumir2-bc WORDS...`
ExitStatus runKumirCompiler(std::vector<std::string> words);

/// Runs the .kod file that the compiler wrote.
ExitStatus runKodFile(const std::string& path);

}  // namespace kletka::cli
