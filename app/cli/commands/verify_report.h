#pragma once

#include <string>
#include <vector>

#include "app/cli/framework/inputs.h"
#include "verifier/task/task.h"
#include "verifier/verdict/particulars.h"
#include "verifier/verdict/view.h"
#include "world/picture/scene.h"

namespace kletka::cli {

/// An answer to a task, and its verdict.
struct CheckedAnswer {
  Task task;
  ProgramFile file;
  Compilation compilation;
  Verdict verdict;
  VerdictView view;
};

/// Compiles and verifies the program as --strict and --no-proof say.
CheckedAnswer checkAnswer(Task task, ProgramFile file, const Arguments& arguments);

ExitStatus exitStatusOf(const Verdict& verdict);

/// The verdict for a person to read, safe to print. Without `pictures` it is sentences only.
std::string reportText(const CheckedAnswer& answer, const TextPictureOptions& look, bool pictures = true);

/// The failing runs, or else the run on the task's example. The program must have compiled.
std::string reportSvg(const CheckedAnswer& answer, Language language);

/// Lines for a terminal, each ending in LF.
std::string particularsText(const std::vector<Particular>& particulars, Language language);

}  // namespace kletka::cli
