#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/semantics/scope.h"
#include "interpreter/syntax/ast.h"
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

/// Types expressions and resolves their names. A result of type `Void` is faulty: its error has been reported, and
/// whatever holds it reports nothing more.
class ExpressionChecker {
 public:
  explicit ExpressionChecker(Scope& scope) : scope_(scope) {}

  /// A value of any type; not a whole table.
  checked::Expression value(const syntax::Expression& expression);
  /// A value converted to `type`. `role` words the error, given the facts `found` and `wanted`.
  checked::Expression valueOf(Type type, const syntax::Expression& expression, const Wording& role);
  /// A variable, an element or a part of a string that is about to be changed.
  checked::Expression target(const syntax::Expression& expression);
  /// A call of a procedure.
  checked::Call command(const syntax::Expression& expression);

  void report(const syntax::Expression& place, Message message);

 private:
  struct Formal {
    std::string_view name;
    Type type;
    int dimensions;
    Mode mode;
  };

  checked::Expression faulty(const syntax::Expression& place, Message message);
  checked::Expression fitted(checked::Expression value, Type type, const syntax::Expression& place, const Wording& role,
                             std::vector<Fact> facts = {});

  checked::Expression literal(const syntax::Expression& expression);
  checked::Expression signedValue(const syntax::Expression& expression);
  checked::Expression negation(checked::Expression operand, const syntax::Expression& place);
  checked::Expression arithmetic(const syntax::Expression& expression);
  checked::Expression comparison(const syntax::Expression& expression);
  checked::Expression chain(std::span<checked::Expression> operands, std::span<const syntax::Token* const> operators);
  checked::Expression logical(const syntax::Expression& expression);
  checked::Expression mismatch(const syntax::Token& op, Type left, Type right);

  Meaning meaningOf(const syntax::Expression& expression, bool asCommand);
  checked::Expression unknown(const syntax::Expression& expression);
  checked::Expression reference(const syntax::Expression& expression);
  checked::Expression access(const syntax::Expression& expression, checked::VariableId id);
  bool isWritable(const syntax::Expression& expression, checked::VariableId id);
  Type resultOf(const Meaning& callee) const;
  std::vector<Formal> formalsOf(const Meaning& callee) const;
  checked::Call call(const syntax::Expression& expression, const Meaning& callee);
  checked::Expression argument(const syntax::Expression& expression, const Formal& formal);

  Scope& scope_;
  int openSubstrings_ = 0;  ///< `дс` is legal while this is positive.
};

}  // namespace kletka::semantics
