#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/grade/outputs.h"
#include "grading/homework/handout.h"
#include "grading/intake/file_set.h"
#include "grading/marking/grader.h"

// What --assignment, --register and --slips add to `grade`.
namespace kletka::cli {

/// The teacher's copy: the file that --assignment names, or that assignment of the register. With only a register, the
/// one in it that most hand-ins answer. Nothing if the class is marked by tasks or a course. Throws InputError.
std::optional<homework::Handout> chosenHandout(const Arguments& arguments, const grading::FileSet& files);

/// Records the rows in the register and writes the slips. Throws InputError at once if the register cannot be read.
/// The arguments must outlive it.
std::unique_ptr<RowOutput> homeworkOutput(const Arguments& arguments, const grading::Grader& grader, Console& console);

}  // namespace kletka::cli
