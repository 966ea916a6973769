#include "verifier/proof/executor.h"

namespace kletka::proof {

SymbolicExecutor::SymbolicExecutor(const checked::Program& program, Exploration& exploration)
    : program_(program),
      exploration_(exploration),
      solver_(exploration.solver),
      robot_(exploration),
      slots_(program.variables.size()),
      active_(program.algorithms.size()) {}

Paths SymbolicExecutor::run() {
  Paths paths{robot_.start()};
  for (std::size_t id = 0; id < program_.variables.size(); ++id) {
    if (program_.variables[id].kind == checked::Variable::Kind::Global) addVariable(static_cast<int>(id), paths);
  }
  paths = execute(program_.introduction, std::move(paths));
  if (program_.main) {
    const checked::Algorithm& main = program_.algorithms[*program_.main];
    site_ = {main.span, main.file};
    const bool talksToUser = !main.parameters.empty() || main.result;
    paths = talksToUser ? refuse(paths, msg::kProofInput) : callAlgorithm(*program_.main, {}, std::move(paths));
  }
  append(paths, std::move(exploration_.journal().stopped));
  return paths;
}

Diagnostic SymbolicExecutor::here(Message message) const {
  return {std::move(message), site_.span, program_.files[site_.file]};
}

Paths SymbolicExecutor::refuse(const Paths& paths, const Message& reason) {
  for (const Path& path : paths) exploration_.giveUp(path, here(reason));
  return {};
}

Paths SymbolicExecutor::refuseType(const Paths& paths, Type type) {
  return refuse(paths, {msg::kProofType, {{"type", keywordOf(type)}}});
}

void SymbolicExecutor::addVariable(checked::VariableId variable, Paths& paths) {
  solver_.budget().spend(8 * paths.size());
  for (Path& path : paths) {
    slots_[variable] = path.values.size();
    path.values.emplace_back();
  }
}

}  // namespace kletka::proof
