#pragma once

#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include "interpreter/semantics/checked_program.h"

namespace kletka::checked {

/// See `walk` and `walkToChange`.
template <typename Listener, bool MayChange>
class Walker {
 public:
  explicit Walker(Listener& listener) : listener_(listener) {}

  template <typename... Nodes>
  void visit(Nodes&... nodes) {
    (enter(nodes), ...);
  }

 private:
  template <typename Node>
  using Ref = std::conditional_t<MayChange, Node&, const Node&>;

  template <template <typename...> class Kind, typename Node>
  struct IsA : std::false_type {};
  template <template <typename...> class Kind, typename... Arguments>
  struct IsA<Kind, Kind<Arguments...>> : std::true_type {};

  template <typename Node>
  void enter(Node& node) {
    using Plain = std::remove_const_t<Node>;
    if constexpr (IsA<std::vector, Plain>::value) {
      for (auto& each : node) enter(each);
    } else if constexpr (IsA<std::variant, Plain>::value) {
      std::visit([this](auto& chosen) { this->enter(chosen); }, node);
    } else if constexpr (IsA<std::optional, Plain>::value) {
      if (node) enter(*node);
    } else if constexpr (std::is_same_v<Plain, ExpressionPtr>) {
      if (node) enter(static_cast<Ref<Expression>>(*node));
    } else {
      if constexpr (std::is_invocable_v<Listener&, Node&>) listener_(node);
      if constexpr (!std::is_empty_v<Node>) descend(node);
    }
  }

  void descend(Ref<Constant> /*leaf*/) {}
  void descend(Ref<Access> node) { visit(node.indices); }
  void descend(Ref<Substring> node) { visit(node.string, node.first, node.last); }
  void descend(Ref<Convert> node) { visit(node.operand); }
  void descend(Ref<Negate> node) { visit(node.operand); }
  void descend(Ref<Not> node) { visit(node.operand); }
  void descend(Ref<Arithmetic> node) { visit(node.operands); }
  void descend(Ref<Comparison> node) { visit(node.operands); }
  void descend(Ref<Logical> node) { visit(node.operands); }
  void descend(Ref<Call> node) { visit(node.arguments); }
  void descend(Ref<Expression> node) { visit(node.node); }
  void descend(Ref<Bounds> node) { visit(node.lower, node.upper); }
  void descend(Ref<Initializer> node) { visit(node.value, node.items); }
  void descend(Ref<Declare> node) { visit(node.bounds, node.initializer); }
  void descend(Ref<Assign> node) { visit(node.target, node.value); }
  void descend(Ref<CallStatement> node) { visit(node.call); }
  void descend(Ref<Assert> node) { visit(node.conditions); }
  void descend(Ref<Input> node) { visit(node.file, node.targets); }
  void descend(Ref<OutputItem> node) { visit(node.value, node.width, node.digits); }
  void descend(Ref<Output> node) { visit(node.file, node.items); }
  void descend(Ref<Branch> node) { visit(node.condition, node.body); }
  void descend(Ref<Choice> node) { visit(node.branches, node.otherwise); }
  void descend(Ref<While> node) { visit(node.condition); }
  void descend(Ref<Times> node) { visit(node.count); }
  void descend(Ref<For> node) { visit(node.from, node.to, node.step); }
  void descend(Ref<Loop> node) { visit(node.head, node.body, node.until); }
  void descend(Ref<Statement> node) { visit(node.node); }
  void descend(Ref<Algorithm> node) { visit(node.preconditions, node.body, node.postconditions); }

  Listener& listener_;
};

/// Goes through `root` (an algorithm, a block or any node) in the order of the text, parents first, and calls
/// `listener` with each node of a type that it takes.
template <typename Root, typename Listener>
void walk(const Root& root, Listener& listener) {
  Walker<Listener, false>(listener).visit(root);
}

/// The same with nodes that `listener` may change. The walk then goes on into the node as it has become.
template <typename Root, typename Listener>
void walkToChange(Root& root, Listener& listener) {
  Walker<Listener, true>(listener).visit(root);
}

}  // namespace kletka::checked
