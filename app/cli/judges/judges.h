#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/command.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/help.h"

namespace kletka::cli {

/// Serves a command line (the program's name first) that comes from an online judge, with that judge's exit statuses.
/// Nothing for any other.
std::optional<ExitStatus> runForJudge(CommandList commands, const std::vector<std::string>& commandLine);

/// `verify --judge` (docs/judges.md). For testlib and ejudge it returns the usual statuses, an unreadable answer
/// counting as a compile error; `runForJudge` turns them into the judge's own.
ExitStatus answerJudge(const Arguments& arguments, Console& console);

/// `kumir2-bc WORDS...`
ExitStatus runKumirCompiler(std::vector<std::string> words);

/// Runs the .kod file that the compiler wrote.
ExitStatus runKodFile(const std::string& path);

}  // namespace kletka::cli
