#include "verifier/authoring/from_exercise.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/paths.h"
#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"
#include "interpreter/semantics/checked_program.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/exercise/judge.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/document.h"
#include "verifier/task/reader.h"

namespace kletka::authoring {
namespace {

Executor drawerOfProgram(std::string_view program) {
  const Compilation compilation = compile(program, {.teacherSource = ""});
  if (!compilation.ok()) throw InputError(compilation.errors.front());
  const std::vector<Executor>& used = compilation.program->executors;
  const auto drawer = std::find_if(used.begin(), used.end(), offersColours);
  if (drawer == used.end()) throw InputError(Message(msg::kExerciseNotDrawn));
  return *drawer;
}

std::string tablesOfVod(std::string_view text) {
  const vessels::Setup setup = vessels::readVod(text);
  return fmt::format("field = {{sizes = [{}], start = [{}]}}\ngoal.amount = {}\n", fmt::join(setup.sizes, ", "),
                     fmt::join(setup.start, ", "), setup.wanted[0]);
}

/// The keys of the goal that only a solution can give.
std::string goalOfJumps(const grasshopper::Setup& setup, const std::string& solution) {
  const auto refuse = [](const Diagnostic& error) {
    throw InputError(Message(msg::kExerciseGoalFails, {{"line", error.span.line}, {"error", error.message}}));
  };
  ExecutorStates start;
  start.add(Executor::Grasshopper, std::make_unique<grasshopper::Grasshopper>(setup));
  CompileOptions options{.allowedExecutors = std::vector{Executor::Grasshopper}, .teacherSource = ""};
  options.renamings = start.renamings();
  const Compilation compilation = compile(solution, options);
  if (!compilation.ok()) refuse(compilation.errors.front());
  const exercise::Run run = exercise::runFrom(std::move(start), compilation);
  if (run.outcome.error) refuse(*run.outcome.error);
  const auto& end = static_cast<const grasshopper::Grasshopper&>(*run.end.find(Executor::Grasshopper));
  if (!end.painted().empty()) return fmt::format("paint = [{}]\n", fmt::join(end.painted(), ", "));
  return setup.flags.empty() ? fmt::format("finish = {}\n", end.position()) : "";
}

std::string tablesOfKz(std::string_view text, const std::string& solution) {
  const grasshopper::Setup setup = grasshopper::readKz(text);
  if (setup.flags.empty() && solution.empty()) throw InputError(Message(msg::kExerciseNoFlags));
  std::string tables =
      fmt::format("[field]\nforward = {}\nback = {}\nstart = {}\n", setup.forward, setup.back, setup.start);
  if (setup.borders) tables += fmt::format("borders = [{}, {}]\n", setup.borders->left, setup.borders->right);
  tables += fmt::format("[goal]\nflags = [{}]\n", fmt::join(setup.flags, ", "));
  return solution.empty() ? tables : tables + goalOfJumps(setup, solution);
}

Task exerciseTaskOf(const std::string& fileName, std::string_view text, DrawingOptions options) {
  const std::optional<Executor> owner = executorOfFile(fileName);
  const Executor executor = owner ? *owner : drawerOfProgram(text);
  if (!owner) options.solution = text;
  const std::string_view name = paths::nameOf(fileName);
  if (options.title.empty()) options.title = paths::inUtf8(name.substr(0, name.rfind('.')));
  const Message statement(owner ? msg::kExerciseReachGoal : msg::kExerciseDrawThis, {{"executor", nameOf(executor)}});
  std::string file = fmt::format("format = 2\nexecutor = \"{}\"\ntitle = \"{}\"\ntext = \"{}\"\n", nameOf(executor),
                                 task::escapeToml(options.title, false), statement.text(options.language));
  if (!options.solution.empty()) file += fmt::format("solution = \"{}\"\n", task::escapeToml(options.solution, false));
  if (executor == Executor::Vessels) file += tablesOfVod(text);
  if (executor == Executor::Grasshopper) file += tablesOfKz(text, options.solution);
  try {
    return task::readTask(file, options.title, Encoding::Utf8);
  } catch (const InputError& error) {
    throw InputError(error.diagnostic().message);  // Its line is of a file that nobody sees.
  }
}

}  // namespace

bool givesExercise(std::string_view fileName) {
  const std::optional<Executor> owner = executorOfFile(fileName);
  return owner ? isPictured(*owner) : paths::hasExtension(fileName, ".kum");
}

CheckedTask exerciseFrom(const std::string& fileName, std::string_view text, DrawingOptions options) {
  const Language language = options.language;
  return readingFile(fileName, [&] {
    Task task = exerciseTaskOf(fileName, text, std::move(options));
    std::string file = writeTask(task, language);
    std::vector<Finding> findings = auditTask(task);
    return CheckedTask{{std::move(task), std::move(file)}, std::move(findings)};
  });
}

}  // namespace kletka::authoring
