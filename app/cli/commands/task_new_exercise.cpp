#include "app/cli/commands/task_new_exercise.h"

#include <string>

#include "app/cli/commands/task_findings.h"
#include "app/cli/commands/task_new_goal.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/system/files.h"
#include "interpreter/executors/executor.h"
#include "verifier/authoring/from_exercise.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "world/picture/display_list.h"

namespace kletka::cli {

ExitStatus newExercise(const Arguments& arguments, Console& console) {
  const std::string& path = arguments.operands().front();
  const auto refuse = [](const std::string& extra) {
    throw InputError(Message(msg::kExerciseOneFile, {{"extra", extra}}));
  };
  if (arguments.operands().size() > 1) refuse(authoring::givesExercise(path) ? arguments.operands()[1] : path);
  for (const char* option : {"endless", "match"})
    if (arguments.has(option)) refuse(std::string("--") + option);
  for (const char* option : kGoalOptionNames)
    if (arguments.has(option)) refuse(std::string("--") + option);
  authoring::DrawingOptions options{.title = arguments.value("title").value_or(""), .language = console.language()};
  if (const auto solution = arguments.value("solution")) {
    if (!executorOfFile(path)) refuse("--solution");
    options.solution = loadProgram(*solution, arguments, Reach::OwnFolder).text;
  }
  const authoring::CheckedTask checked =
      authoring::exerciseFrom(path, readText(path, kMaxProgramBytes, arguments), options);
  if (const auto out = arguments.value("out")) {
    writeFile(*out, checked.drawn.file);
  } else {
    console.out().writeForeign(checked.drawn.file);
  }
  Stream& stream = console.err();
  if (!arguments.has("quiet")) stream.write(Console::draw(checked.drawn.task.exercise->drawGoal(), stream));
  showFindings(arguments.value("out").value_or(path), checked.findings, console, stream);
  return authoring::hasFault(checked.findings) ? ExitStatus::WrongProgram : ExitStatus::Success;
}

}  // namespace kletka::cli
