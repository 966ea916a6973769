#pragma once

#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include "interpreter/semantics/checked_program.h"

namespace kletka::checked {

/// See `walk`.
template <typename Listener>
class Walker {
 public:
  explicit Walker(Listener& listener) : listener_(listener) {}

  template <typename... Nodes>
  void visit(const Nodes&... nodes) {
    (enter(nodes), ...);
  }

 private:
  template <typename Node>
  void enter(const Node& node) {
    if constexpr (std::is_invocable_v<Listener&, const Node&>) listener_(node);
    if constexpr (!std::is_empty_v<Node>) descend(node);
  }
  template <typename Node>
  void enter(const std::vector<Node>& nodes) {
    for (const Node& node : nodes) enter(node);
  }
  template <typename Node>
  void enter(const std::optional<Node>& node) {
    if (node) enter(*node);
  }
  template <typename... Nodes>
  void enter(const std::variant<Nodes...>& node) {
    std::visit([this](const auto& chosen) { this->enter(chosen); }, node);
  }
  void enter(const ExpressionPtr& node) {
    if (node) enter(*node);
  }

  void descend(const Constant& /*leaf*/) {}
  void descend(const Access& node) { visit(node.indices); }
  void descend(const Substring& node) { visit(node.string, node.first, node.last); }
  void descend(const Convert& node) { visit(node.operand); }
  void descend(const Negate& node) { visit(node.operand); }
  void descend(const Not& node) { visit(node.operand); }
  void descend(const Arithmetic& node) { visit(node.operands); }
  void descend(const Comparison& node) { visit(node.operands); }
  void descend(const Logical& node) { visit(node.operands); }
  void descend(const Call& node) { visit(node.arguments); }
  void descend(const Expression& node) { visit(node.node); }
  void descend(const Bounds& node) { visit(node.lower, node.upper); }
  void descend(const Initializer& node) { visit(node.value, node.items); }
  void descend(const Declare& node) { visit(node.bounds, node.initializer); }
  void descend(const Assign& node) { visit(node.target, node.value); }
  void descend(const CallStatement& node) { visit(node.call); }
  void descend(const Assert& node) { visit(node.conditions); }
  void descend(const Input& node) { visit(node.file, node.targets); }
  void descend(const OutputItem& node) { visit(node.value, node.width, node.digits); }
  void descend(const Output& node) { visit(node.file, node.items); }
  void descend(const Branch& node) { visit(node.condition, node.body); }
  void descend(const Choice& node) { visit(node.branches, node.otherwise); }
  void descend(const While& node) { visit(node.condition); }
  void descend(const Times& node) { visit(node.count); }
  void descend(const For& node) { visit(node.from, node.to, node.step); }
  void descend(const Loop& node) { visit(node.head, node.body, node.until); }
  void descend(const Statement& node) { visit(node.node); }
  void descend(const Algorithm& node) { visit(node.preconditions, node.body, node.postconditions); }

  Listener& listener_;
};

/// Goes through `root` (an algorithm, a block or any node) in the order of the text, parents first, and calls
/// `listener` with each node of a type that it takes.
template <typename Root, typename Listener>
void walk(const Root& root, Listener& listener) {
  Walker<Listener>(listener).visit(root);
}

}  // namespace kletka::checked
