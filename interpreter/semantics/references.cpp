#include <cstddef>
#include <string>
#include <utility>

#include "interpreter/semantics/conversions.h"
#include "interpreter/semantics/expression_checker.h"
#include "interpreter/semantics/messages.h"

namespace kletka::semantics {
namespace {

using Form = syntax::Expression::Kind;

Fact nameFact(const syntax::Expression& expression) { return {"name", shown(*expression.token)}; }

bool isIndexed(const syntax::Expression& expression) {
  return expression.kind == Form::Element || expression.kind == Form::Slice;
}

/// A name, perhaps with indices, and without an inner `не`.
bool isPlace(const syntax::Expression& expression) {
  return (expression.kind == Form::Name || isIndexed(expression)) &&
         expression.token->kind != syntax::TokenKind::NegatedName;
}

/// As a declaration would write it: `цел`, `вещ таб[:, :]`.
std::string spelledType(Type type, int dimensions) {
  std::string text(keywordOf(type));
  for (int i = 0; i < dimensions; ++i) text += i == 0 ? " таб[:" : ", :";
  return dimensions > 0 ? text + "]" : text;
}

}  // namespace

checked::Expression ExpressionChecker::target(const syntax::Expression& expression) {
  if (!isPlace(expression)) return faulty(expression, msg::kCheckNotAVariable);
  const Meaning meaning = meaningOf(expression, false);
  if (meaning.isAlgorithm()) return faulty(expression, {msg::kCheckAssignToAlgorithm, {nameFact(expression)}});
  if (!meaning.variable || !isWritable(expression, *meaning.variable)) return unknown(expression);
  return access(expression, *meaning.variable);
}

checked::Call ExpressionChecker::command(const syntax::Expression& expression) {
  const Meaning meaning = meaningOf(expression, true);
  if (meaning.variable) {
    report(expression, {msg::kCheckVariableAsCommand, {nameFact(expression)}});
  } else if (!meaning.isKnown()) {
    unknown(expression);
  } else if (resultOf(meaning) != Type::Void) {
    report(expression, {msg::kCheckResultUnused, {nameFact(expression)}});
  } else {
    return call(expression, meaning);
  }
  return {};
}

Meaning ExpressionChecker::meaningOf(const syntax::Expression& expression, bool asCommand) {
  if (expression.token->kind != syntax::TokenKind::Result) return scope_.resolve(*expression.token, asCommand);
  const checked::Algorithm* algorithm = scope_.algorithm();
  if (algorithm && algorithm->result) return {.variable = algorithm->result};
  if (!scope_.checking().lost.names.contains(expression.token->text)) {
    scope_.checking().errors.add(*expression.token, msg::kCheckResultOutsideFunction);
  }
  return {};
}

/// Nothing can be said of the indices or arguments of a faulty name, but the names among them may be wrong too.
checked::Expression ExpressionChecker::unknown(const syntax::Expression& expression) {
  ++openSubstrings_;
  for (const syntax::Expression& operand : expression.operands) {
    if (operand.kind == Form::Name) {
      meaningOf(operand, false);
    } else {
      value(operand);
    }
  }
  --openSubstrings_;
  return {};
}

checked::Expression ExpressionChecker::reference(const syntax::Expression& expression) {
  const Meaning meaning = meaningOf(expression, false);
  if (meaning.variable) return access(expression, *meaning.variable);
  if (!meaning.isKnown()) return unknown(expression);
  const Type type = resultOf(meaning);
  if (type == Type::Void) return faulty(expression, {msg::kCheckProcedureAsValue, {nameFact(expression)}});
  if (isIndexed(expression)) return faulty(expression, {msg::kCheckIndexedAlgorithm, {nameFact(expression)}});
  return {type, expression.span, call(expression, meaning)};
}

checked::Expression ExpressionChecker::access(const syntax::Expression& expression, checked::VariableId id) {
  const Type type = scope_.variable(id).type;
  const auto dimensions = static_cast<std::size_t>(scope_.variable(id).dimensions);
  const std::vector<syntax::Expression>& indices = expression.operands;
  const bool slices = expression.kind == Form::Slice;
  const std::size_t given = indices.size() - (slices ? 1 : 0);
  const bool ofString = type == Type::String && given == dimensions + 1;

  if (expression.kind == Form::Call) return faulty(expression, {msg::kCheckVariableCalled, {nameFact(expression)}});
  if (given == 0 && dimensions > 0) return faulty(expression, {msg::kCheckWholeTable, {nameFact(expression)}});
  if (given > 0 && dimensions == 0 && type != Type::String) {
    return faulty(expression, {msg::kCheckNotIndexable, {nameFact(expression), {"found", described(type)}}});
  }
  if (!ofString && given != dimensions) {
    const std::size_t wanted = dimensions > 0 ? dimensions : 1;
    return faulty(expression, {msg::kCheckIndexCount, {nameFact(expression), {"wanted", wanted}, {"given", given}}});
  }
  if (slices && !ofString) return faulty(expression, {msg::kCheckSliceOfTable, {nameFact(expression)}});

  checked::Access element{id};
  for (std::size_t i = 0; i < dimensions; ++i) {
    element.indices.push_back(valueOf(Type::Int, indices[i], msg::kCheckIndexType));
  }
  if (!ofString) return {type, expression.span, std::move(element)};
  ++openSubstrings_;
  checked::Substring part{std::move(element), boxed(valueOf(Type::Int, indices[dimensions], msg::kCheckIndexType))};
  if (slices) part.last = boxed(valueOf(Type::Int, indices.back(), msg::kCheckIndexType));
  --openSubstrings_;
  return {slices ? Type::String : Type::Char, expression.span, std::move(part)};
}

bool ExpressionChecker::isWritable(const syntax::Expression& expression, checked::VariableId id) {
  const checked::Variable& variable = scope_.variable(id);
  if (variable.kind != checked::Variable::Kind::Parameter || variable.mode != Mode::In) return true;
  report(expression, {msg::kCheckArgumentChanged, {nameFact(expression)}});
  return false;
}

Type ExpressionChecker::resultOf(const Meaning& callee) const {
  return callee.algorithm ? scope_.checking().program.algorithms[*callee.algorithm].resultType : callee.builtin->result;
}

std::vector<ExpressionChecker::Formal> ExpressionChecker::formalsOf(const Meaning& callee) const {
  std::vector<Formal> formals;
  if (callee.algorithm) {
    for (const checked::Parameter& parameter : scope_.checking().program.algorithms[*callee.algorithm].parameters) {
      const checked::Variable& variable = scope_.variable(parameter.variable);
      formals.push_back({variable.name, variable.type, variable.dimensions, variable.mode});
    }
  } else {
    for (const BuiltinParameter& slot : callee.builtin->parameters())
      formals.push_back({slot.name, slot.type, 0, slot.mode});
  }
  return formals;
}

checked::Call ExpressionChecker::call(const syntax::Expression& expression, const Meaning& callee) {
  if (scope_.checking().errors.full()) return {};
  const std::vector<Formal> formals = formalsOf(callee);
  const std::vector<syntax::Expression>& arguments = expression.operands;
  if (arguments.size() != formals.size()) {
    const Message error(formals.empty() ? msg::kCheckTakesNoArguments : msg::kCheckArgumentCount,
                        {nameFact(expression), {"wanted", formals.size()}, {"given", arguments.size()}});
    const bool showsHeader = callee.builtin != nullptr && !formals.empty();
    report(expression,
           showsHeader ? error.withHint({msg::kCheckAdviceHeader, {{"header", signatureOf(*callee.builtin)}}}) : error);
    return {};
  }
  checked::Call result;
  if (callee.algorithm) {
    result.callee = *callee.algorithm;
  } else {
    result.callee = callee.builtin->id;
  }
  for (std::size_t i = 0; i < formals.size(); ++i) result.arguments.push_back(argument(arguments[i], formals[i]));
  return result;
}

checked::Expression ExpressionChecker::argument(const syntax::Expression& expression, const Formal& formal) {
  const auto parameter = [&] { return Fact("parameter", shortened(formal.name)); };
  if (formal.mode == Mode::In && formal.dimensions == 0) {
    checked::Expression given = value(expression);
    if (convertsTo(given.type, formal.type)) return converted(std::move(given), formal.type);
    return fitted(std::move(given), formal.type, expression, msg::kCheckArgumentType, {parameter()});
  }
  const bool isName = isPlace(expression) && expression.kind == Form::Name;
  const Meaning meaning = isName ? meaningOf(expression, false) : Meaning{};
  if (isName && !meaning.isKnown()) return {};
  if (!meaning.variable) {
    const Wording& wording = formal.dimensions > 0 ? msg::kCheckArgumentNotTable : msg::kCheckArgumentNotVariable;
    return faulty(expression, {wording, {parameter()}});
  }
  const checked::Variable& variable = scope_.variable(*meaning.variable);
  if (variable.type != formal.type || variable.dimensions != formal.dimensions) {
    return faulty(expression, {msg::kCheckArgumentExactType,
                               {parameter(),
                                nameFact(expression),
                                {"wanted", spelledType(formal.type, formal.dimensions)},
                                {"found", spelledType(variable.type, variable.dimensions)}}});
  }
  if (formal.mode != Mode::In && !isWritable(expression, *meaning.variable)) return {};
  return {variable.type, expression.span, checked::Access{*meaning.variable}};
}

}  // namespace kletka::semantics
