// Which executors a program uses, what they start from, and what a task asks of them.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/worlds.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/vm/bytecode.h"
#include "verifier/exercise/exercise.h"

namespace kletka::web {
namespace {

/// Those after `использовать`, and whether every name there is an executor's.
std::pair<std::vector<Executor>, bool> executorsNamedIn(std::string_view program) {
  std::vector<Executor> named;
  bool areAllKnown = true;
  const std::vector<syntax::Lexeme> lexemes = syntax::splitIntoLexemes(program);
  for (std::size_t index = 1; index < lexemes.size(); ++index) {
    if (lexemes[index - 1].text != "использовать") continue;
    const std::optional<Executor> executor = executorNamed(lexemes[index].text);
    if (executor) named.push_back(*executor);
    areAllKnown = areAllKnown && executor.has_value();
  }
  return {named, areAllKnown};
}

/// It is asked at every keystroke, so it compiles only a text that does not plainly name its executors.
std::vector<Executor> executorsUsedBy(const Json& request) {
  const auto [named, areAllKnown] = executorsNamedIn(request.at("program").get_ref<const std::string&>());
  const auto hasWorld = [](Executor executor) { return descriptorOf(executor).start != nullptr; };
  if (areAllKnown && std::any_of(named.begin(), named.end(), hasWorld)) return named;
  const Compilation compilation = compileRequested(request);
  return compilation.ok() ? compilation.bytecode->executors : executorsNamedIn(compilation.repairedText).first;
}

std::optional<Task> requestedTask(const Json& request) {
  const Json file = request.value("task", Json());
  return file.is_null() ? std::nullopt : std::optional(readTaskFile(file));
}

Json describeWorlds(ExecutorStates states, const std::vector<Executor>& used) {
  for (const Executor executor : used) {
    if (isPictured(executor)) states.start(executor);
  }
  return Worlds(states, used).take();
}

struct GoalWriter {
  Json operator()(const drawing::Drawing& wanted) const { return {{"kind", "sheet"}, {"ink", describeInk(wanted)}}; }
  Json operator()(const vessels::Marks& marks) const {
    Json levels = Json::array();
    for (const std::optional<int>& mark : marks) levels.push_back(mark ? Json(*mark) : Json());
    return {{"kind", "vessels"}, {"marks", levels}};
  }
  Json operator()(const grasshopper::Targets& targets) const {
    return {{"kind", "grasshopper"},
            {"finish", targets.finish ? Json(*targets.finish) : Json()},
            {"paint", targets.paint ? Json(*targets.paint) : Json()}};
  }
};

std::string vodOf(const Json& setup) {
  const int wanted = setup.at("wanted").get<int>();
  return vessels::writeVod(
      {setup.at("sizes").get<vessels::Litres>(), setup.at("start").get<vessels::Litres>(), {wanted, wanted, wanted}});
}

std::string kzOf(const Json& setup) {
  grasshopper::Setup line{readCoordinate(setup.at("forward")), readCoordinate(setup.at("back")),
                          readCoordinate(setup.at("start"))};
  if (const Json& borders = setup.at("borders"); !borders.is_null())
    line.borders = {readCoordinate(borders.at(0)), readCoordinate(borders.at(1))};
  for (const Json& flag : setup.at("flags")) line.flags.insert(readCoordinate(flag));
  return grasshopper::writeKz(line);
}

}  // namespace

void addEnvironments(ExecutorStates& states, const Json& request) {
  for (const Json& file : request.value("environments", Json::array())) {
    requireIntact(states.addEnvironment(file.at("name").get<std::string>(), file.at("source").get<std::string>()));
  }
}

ExecutorStates requestedStates(const Json& request) {
  const std::optional<Task> task = requestedTask(request);
  if (task && task->exercise) return task->exercise->start();
  ExecutorStates states;
  addEnvironments(states, request);
  return states;
}

Json describeExercise(const Task& task) {
  if (!task.exercise) return nullptr;
  return {{"world", describeWorlds(task.exercise->start(), {task.exercise->executor()}).at(0)},
          {"goal", std::visit(GoalWriter{}, task.exercise->goal())},
          {"statement", textOf(task.exercise->statement())}};
}

Json listExecutors(const Json& request, Session& /*session*/) {
  const std::optional<Task> task = requestedTask(request);
  std::vector<Executor> used = task && task->exercise ? task->allow : executorsUsedBy(request);
  if (task) {
    std::erase_if(used, [&](Executor executor) {
      return isPictured(executor) && std::count(task->allow.begin(), task->allow.end(), executor) == 0;
    });
  }
  const auto isRobot = [](Executor one) {
    return one == Executor::Robot || descriptorOf(one).implies == Executor::Robot;
  };
  return {{"usesRobot", std::any_of(used.begin(), used.end(), isRobot)},
          {"worlds", describeWorlds(requestedStates(request), used)}};
}

Json writeEnvironment(const Json& request, Session& /*session*/) {
  const bool isOfVessels = request.at("kind") == "vessels";
  const Executor executor = isOfVessels ? Executor::Vessels : Executor::Grasshopper;
  const std::string source = isOfVessels ? vodOf(request.at("setup")) : kzOf(request.at("setup"));
  descriptorOf(executor).readEnvironment(source);  // The reader alone knows what is allowed.
  return describeEnvironment(executor, source);
}

}  // namespace kletka::web
