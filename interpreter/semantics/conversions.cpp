#include "interpreter/semantics/conversions.h"

#include <cstdint>
#include <string>
#include <variant>

#include "interpreter/semantics/messages.h"
#include "interpreter/syntax/token.h"

namespace kletka::semantics {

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
  constexpr const Wording* kWords[] = {&msg::kCheckTypeInt,  &msg::kCheckTypeReal,   &msg::kCheckTypeBool,
                                       &msg::kCheckTypeChar, &msg::kCheckTypeString, &msg::kCheckTypeFile};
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
