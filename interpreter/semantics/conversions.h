#pragma once

#include <memory>
#include <utility>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/token.h"

namespace kletka::semantics {

constexpr bool isNumeric(Type type) { return type == Type::Int || type == Type::Real; }
constexpr bool isTextual(Type type) { return type == Type::Char || type == Type::String; }

/// The language converts only цел to вещ and сим to лит.
constexpr bool convertsTo(Type from, Type to) {
  return from == to || (from == Type::Int && to == Type::Real) || (from == Type::Char && to == Type::String);
}

/// The type that both convert to, or `Void`.
constexpr Type commonType(Type first, Type second) {
  if (convertsTo(first, second)) return second;
  return convertsTo(second, first) ? first : Type::Void;
}

inline checked::ExpressionPtr boxed(checked::Expression expression) {
  return std::make_unique<checked::Expression>(std::move(expression));
}

/// `value` as a `type` that it converts to. A constant is converted at once.
checked::Expression converted(checked::Expression value, Type type);

/// The constant that a number, a text, `да`, `нет` or `нс` stands for.
checked::Expression constantOf(const syntax::Token& literal, bool negated = false);

/// The type in words, for a message: «целое число (цел)».
Message described(Type type);

/// Adds to a message about a wrong type how to get a `wanted` from a `found`, where there is a usual way.
Message withConversionAdvice(const Message& error, Type found, Type wanted);

}  // namespace kletka::semantics
