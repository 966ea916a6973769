#include "checker/verify/traits.h"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/semantics/checked_program.h"

namespace kletka::verify {
namespace {

/// Has one `visit` for each kind of node.
class TraitCollector {
 public:
  Traits collect(const checked::Program& program) && {
    visit(program.introduction);
    for (const checked::Algorithm& algorithm : program.algorithms) {
      if (!algorithm.ofTeacher) visit(algorithm.preconditions, algorithm.body, algorithm.postconditions);
    }
    return std::move(traits_);
  }

 private:
  template <typename First, typename Second, typename... Rest>
  void visit(const First& first, const Second& second, const Rest&... rest) {
    visit(first);
    visit(second, rest...);
  }
  template <typename Node>
  void visit(const std::vector<Node>& nodes) {
    for (const Node& node : nodes) visit(node);
  }
  template <typename Node>
  void visit(const std::optional<Node>& node) {
    if (node) visit(*node);
  }
  template <typename... Nodes>
  void visit(const std::variant<Nodes...>& node) {
    std::visit([this](const auto& chosen) { this->visit(chosen); }, node);
  }
  void visit(const checked::ExpressionPtr& node) {
    if (node) visit(*node);
  }
  /// `дс`, `выход` and the like hold nothing.
  template <typename Leaf, typename = std::enable_if_t<std::is_empty_v<Leaf>>>
  void visit(const Leaf& /*leaf*/) {}

  void visit(const checked::Constant& constant) {
    if (const auto* whole = std::get_if<std::int32_t>(&constant.value)) {
      traits_.constants.insert(std::abs(std::int64_t{*whole}));
    } else if (const auto* real = std::get_if<double>(&constant.value)) {
      if (std::abs(*real) < std::numeric_limits<std::int32_t>::max()) {
        traits_.constants.insert(static_cast<std::int64_t>(std::abs(*real)));
      }
    } else if (const auto* text = std::get_if<std::u32string>(&constant.value)) {
      traits_.constants.insert(static_cast<std::int64_t>(text->size()));
    }
  }

  void visit(const checked::Call& call) {
    if (const auto* id = std::get_if<BuiltinId>(&call.callee)) {
      if (*id == BuiltinId::Paint) traits_.paints = true;
      for (const BuiltinId random : {BuiltinId::IntRand, BuiltinId::IntRnd, BuiltinId::Rand, BuiltinId::Rnd}) {
        if (*id == random) traits_.drawsRandomNumbers = true;
      }
    }
    visit(call.arguments);
  }

  void visit(const checked::Statement& statement) {
    if (statement.file == 0) {
      const auto* loop = std::get_if<checked::Loop>(&statement.node);
      if (loop) traits_.loops.emplace(statement.span.line, LoopPlace{statement.span, loop->end});
      const auto* input = std::get_if<checked::Input>(&statement.node);
      if (input && !input->file) traits_.inputLines.insert(statement.span.line);
    }
    visit(statement.node);
  }

  void visit(const checked::Expression& node) { visit(node.node); }
  void visit(const checked::Access& node) { visit(node.indices); }
  void visit(const checked::Substring& node) { visit(node.string, node.first, node.last); }
  void visit(const checked::Convert& node) { visit(node.operand); }
  void visit(const checked::Negate& node) { visit(node.operand); }
  void visit(const checked::Not& node) { visit(node.operand); }
  void visit(const checked::Arithmetic& node) { visit(node.operands); }
  void visit(const checked::Comparison& node) { visit(node.operands); }
  void visit(const checked::Logical& node) { visit(node.operands); }
  void visit(const checked::Bounds& node) { visit(node.lower, node.upper); }
  void visit(const checked::Initializer& node) { visit(node.value, node.items); }
  void visit(const checked::Declare& node) { visit(node.bounds, node.initializer); }
  void visit(const checked::Assign& node) { visit(node.target, node.value); }
  void visit(const checked::CallStatement& node) { visit(node.call); }
  void visit(const checked::Assert& node) { visit(node.conditions); }
  void visit(const checked::Input& node) { visit(node.targets); }
  void visit(const checked::OutputItem& node) { visit(node.value); }
  void visit(const checked::Output& node) { visit(node.items); }
  void visit(const checked::Branch& node) { visit(node.condition, node.body); }
  void visit(const checked::Choice& node) { visit(node.branches, node.otherwise); }
  void visit(const checked::While& node) { visit(node.condition); }
  void visit(const checked::Times& node) { visit(node.count); }
  void visit(const checked::For& node) { visit(node.from, node.to, node.step); }
  void visit(const checked::Loop& node) { visit(node.head, node.body, node.until); }

  Traits traits_;
};

}  // namespace

Traits traitsOf(const checked::Program& program) { return TraitCollector().collect(program); }

}  // namespace kletka::verify
