#include <algorithm>
#include <cstddef>
#include <utility>

#include "interpreter/semantics/conversions.h"
#include "interpreter/semantics/expression_checker.h"
#include "interpreter/semantics/messages.h"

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

}  // namespace kletka::semantics
