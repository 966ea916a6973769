#include "verifier/verdict/breaches.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/phases.h"
#include "interpreter/semantics/tree_walk.h"
#include "verifier/task/rules.h"
#include "verifier/verdict/messages.h"

namespace kletka::verify {
namespace {

using checked::AlgorithmId;
using checked::Expression;
using checked::Statement;

/// The statements and expressions of a program, parents first. A copy of the program lists its own in the same order,
/// so an index names the same node in every variant.
class Parts {
 public:
  template <typename Node>
  struct Part {
    Node* node;
    AlgorithmId owner;  ///< -1 in the introduction.
  };

  explicit Parts(checked::Program& whole) : program(whole) {
    checked::walkToChange(whole.introduction, *this);
    for (checked::Algorithm& algorithm : whole.algorithms) {
      ++owner_;
      checked::walkToChange(algorithm, *this);
    }
  }

  void operator()(Statement& statement) { statements.push_back({&statement, owner_}); }
  void operator()(Expression& expression) { expressions.push_back({&expression, owner_}); }

  checked::Program& program;
  std::vector<Part<Statement>> statements;
  std::vector<Part<Expression>> expressions;

 private:
  AlgorithmId owner_ = -1;
};

/// The algorithms that some code calls, and its loops.
struct Contents {
  std::set<AlgorithmId> callees;
  std::set<const checked::Loop*> loops;

  void operator()(const checked::Call& call) {
    if (const auto* id = std::get_if<AlgorithmId>(&call.callee)) callees.insert(*id);
  }
  void operator()(const checked::Loop& loop) { loops.insert(&loop); }
};

/// With all that it reaches through calls.
Contents contentsOf(const checked::Block& block, const checked::Program& program) {
  Contents contents;
  checked::walk(block, contents);
  for (std::set<AlgorithmId> seen; seen.size() < contents.callees.size();) {
    for (const AlgorithmId id : std::set(contents.callees)) {
      if (seen.insert(id).second) checked::walk(program.algorithms[id], contents);
    }
  }
  return contents;
}

/// One of two different values of the type; nothing for a файл.
std::optional<checked::Constant> standInFor(Type type, bool second) {
  if (type == Type::Int) return checked::Constant{std::int32_t{second ? 1 : 0}};
  if (type == Type::Real) return checked::Constant{second ? 1.0 : 0.0};
  if (type == Type::Bool) return checked::Constant{second};
  if (type == Type::Char) return checked::Constant{second ? U'1' : U' '};
  if (type == Type::String) return checked::Constant{std::u32string(second ? U"1" : U"")};
  return std::nullopt;
}

/// Some nodes of a program, by their indices in `Parts`, in order.
struct Sites {
  std::vector<std::size_t> statements{};
  std::vector<std::size_t> expressions{};
};

class ConstructFinder {
 public:
  ConstructFinder(checked::Program program, const IsStillRight& isStillRight)
      : program_(std::move(program)), isStillRight_(isStillRight) {}

  /// Where the text first has the construct.
  std::optional<Diagnostic> firstPlace(Construct construct, const Message& message) const {
    const auto at = [&](Span span, checked::FileId file) { return Diagnostic{message, span, program_.files[file]}; };
    if (construct == Construct::Variable || construct == Construct::Table) {
      for (const checked::Variable& variable : program_.variables) {
        const bool counts =
            construct == Construct::Table ? variable.dimensions > 0 : variable.kind != checked::Variable::Kind::Result;
        if (counts) return at(variable.span, variable.file);
      }
      return std::nullopt;
    }
    for (AlgorithmId id = 0; id < std::ssize(program_.algorithms); ++id) {
      if (isHelperOfKind(id, construct)) return at(program_.algorithms[id].span, program_.algorithms[id].file);
    }
    const Sites sites = sitesOf(construct);
    if (!sites.statements.empty())
      return at(statement(sites.statements.front()).span, statement(sites.statements.front()).file);
    if (sites.expressions.empty()) return std::nullopt;
    const auto& [node, owner] = parts_.expressions[sites.expressions.front()];
    return at(node->span, owner < 0 ? 0 : program_.algorithms[owner].file);
  }

  bool isNeeded(Construct construct) {
    variants_ = 0;
    const Sites sites = sitesOf(construct);
    if (sites.statements.empty() && sites.expressions.empty()) return false;
    switch (construct) {
      case Construct::Loop:
      case Construct::While:
      case Construct::Times:
      case Construct::For:
        return needsRepeating(sites.statements);
      case Construct::NestedLoop:
        return needsRepeating(sites.statements) && needsRepeating(outerLoops());
      case Construct::If:
      case Construct::Switch:
        return std::any_of(sites.statements.begin(), sites.statements.end(),
                           [this](std::size_t site) { return needsChoosing(site); });
      case Construct::CompoundCondition:
        return std::any_of(sites.expressions.begin(), sites.expressions.end(),
                           [this](std::size_t site) { return needsJoining(site); });
      case Construct::Parameters:
        return needsValues(sites) && needsArguments();
      default:
        return needsValues(sites);
    }
  }

  int countCommands() const {
    return static_cast<int>(std::count_if(parts_.statements.begin(), parts_.statements.end(), [](const auto& part) {
      return !std::holds_alternative<checked::Declare>(part.node->node);
    }));
  }

 private:
  const Statement& statement(std::size_t index) const { return *parts_.statements[index].node; }

  // Finding

  bool isHelperOfKind(AlgorithmId id, Construct construct) const {
    const checked::Algorithm& algorithm = program_.algorithms[id];
    if (construct == Construct::Recursion) return calleesOf(id).contains(id);
    if (id == program_.main) return false;
    if (construct == Construct::Parameters) return !algorithm.parameters.empty();
    return construct == Construct::Function ? algorithm.result.has_value() : construct == Construct::Helper;
  }

  const std::set<AlgorithmId>& calleesOf(AlgorithmId id) const {
    std::optional<std::set<AlgorithmId>>& known = callees_[id];
    if (!known) known = contentsOf(program_.algorithms[id].body, program_).callees;
    return *known;
  }

  bool isCallOfKind(const checked::Call& call, AlgorithmId caller, Construct construct) const {
    const auto* callee = std::get_if<AlgorithmId>(&call.callee);
    if (!callee) return false;
    return construct == Construct::Recursion ? calleesOf(*callee).contains(caller) : isHelperOfKind(*callee, construct);
  }

  static bool isLoopOfKind(const checked::Loop& loop, Construct construct) {
    if (construct == Construct::While) return std::holds_alternative<checked::While>(loop.head);
    if (construct == Construct::Times) return std::holds_alternative<checked::Times>(loop.head);
    return construct == Construct::For ? std::holds_alternative<checked::For>(loop.head) : construct == Construct::Loop;
  }

  /// The one branch of an `если` begins where the statement does.
  static bool isIf(const Statement& whole, const checked::Choice& choice) {
    return choice.branches.size() == 1 && choice.branches.front().span.line == whole.span.line &&
           choice.branches.front().span.column == whole.span.column;
  }

  std::vector<std::size_t> outerLoops(std::set<const checked::Loop*>* inner = nullptr) const {
    std::vector<std::size_t> outer;
    for (std::size_t index = 0; index < parts_.statements.size(); ++index) {
      const auto* loop = std::get_if<checked::Loop>(&statement(index).node);
      if (!loop) continue;
      Contents contents = contentsOf(loop->body, program_);
      if (!contents.loops.empty()) outer.push_back(index);
      if (inner) inner->merge(contents.loops);
    }
    return outer;
  }

  /// The accesses that set a variable, or hand it on to be set.
  std::set<const Expression*> targets() const {
    struct Collector {
      const checked::Program& program;
      std::set<const Expression*> found{};

      void operator()(const checked::Assign& assign) { found.insert(&assign.target); }
      void operator()(const checked::Input& input) {
        for (const std::optional<Expression>& target : input.targets) found.insert(target ? &*target : nullptr);
      }
      void operator()(const checked::Call& call) {
        const auto* id = std::get_if<AlgorithmId>(&call.callee);
        for (std::size_t index = 0; index < call.arguments.size(); ++index) {
          const Mode mode = id ? program.variables[program.algorithms[*id].parameters[index].variable].mode
                               : builtin(std::get<BuiltinId>(call.callee)).parameters()[index].mode;
          if (mode != Mode::In) found.insert(&call.arguments[index]);
        }
      }
    } collector{program_};
    checked::walk(program_.introduction, collector);
    checked::walk(program_.algorithms, collector);
    return collector.found;
  }

  bool isReadOfKind(const checked::Access& access, Construct construct) const {
    const checked::Variable& variable = program_.variables[access.variable];
    if (variable.dimensions > 0)
      return !access.indices.empty() && (construct == Construct::Table || construct == Construct::Variable);
    return construct == Construct::Variable && variable.kind != checked::Variable::Kind::Result;
  }

  Sites sitesOf(Construct construct) const {
    Sites sites;
    std::set<const checked::Loop*> inner;
    if (construct == Construct::NestedLoop) outerLoops(&inner);
    for (std::size_t index = 0; index < parts_.statements.size(); ++index) {
      const auto& [node, owner] = parts_.statements[index];
      const auto* loop = std::get_if<checked::Loop>(&node->node);
      const auto* choice = std::get_if<checked::Choice>(&node->node);
      const auto* call = std::get_if<checked::CallStatement>(&node->node);
      if ((loop && (isLoopOfKind(*loop, construct) || inner.contains(loop))) ||
          (choice && construct == (isIf(*node, *choice) ? Construct::If : Construct::Switch)) ||
          (call && isCallOfKind(call->call, owner, construct))) {
        sites.statements.push_back(index);
      }
    }
    const std::set<const Expression*> set = targets();
    for (std::size_t index = 0; index < parts_.expressions.size(); ++index) {
      const auto& [node, owner] = parts_.expressions[index];
      const auto* call = std::get_if<checked::Call>(&node->node);
      const auto* access = std::get_if<checked::Access>(&node->node);
      if ((call && isCallOfKind(*call, owner, construct)) ||
          (access && !set.contains(node) && isReadOfKind(*access, construct)) ||
          (construct == Construct::CompoundCondition && std::holds_alternative<checked::Logical>(node->node))) {
        sites.expressions.push_back(index);
      }
    }
    return sites;
  }

  // Trying variants. Nodes are changed from the last to the first, since a change may free the nodes within.

  bool goesWrongAfter(const std::function<void(Parts&)>& change) {
    if (++variants_ > kMaxVariants) return false;
    checked::Program variant = program_;
    Parts parts(variant);
    change(parts);
    return !isStillRight_(phases::generate(std::move(variant)));
  }

  /// One pass of each of these loops is not enough.
  bool needsRepeating(const std::vector<std::size_t>& loops) {
    return goesWrongAfter([&](Parts& parts) {
      for (auto index = loops.rbegin(); index != loops.rend(); ++index) {
        Statement& whole = *parts.statements[*index].node;
        std::get<checked::Loop>(whole.node).body.push_back({whole.span, whole.file, checked::Exit{}});
      }
    });
  }

  /// No one branch would do every time.
  bool needsChoosing(std::size_t site) {
    const std::size_t count = std::get<checked::Choice>(statement(site).node).branches.size();
    for (std::size_t taken = 0; taken <= count; ++taken) {
      const auto force = [&](Parts& parts) {
        std::vector<checked::Branch>& branches = std::get<checked::Choice>(parts.statements[site].node->node).branches;
        for (std::size_t index = 0; index < count; ++index)
          branches[index].condition.node = checked::Constant{index == taken};
      };
      if (!goesWrongAfter(force)) return false;
    }
    return true;
  }

  /// No one operand would do alone.
  bool needsJoining(std::size_t site) {
    for (const Expression& operand : std::get<checked::Logical>(parts_.expressions[site].node->node).operands) {
      if (!goesWrongAfter([&](Parts& parts) { *parts.expressions[site].node = operand; })) return false;
    }
    return true;
  }

  bool needsValues(const Sites& sites) {
    return needsComputing(sites, false) && (sites.expressions.empty() || needsComputing(sites, true));
  }

  /// The helpers would not do with a constant for each parameter. One that is set, or has no constant, counts if it is
  /// named at all.
  bool needsArguments() {
    const std::set<const Expression*> set = targets();
    Sites reads;
    for (std::size_t index = 0; index < parts_.expressions.size(); ++index) {
      const auto& [node, owner] = parts_.expressions[index];
      const auto* access = std::get_if<checked::Access>(&node->node);
      if (!access || owner == program_.main) continue;
      const checked::Variable& variable = program_.variables[access->variable];
      if (variable.kind != checked::Variable::Kind::Parameter) continue;
      if (set.contains(node) || variable.dimensions > 0 || !standInFor(node->type, false)) return true;
      reads.expressions.push_back(index);
    }
    return !reads.expressions.empty() && needsValues(reads);
  }

  /// These calls cannot be dropped, with a constant in place of each value.
  bool needsComputing(const Sites& sites, bool secondConstant) {
    return goesWrongAfter([&](Parts& parts) {
      for (auto index = sites.expressions.rbegin(); index != sites.expressions.rend(); ++index) {
        Expression& expression = *parts.expressions[*index].node;
        if (std::optional<checked::Constant> constant = standInFor(expression.type, secondConstant))
          expression.node = std::move(*constant);
      }
      for (const std::size_t index : sites.statements) parts.statements[index].node->node = checked::Assert{};
    });
  }

  checked::Program program_;
  Parts parts_{program_};
  mutable std::vector<std::optional<std::set<AlgorithmId>>> callees_{program_.algorithms.size()};
  const IsStillRight& isStillRight_;
  int variants_ = 0;
};

}  // namespace

std::vector<Diagnostic> findBreaches(const checked::Program& program, const Rules& rules,
                                     const IsStillRight& isStillRight) {
  ConstructFinder finder(program, isStillRight);
  std::vector<Diagnostic> breaches;
  const auto about = [](const Wording& wording, Construct construct) {
    return Message(wording, {{"construct", task::constructWords(construct)}});
  };
  std::vector<Construct> needed;
  for (const Construct construct : rules.use) {
    std::optional<Diagnostic> idle = finder.firstPlace(construct, about(msg::kRuleIdle, construct));
    if (!idle) {
      breaches.push_back({about(msg::kRuleMissing, construct)});
    } else if (isStillRight && !finder.isNeeded(construct)) {
      breaches.push_back(std::move(*idle));
    } else if (isStillRight) {
      needed.push_back(construct);
    }
  }
  // Code may be needed only by other code that is not: a walk by the walk back, a count by an `утв`.
  if (std::optional<checked::Program> core = needed.empty() ? std::nullopt : pruned(program, isStillRight)) {
    ConstructFinder inCore(std::move(*core), isStillRight);
    for (const Construct construct : needed) {
      std::optional<Diagnostic> idle = finder.firstPlace(construct, about(msg::kRuleIdle, construct));
      if (idle && !inCore.isNeeded(construct)) breaches.push_back(std::move(*idle));
    }
  }
  for (const Construct construct : rules.avoid) {
    if (std::optional<Diagnostic> found = finder.firstPlace(construct, about(msg::kRuleForbidden, construct)))
      breaches.push_back(std::move(*found));
  }
  const int commands = finder.countCommands();
  if (rules.maxCommands && commands > *rules.maxCommands) {
    breaches.push_back({Message(msg::kRuleTooLong, {{"count", commands}, {"limit", *rules.maxCommands}})});
  }
  return breaches;
}

}  // namespace kletka::verify
