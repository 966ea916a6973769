#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/semantics/scope.h"
#include "interpreter/syntax/ast.h"

namespace kletka::semantics {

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
