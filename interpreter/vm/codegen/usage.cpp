#include "interpreter/vm/codegen/usage.h"

#include <functional>
#include <utility>
#include <variant>

namespace kletka::vm {
namespace {

/// Finds every call, and every variable that is assigned or read into.
class UseFinder {
 public:
  std::function<void(const checked::Call&)> onCall;
  std::function<void(checked::VariableId)> onWrite;

  void visit(const checked::Expression& expression) { visit(expression.node); }
  void visit(const checked::Statement& statement) { visit(statement.node); }

  template <typename Node>
  void visit(const std::vector<Node>& nodes) {
    for (const Node& node : nodes) visit(node);
  }

 private:
  template <typename... Nodes>
  void visit(const std::variant<Nodes...>& node) {
    std::visit([this](const auto& alternative) { this->visit(alternative); }, node);
  }

  template <typename... Nodes>
  void visitAll(const Nodes&... nodes) {
    (visit(nodes), ...);
  }

  void visit(const checked::ExpressionPtr& expression) {
    if (expression) visit(*expression);
  }

  void visitTarget(const checked::Expression& target) {
    const auto* const part = std::get_if<checked::Substring>(&target.node);
    onWrite((part ? part->string : std::get<checked::Access>(target.node)).variable);
    visit(target);
  }

  void visit(const checked::Call& call) {
    onCall(call);
    visit(call.arguments);
  }

  void visit(const checked::Assign& assign) {
    visitTarget(assign.target);
    visit(assign.value);
  }

  void visit(const checked::Input& input) {
    visit(input.file);
    for (const auto& target : input.targets) {
      if (target) visitTarget(*target);
    }
  }

  void visit(const checked::Access& access) { visit(access.indices); }
  void visit(const checked::Substring& part) { visitAll(part.string, part.first, part.last); }
  void visit(const checked::Convert& node) { visit(node.operand); }
  void visit(const checked::Negate& node) { visit(node.operand); }
  void visit(const checked::Not& node) { visit(node.operand); }
  void visit(const checked::Arithmetic& node) { visit(node.operands); }
  void visit(const checked::Comparison& node) { visit(node.operands); }
  void visit(const checked::Logical& node) { visit(node.operands); }
  void visit(const checked::Bounds& bounds) { visitAll(bounds.lower, bounds.upper); }
  void visit(const checked::Declare& declare) { visit(declare.bounds); }
  void visit(const checked::CallStatement& statement) { visit(statement.call); }
  void visit(const checked::Assert& assertion) { visit(assertion.conditions); }
  void visit(const checked::OutputItem& item) { visitAll(item.value, item.width, item.digits); }
  void visit(const checked::Output& output) { visitAll(output.file, output.items); }
  void visit(const checked::Branch& branch) { visitAll(branch.condition, branch.body); }
  void visit(const checked::Choice& choice) { visitAll(choice.branches, choice.otherwise); }
  void visit(const checked::While& head) { visit(head.condition); }
  void visit(const checked::Times& head) { visit(head.count); }
  void visit(const checked::For& head) { visitAll(head.from, head.to, head.step); }
  void visit(const checked::Loop& loop) { visitAll(loop.head, loop.body, loop.until); }
  void visit(const checked::Constant& /*leaf*/) {}
  void visit(const checked::IndexedLength& /*leaf*/) {}
  void visit(const checked::Forever& /*leaf*/) {}
  void visit(const checked::Exit& /*leaf*/) {}
  void visit(const checked::Pause& /*leaf*/) {}
  void visit(const checked::Stop& /*leaf*/) {}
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
    finder.visit(algorithm.preconditions);
    finder.visit(algorithm.body);
    finder.visit(algorithm.postconditions);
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
  UseFinder finder;
  finder.onCall = [&](const checked::Call& call) {
    const auto* const callee = std::get_if<checked::AlgorithmId>(&call.callee);
    changes = changes || (callee != nullptr && changesShared_[*callee]);
  };
  finder.visit(expression);
  return changes;
}

Mode modeOfArgument(const checked::Program& program, const checked::Call& call, std::size_t index) {
  if (const auto* id = std::get_if<BuiltinId>(&call.callee)) return builtin(*id).parameters()[index].mode;
  const checked::Algorithm& callee = program.algorithms[std::get<checked::AlgorithmId>(call.callee)];
  return program.variables[callee.parameters[index].variable].mode;
}

}  // namespace kletka::vm
