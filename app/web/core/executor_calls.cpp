// Which executors a program uses, and their pictures before and during a run.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/replay.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/vm/bytecode.h"

namespace kletka::web {
namespace {

/// A program has errors for most of the time that it is being typed, so then its `использовать` lines decide.
std::vector<Executor> executorsUsedBy(const Compilation& compilation) {
  if (compilation.ok()) return compilation.bytecode->executors;
  std::vector<Executor> used;
  const std::vector<syntax::Lexeme> lexemes = syntax::splitIntoLexemes(compilation.repairedText);
  for (std::size_t index = 1; index < lexemes.size(); ++index) {
    if (lexemes[index - 1].text != "использовать") continue;
    if (const std::optional<Executor> executor = executorNamed(lexemes[index].text)) used.push_back(*executor);
  }
  return used;
}

/// An `ExecutorPicture`.
Json describePicture(Executor executor, const ExecutorState& state) {
  const std::optional<Message> summary = state.summary();
  return {
      {"executor", nameOf(executor)}, {"summary", summary ? textOf(*summary) : Json()}, {"list", toJson(state.draw())}};
}

}  // namespace

void addEnvironments(ExecutorStates& states, const Json& request) {
  for (const Json& file : request.value("environments", Json::array())) {
    requireIntact(states.addEnvironment(file.at("name").get<std::string>(), file.at("source").get<std::string>()));
  }
}

Json listExecutors(const Json& request, Session& /*session*/) {
  const std::vector<Executor> used = executorsUsedBy(compileRequested(request));
  ExecutorStates states;
  addEnvironments(states, request);
  Json names = Json::array();
  Json pictures = Json::array();
  for (const Executor executor : importableExecutors()) {
    const auto brings = [&](Executor one) { return one == executor || descriptorOf(one).implies == executor; };
    if (std::none_of(used.begin(), used.end(), brings)) continue;
    names.push_back(nameOf(executor));
    if (!isPictured(executor)) continue;
    states.start(executor);
    pictures.push_back(describePicture(executor, *states.find(executor)));
  }
  return {{"names", names}, {"pictures", pictures}};
}

Json drawRun(const Json& request, Session& session) {
  if (!session.replay || session.replay->request() != request.at("run")) {
    session.replay.reset();
    session.replay = std::make_shared<Replay>(request.at("run"));
  }
  const ExecutorStates* states = session.replay->after(request.at("statement").get<std::int64_t>(), request.at("fed"));
  if (states == nullptr) return nullptr;
  Json pictures = Json::array();
  for (const auto& [executor, state] : states->all()) {
    if (isPictured(executor)) pictures.push_back(describePicture(executor, *state));
  }
  return pictures;
}

}  // namespace kletka::web
