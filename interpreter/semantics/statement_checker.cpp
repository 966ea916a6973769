#include "interpreter/semantics/statement_checker.h"

#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/semantics/expression_checker.h"
#include "interpreter/semantics/messages.h"

namespace kletka::semantics {
namespace {

int dimensionsOf(const syntax::Declarator& declarator) { return static_cast<int>(declarator.bounds.size() / 2); }

std::vector<checked::Bounds> checkBounds(Scope& scope, const syntax::Declarator& declarator) {
  ExpressionChecker expressions(scope);
  std::vector<checked::Bounds> bounds;
  for (std::size_t i = 0; i < declarator.bounds.size(); i += 2) {
    bounds.push_back({expressions.valueOf(Type::Int, declarator.bounds[i], msg::kCheckBoundType),
                      expressions.valueOf(Type::Int, declarator.bounds[i + 1], msg::kCheckBoundType)});
  }
  return bounds;
}

/// The first call or element in the bound of a parameter, or null.
const syntax::Expression* findComputed(const Scope& scope, const syntax::Expression& bound) {
  using Kind = syntax::Expression::Kind;
  if (bound.kind == Kind::Call || bound.kind == Kind::Element || bound.kind == Kind::Slice) return &bound;
  if (bound.kind == Kind::Name) {
    const bool computed = bound.token->kind == syntax::TokenKind::Result || scope.find(bound.token->text).isAlgorithm();
    return computed ? &bound : nullptr;
  }
  for (const syntax::Expression& operand : bound.operands) {
    if (const syntax::Expression* found = findComputed(scope, operand)) return found;
  }
  return nullptr;
}

/// False once an error is reported: one wrong value in a list usually means that they all are.
bool checkInitializer(Checking& checking, const syntax::Initializer& written, Type type, int dimensions,
                      checked::Initializer& result) {
  if (!written.token) return true;
  if ((written.token->kind == syntax::TokenKind::LeftBrace) != (dimensions > 0)) {
    checking.errors.add(*written.token, dimensions > 0 ? msg::kCheckListExpected : msg::kCheckListUnexpected);
    return false;
  }
  if (dimensions > 0) {
    for (const syntax::Initializer& item : written.items) {
      if (!checkInitializer(checking, item, type, dimensions - 1, result.items.emplace_back())) return false;
    }
    return true;
  }
  checked::Expression value = constantOf(*written.token, written.negated);
  if (!convertsTo(value.type, type)) {
    checking.errors.add(*written.token,
                        {msg::kCheckAssignType, {{"found", described(value.type)}, {"wanted", described(type)}}});
    return false;
  }
  result.value = std::get<checked::Constant>(converted(std::move(value), type).node);
  return true;
}

/// Checks a variable's bounds and initial value, and binds its name.
checked::Declare declareVariable(Scope& scope, const syntax::Declarator& declarator) {
  checked::Algorithm* algorithm = scope.algorithm();
  const auto kind = algorithm ? checked::Variable::Kind::Local : checked::Variable::Kind::Global;
  checked::Declare declare{addDeclared(scope, declarator, kind), checkBounds(scope, declarator)};
  if (checkShape(scope.checking(), declarator) && declarator.initializer) {
    checkInitializer(scope.checking(), *declarator.initializer, declarator.type, dimensionsOf(declarator),
                     declare.initializer.emplace());
  }
  if (algorithm) algorithm->locals.push_back(declare.variable);
  scope.bind(*declarator.name, {.variable = declare.variable});
  return declare;
}

class StatementChecker {
 public:
  explicit StatementChecker(Scope& scope) : scope_(scope), expressions_(scope) {}

  void check(const syntax::Statement& statement, checked::Block& result) {
    if (scope_.checking().errors.full()) return;
    if (statement.kind != Kind::Declaration) {
      result.push_back({statement.span, statement.token->file, nodeOf(statement)});
      return;
    }
    if (depth_ > 0) report(statement, msg::kCheckDeclarationInBlock);
    for (const syntax::Declarator& declarator : statement.variables) {
      result.push_back({statement.span, statement.token->file, declareVariable(scope_, declarator)});
    }
  }

 private:
  using Kind = syntax::Statement::Kind;

  void report(const syntax::Statement& statement, Message message) {
    scope_.checking().errors.add({std::move(message), statement.span, statement.token->file});
  }

  decltype(checked::Statement::node) nodeOf(const syntax::Statement& statement) {
    switch (statement.kind) {
      case Kind::Assignment:
        return assignment(statement.expressions[0], statement.expressions[1]);
      case Kind::Call:
        return checked::CallStatement{expressions_.command(statement.expressions[0])};
      case Kind::Assertion:
        return assertion(statement);
      case Kind::Input:
        return input(statement);
      case Kind::Output:
        return output(statement);
      case Kind::Exit:
        if (!scope_.algorithm()) report(statement, msg::kCheckExitInIntroduction);
        return checked::Exit{};
      case Kind::Pause:
        return checked::Pause{};
      case Kind::Stop:
        return checked::Stop{};
      case Kind::Choice:
        return choice(statement);
      default:
        return loop(statement);
    }
  }

  checked::Block nested(const syntax::Block& block) {
    checked::Block result;
    result.reserve(block.size());
    ++depth_;
    for (const syntax::Statement& statement : block) check(statement, result);
    --depth_;
    return result;
  }

  checked::Expression condition(const syntax::Expression& expression) {
    return expressions_.valueOf(Type::Bool, expression, msg::kCheckConditionType);
  }

  checked::Assign assignment(const syntax::Expression& left, const syntax::Expression& right) {
    checked::Expression target = expressions_.target(left);
    checked::Expression value = expressions_.valueOf(target.type, right, msg::kCheckAssignType);
    return {std::move(target), std::move(value)};
  }

  checked::Assert assertion(const syntax::Statement& statement) {
    checked::Assert result;
    for (const syntax::Expression& expression : statement.expressions)
      result.conditions.push_back(condition(expression));
    return result;
  }

  checked::Input input(const syntax::Statement& statement) {
    checked::Input result;
    const std::size_t errorsBefore = scope_.checking().errors.all().size();
    for (const syntax::Expression& item : statement.expressions) {
      if (&item == &statement.expressions.front() && statement.expressions.size() > 1) {
        // The first item may be the file to read from; only its type can tell.
        checked::Expression first = expressions_.value(item);
        if (first.type == Type::File) result.file = boxed(std::move(first));
        if (result.file || scope_.checking().errors.all().size() > errorsBefore) continue;
      }
      if (item.kind == syntax::Expression::Kind::Literal && item.token->kind == syntax::TokenKind::LineFeed) {
        result.targets.emplace_back();
      } else {
        result.targets.emplace_back(inputTarget(item));
      }
    }
    return result;
  }

  checked::Expression inputTarget(const syntax::Expression& item) {
    checked::Expression target = expressions_.target(item);
    if (std::holds_alternative<checked::Substring>(target.node))
      expressions_.report(item, msg::kCheckInputIntoSubstring);
    if (target.type == Type::File) expressions_.report(item, msg::kCheckMisplacedFile);
    return target;
  }

  checked::Output output(const syntax::Statement& statement) {
    checked::Output result;
    for (const syntax::Clause& item : statement.clauses) {
      const std::vector<syntax::Expression>& parts = item.expressions;
      checked::Expression value = expressions_.value(parts[0]);
      const bool leads = &item == &statement.clauses.front() && statement.clauses.size() > 1 && parts.size() == 1;
      if (value.type == Type::File && leads) {
        result.file = boxed(std::move(value));
      } else {
        result.items.push_back(outputItem(std::move(value), parts));
      }
    }
    return result;
  }

  checked::OutputItem outputItem(checked::Expression value, const std::vector<syntax::Expression>& parts) {
    const Type type = value.type;
    checked::OutputItem item{std::move(value)};
    if (type == Type::File) {
      expressions_.report(parts[0], msg::kCheckMisplacedFile);
    } else if (parts.size() > 1 && type != Type::Void && !isNumeric(type)) {
      expressions_.report(parts[1], {msg::kCheckWidthOfNonNumber, {{"found", described(type)}}});
    } else if (parts.size() > 2 && type == Type::Int) {
      expressions_.report(parts[2], msg::kCheckDigitsOfInteger);
    }
    if (parts.size() > 1) item.width = boxed(expressions_.valueOf(Type::Int, parts[1], msg::kCheckFormatType));
    if (parts.size() > 2) item.digits = boxed(expressions_.valueOf(Type::Int, parts[2], msg::kCheckFormatType));
    return item;
  }

  checked::Choice choice(const syntax::Statement& statement) {
    checked::Choice result;
    for (const syntax::Clause& clause : statement.clauses) {
      if (clause.expressions.empty()) {
        result.otherwise = nested(clause.body);
      } else {
        result.branches.push_back(
            {clause.span, clause.token->file, condition(clause.expressions[0]), nested(clause.body)});
      }
    }
    return result;
  }

  checked::Loop loop(const syntax::Statement& statement) {
    const std::vector<syntax::Expression>& head = statement.clauses.front().expressions;
    const syntax::Clause& end = statement.clauses.back();
    checked::Loop result;
    if (statement.kind == Kind::While) result.head = checked::While{condition(head[0])};
    if (statement.kind == Kind::Times) result.head = checked::Times{loopNumber(head[0])};
    if (statement.kind == Kind::For) result.head = forHead(head);
    result.body = nested(statement.clauses.front().body);
    if (!end.expressions.empty()) result.until = boxed(condition(end.expressions[0]));
    result.end = end.span;
    result.endFile = end.token->file;
    return result;
  }

  checked::Expression loopNumber(const syntax::Expression& expression) {
    return expressions_.valueOf(Type::Int, expression, msg::kCheckLoopNumberType);
  }

  checked::For forHead(const std::vector<syntax::Expression>& head) {
    const checked::Expression counter = expressions_.target(head[0]);
    if (counter.type != Type::Void && counter.type != Type::Int) {
      expressions_.report(head[0], {msg::kCheckCounterType, {{"name", shown(*head[0].token)}}});
    }
    const auto* access = std::get_if<checked::Access>(&counter.node);
    checked::For result{access ? access->variable : 0, loopNumber(head[1]), loopNumber(head[2])};
    if (head.size() > 3) result.step = boxed(loopNumber(head[3]));
    return result;
  }

  Scope& scope_;
  ExpressionChecker expressions_;
  int depth_ = 0;
};

}  // namespace

bool checkShape(Checking& checking, const syntax::Declarator& declarator) {
  const int dimensions = dimensionsOf(declarator);
  if (declarator.table == (dimensions > 0) && dimensions <= kMaxDimensions) return true;
  const Wording& unfit = declarator.table ? msg::kCheckTableWithoutBounds : msg::kCheckBoundsOnScalar;
  checking.errors.add(*declarator.name, {declarator.table && dimensions > 0 ? msg::kCheckTooManyDimensions : unfit,
                                         {{"name", shown(*declarator.name)}}});
  checking.ambiguous.insert(declarator.name->text);
  return false;
}

checked::VariableId addDeclared(Scope& scope, const syntax::Declarator& declarator, checked::Variable::Kind kind) {
  const checked::VariableId id = scope.addVariable(*declarator.name, declarator.type, dimensionsOf(declarator), kind);
  scope.checking().program.variables[id].mode = declarator.mode;
  return id;
}

void declareParameter(Scope& scope, const syntax::Declarator& declarator, checked::Parameter& parameter) {
  const syntax::Expression* computed = nullptr;
  for (const syntax::Expression& bound : declarator.bounds) {
    if (!computed) computed = findComputed(scope, bound);
  }
  if (computed) {
    ExpressionChecker(scope).report(*computed, msg::kCheckComputedParameterBound);
  } else {
    parameter.bounds = checkBounds(scope, declarator);
  }
  scope.bind(*declarator.name, {.variable = parameter.variable});
}

void checkStatement(Scope& scope, const syntax::Statement& statement, checked::Block& result) {
  StatementChecker(scope).check(statement, result);
}

}  // namespace kletka::semantics
