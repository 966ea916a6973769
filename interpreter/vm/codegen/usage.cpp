#include "interpreter/vm/codegen/usage.h"

#include <functional>
#include <variant>

#include "interpreter/semantics/tree_walk.h"

namespace kletka::vm {
namespace {

/// Listens to `checked::walk` for every call, and every variable that is assigned or read into.
struct UseFinder {
  std::function<void(const checked::Call&)> onCall;
  std::function<void(checked::VariableId)> onWrite;

  void operator()(const checked::Call& call) const { onCall(call); }
  void operator()(const checked::Assign& assign) const { noteTarget(assign.target); }
  void operator()(const checked::Input& input) const {
    for (const auto& target : input.targets) {
      if (target) noteTarget(*target);
    }
  }

  void noteTarget(const checked::Expression& target) const {
    const auto* const part = std::get_if<checked::Substring>(&target.node);
    onWrite((part ? part->string : std::get<checked::Access>(target.node)).variable);
  }
};

bool outlivesCall(const checked::Variable& variable) {
  return variable.kind == checked::Variable::Kind::Global ||
         (variable.kind == checked::Variable::Kind::Parameter && variable.mode != Mode::In);
}

}  // namespace

Usage::Usage(const checked::Program& program) : changesShared_(program.algorithms.size()) {
  for (const checked::Variable& variable : program.variables) isShared_.push_back(outlivesCall(variable));

  std::vector<std::vector<checked::AlgorithmId>> callers(program.algorithms.size());
  std::vector<checked::AlgorithmId> changers;
  checked::AlgorithmId current = 0;
  UseFinder finder;
  finder.onWrite = [&](checked::VariableId id) {
    const checked::Variable& variable = program.variables[id];
    if (outlivesCall(variable) && (variable.type == Type::String || variable.dimensions > 0))
      changers.push_back(current);
  };
  finder.onCall = [&](const checked::Call& call) {
    if (const auto* callee = std::get_if<checked::AlgorithmId>(&call.callee)) callers[*callee].push_back(current);
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
      if (modeOfArgument(program, call, index) == Mode::In) continue;
      const checked::VariableId passed = std::get<checked::Access>(call.arguments[index].node).variable;
      isShared_[passed] = true;
      finder.onWrite(passed);
    }
  };
  // Introductions are left out: nothing calls them, and all their variables are globals.
  for (const checked::Algorithm& algorithm : program.algorithms) {
    for (const checked::Parameter& parameter : algorithm.parameters) {
      if (program.variables[parameter.variable].mode == Mode::Out) finder.onWrite(parameter.variable);
    }
    checked::walk(algorithm, finder);
    ++current;
  }

  while (!changers.empty()) {
    const checked::AlgorithmId changer = changers.back();
    changers.pop_back();
    if (changesShared_[changer]) continue;
    changesShared_[changer] = true;
    changers.insert(changers.end(), callers[changer].begin(), callers[changer].end());
  }
}

bool Usage::changesShared(const checked::Expression& expression) const {
  bool changes = false;
  auto onCall = [&](const checked::Call& call) {
    const auto* const callee = std::get_if<checked::AlgorithmId>(&call.callee);
    changes = changes || (callee != nullptr && changesShared_[*callee]);
  };
  checked::walk(expression, onCall);
  return changes;
}

Mode modeOfArgument(const checked::Program& program, const checked::Call& call, std::size_t index) {
  if (const auto* id = std::get_if<BuiltinId>(&call.callee)) return builtin(*id).parameters()[index].mode;
  const checked::Algorithm& callee = program.algorithms[std::get<checked::AlgorithmId>(call.callee)];
  return program.variables[callee.parameters[index].variable].mode;
}

}  // namespace kletka::vm
