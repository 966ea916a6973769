#include "interpreter/semantics/declarations.h"

#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/semantics/conversions.h"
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

}  // namespace kletka::semantics
