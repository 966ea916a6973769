#pragma once

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"

namespace kletka::cli {

/// `verify --judge` (docs/judges.md). For testlib and ejudge it returns the usual statuses, an unreadable answer
/// counting as a compile error; `runForJudge` turns them into the judge's own.
ExitStatus answerJudge(const Arguments& arguments, Console& console);

}  // namespace kletka::cli
