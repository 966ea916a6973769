#include "interpreter/semantics/expression_checker.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/library/colour.h"
#include "interpreter/semantics/messages.h"
#include "interpreter/syntax/token.h"

namespace kletka::semantics {
namespace {

using syntax::TokenKind;
using Written = syntax::Expression::Kind;

Operator operatorOf(const syntax::Token& token) {
  // The grammar lists these operators in the order of `Operator`.
  return static_cast<Operator>(static_cast<int>(token.kind) - static_cast<int>(TokenKind::Plus));
}
static_assert(static_cast<int>(TokenKind::GreaterOrEqual) - static_cast<int>(TokenKind::Plus) ==
              static_cast<int>(Operator::GreaterOrEqual));

bool testsEquality(const syntax::Token& token) { return isAnyOf(token.kind, TokenKind::Equal, TokenKind::NotEqual); }

Type resultOfArithmetic(Operator op, Type left, Type right) {
  if (isNumeric(left) && isNumeric(right)) return op == Operator::Divide ? Type::Real : commonType(left, right);
  return op == Operator::Add && isTextual(left) && isTextual(right) ? Type::String : Type::Void;
}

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

checked::Expression ExpressionChecker::value(const syntax::Expression& expression) {
  switch (expression.kind) {
    case Written::Literal:
      return literal(expression);
    case Written::Brackets:
      return value(expression.operands.front());
    case Written::Sign:
      return signedValue(expression);
    case Written::Not:
      return negation(value(expression.operands.front()), expression);
    case Written::Arithmetic:
      return arithmetic(expression);
    case Written::Comparison:
      return comparison(expression);
    case Written::Logical:
      return logical(expression);
    default:
      if (expression.token->kind == TokenKind::NegatedName) return negation(reference(expression), expression);
      return reference(expression);
  }
}

checked::Expression ExpressionChecker::valueOf(Type type, const syntax::Expression& expression, const Wording& role) {
  return fitted(value(expression), type, expression, role);
}

void ExpressionChecker::report(const syntax::Expression& place, Message message) {
  scope_.checking().errors.add({std::move(message), place.span, place.token->file});
}

checked::Expression ExpressionChecker::faulty(const syntax::Expression& place, Message message) {
  report(place, std::move(message));
  return {};
}

checked::Expression ExpressionChecker::fitted(checked::Expression value, Type type, const syntax::Expression& place,
                                              const Wording& role, std::vector<Fact> facts) {
  if (value.type == Type::Void || type == Type::Void) return {};
  if (convertsTo(value.type, type)) return converted(std::move(value), type);
  facts.emplace_back("found", described(value.type));
  facts.emplace_back("wanted", described(type));
  return faulty(place, withConversionAdvice({role, std::move(facts)}, value.type, type));
}

checked::Expression ExpressionChecker::literal(const syntax::Expression& expression) {
  if (expression.token->kind != TokenKind::Length) return constantOf(*expression.token);
  if (openSubstrings_ == 0) return faulty(expression, msg::kCheckLengthOutsideString);
  return {Type::Int, expression.span, checked::IndexedLength{}};
}

checked::Expression ExpressionChecker::signedValue(const syntax::Expression& expression) {
  const syntax::Expression& operand = expression.operands.front();
  const bool minus = expression.token->kind == TokenKind::Minus;
  if (operand.kind == Written::Literal && isNumber(operand.token->kind)) {
    checked::Expression number = constantOf(*operand.token, minus);
    number.span = expression.span;
    return number;
  }
  checked::Expression number = value(operand);
  const Type type = number.type;
  if (type == Type::Void) return {};
  if (!isNumeric(type)) {
    return faulty(expression,
                  {msg::kCheckSignOnNonNumber, {{"sign", expression.token->text}, {"found", described(type)}}});
  }
  if (!minus) return number;
  return {type, expression.span, checked::Negate{boxed(std::move(number))}};
}

checked::Expression ExpressionChecker::negation(checked::Expression operand, const syntax::Expression& place) {
  if (place.kind == Written::Not && place.operands.front().token->kind == TokenKind::NegatedName) {
    return faulty(place, msg::kCheckNotTwice);
  }
  operand = fitted(std::move(operand), Type::Bool, place, msg::kCheckNotOnNonCondition);
  if (operand.type == Type::Void) return {};
  return {Type::Bool, syntax::spanning(place.span, operand.span), checked::Not{boxed(std::move(operand))}};
}

checked::Expression ExpressionChecker::mismatch(const syntax::Token& op, Type left, Type right) {
  if (left == Type::Void || right == Type::Void) return {};
  const bool compares = !isArithmetic(op.kind);
  const Wording& wording =
      compares ? (left == right ? msg::kCheckNoOrder : msg::kCheckCannotCompare) : msg::kCheckBadOperands;
  scope_.checking().errors.add(
      op, {wording, {{"operator", op.text}, {"left", described(left)}, {"right", described(right)}}});
  return {};
}

checked::Expression ExpressionChecker::arithmetic(const syntax::Expression& expression) {
  checked::Arithmetic run;
  run.operands.reserve(expression.operands.size());
  run.operands.push_back(value(expression.operands.front()));
  Type type = run.operands.front().type;
  for (std::size_t i = 1; i < expression.operands.size(); ++i) {
    const syntax::Token& written = *expression.operators[i - 1];
    checked::Expression right = value(expression.operands[i]);
    const Type result = resultOfArithmetic(operatorOf(written), type, right.type);
    if (result == Type::Void) {
      type = mismatch(written, type, right.type).type;
      continue;
    }
    if (result != type) {  // What was computed so far, in the narrower type, becomes the first operand.
      const Span span = syntax::spanning(expression.span, run.operands.back().span);
      checked::Expression left = i == 1 ? std::move(run.operands[0]) : checked::Expression{type, span, std::move(run)};
      run = {};
      run.operands.push_back(converted(std::move(left), result));
      type = result;
    }
    run.operators.push_back(operatorOf(written));
    run.operands.push_back(converted(std::move(right), type));
  }
  return {type, expression.span, std::move(run)};
}

/// An `=` or `<>` beside a лог operand, or before `не`, binds more loosely than `не` and the other comparisons.
checked::Expression ExpressionChecker::comparison(const syntax::Expression& expression) {
  const std::vector<syntax::Expression>& written = expression.operands;
  const auto isNegated = [&](std::size_t i) { return written[i].kind == Written::Not; };
  std::vector<checked::Expression> operands;
  for (std::size_t i = 0; i < written.size(); ++i) {
    operands.push_back(value(isNegated(i) ? written[i].operands.front() : written[i]));
  }
  if (std::any_of(operands.begin(), operands.end(), [](const auto& operand) { return operand.type == Type::Void; })) {
    return {};
  }
  const auto isLoose = [&](std::size_t i) {
    return testsEquality(*expression.operators[i]) &&
           (operands[i].type == Type::Bool || operands[i + 1].type == Type::Bool || isNegated(i + 1));
  };

  std::vector<checked::Expression> conditions;
  std::vector<const syntax::Token*> looseOperators;
  for (std::size_t first = 0, last = 0; last < operands.size(); ++last) {
    const bool isFinal = last + 1 == operands.size();
    if (last > first && isNegated(last)) return faulty(written[last], msg::kCheckNotAfterOrder);
    if (!isFinal && !isLoose(last)) continue;
    checked::Expression condition = chain(std::span(operands).subspan(first, last - first + 1),
                                          std::span(expression.operators).subspan(first, last - first));
    conditions.push_back(isNegated(first) ? negation(std::move(condition), written[first]) : std::move(condition));
    if (!isFinal) looseOperators.push_back(expression.operators[last]);
    first = last + 1;
  }
  return chain(conditions, looseOperators);
}

checked::Expression ExpressionChecker::chain(std::span<checked::Expression> operands,
                                             std::span<const syntax::Token* const> operators) {
  if (operators.empty()) return std::move(operands.front());
  checked::Comparison links;
  Type type = operands.front().type;
  for (std::size_t i = 0; i < operators.size(); ++i) {
    type = commonType(type, operands[i + 1].type);
    if (type == Type::Void || (!isNumeric(type) && !isTextual(type) && !testsEquality(*operators[i]))) {
      return mismatch(*operators[i], operands[i].type, operands[i + 1].type);
    }
    links.operators.push_back(operatorOf(*operators[i]));
  }
  const Span span = syntax::spanning(operands.front().span, operands.back().span);
  for (checked::Expression& operand : operands) links.operands.push_back(converted(std::move(operand), type));
  return {Type::Bool, span, std::move(links)};
}

checked::Expression ExpressionChecker::logical(const syntax::Expression& expression) {
  const syntax::Token& word = *expression.operators.front();
  checked::Logical run{word.kind == TokenKind::And ? Operator::And : Operator::Or};
  for (const syntax::Expression& operand : expression.operands) {
    run.operands.push_back(value(operand));
  }
  for (std::size_t i = 0; i < run.operands.size(); ++i) {
    const Type type = run.operands[i].type;
    if (type == Type::Void) return {};
    if (type == Type::Bool) continue;
    return faulty(expression.operands[i],
                  {msg::kCheckJoinsNonCondition, {{"word", word.text}, {"found", described(type)}}});
  }
  return {Type::Bool, expression.span, std::move(run)};
}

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
  if (expression.token->kind != syntax::TokenKind::Result)
    return scope_.resolve(*expression.token, asCommand, expression.kind == Form::Call);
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

checked::Expression converted(checked::Expression value, Type type) {
  if (value.type == type) return value;
  const Span span = value.span;
  const auto* constant = std::get_if<checked::Constant>(&value.node);
  if (!constant) return {type, span, checked::Convert{boxed(std::move(value))}};
  if (type == Type::Real) {
    return {type, span, checked::Constant{static_cast<double>(std::get<std::int32_t>(constant->value))}};
  }
  return {type, span, checked::Constant{std::u32string(1, std::get<char32_t>(constant->value))}};
}

checked::Expression constantOf(const syntax::Token& literal, bool negated) {
  using checked::Constant;
  using syntax::TokenKind;
  if (literal.kind == TokenKind::LineFeed) return {Type::Char, literal.span, Constant{U'\n'}};
  if (literal.kind == TokenKind::ColourName) {
    const Colour colour = colourNamed(toUtf32(literal.text)).value_or(Colour::Black);
    return {Type::Colour, literal.span, Constant{static_cast<std::int32_t>(colour)}};
  }
  if (literal.kind == TokenKind::Text) {
    std::u32string text = toUtf32(unquoted(literal));
    if (text.size() == 1) return {Type::Char, literal.span, Constant{text.front()}};
    return {Type::String, literal.span, Constant{std::move(text)}};
  }
  if (!isNumber(literal.kind)) return {Type::Bool, literal.span, Constant{literal.kind == TokenKind::Yes}};
  const syntax::Number number = numberOf(literal, negated).value_or(0);  // The reader refuses what is too large.
  if (const auto* real = std::get_if<double>(&number)) return {Type::Real, literal.span, Constant{*real}};
  return {Type::Int, literal.span, Constant{std::get<std::int32_t>(number)}};
}

Message described(Type type) {
  constexpr const Wording* kWords[] = {&msg::kCheckTypeInt,   &msg::kCheckTypeReal,   &msg::kCheckTypeBool,
                                       &msg::kCheckTypeChar,  &msg::kCheckTypeString, &msg::kCheckTypeFile,
                                       &msg::kCheckTypeColour};
  return *kWords[static_cast<int>(type) - static_cast<int>(Type::Int)];
}

Message withConversionAdvice(const Message& error, Type found, Type wanted) {
  if (found == Type::Real && wanted == Type::Int) return error.withHint(msg::kCheckAdviceRealToInt);
  if (found == Type::String && wanted == Type::Char) return error.withHint(msg::kCheckAdviceStringToChar);
  if (isTextual(found) && isNumeric(wanted)) return error.withHint(msg::kCheckAdviceTextToNumber);
  if (isNumeric(found) && wanted == Type::String) return error.withHint(msg::kCheckAdviceNumberToText);
  if (wanted == Type::Bool) return error.withHint(msg::kCheckAdviceCondition);
  return error;
}

}  // namespace kletka::semantics
