#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/vm/bytecode.h"
#include "interpreter/vm/codegen/assembler.h"
#include "interpreter/vm/codegen/assigned_set.h"
#include "interpreter/vm/codegen/frame.h"
#include "interpreter/vm/codegen/usage.h"

namespace kletka::vm {

/// Translates expressions, calls and accesses to variables. The generator of statements (generate.cpp) builds on it.
///
/// A function that gives a register gives either a variable's own, which must not be written, or a new temporary, which
/// lasts to the end of the caller's Frame::Scope. A function that fills a `target` writes it only after reading all
/// else, so the target may be a variable that the expression mentions.
class ExpressionGenerator {
 protected:
  using Expression = checked::Expression;
  using VariableId = checked::VariableId;
  using Indices = std::array<Register, kMaxDimensions>;

  /// A comparison operand: a register, or a цел, лог or сим constant.
  struct Operand {
    std::int32_t value = 0;
    bool isConstant = false;
  };

  ExpressionGenerator(const checked::Program& program, Bytecode& bytecode);

  // Variables
  const checked::Variable& variable(VariableId id) const { return program_.variables[id]; }
  bool isScalar(VariableId id) const { return variable(id).dimensions == 0 && variable(id).type != Type::String; }
  bool isPlainRegister(VariableId id) const;
  void requireValue(VariableId id);
  void markAssigned(VariableId id);
  Register readScalar(VariableId id);
  void readScalar(VariableId id, Register target);
  void writeScalar(VariableId id, Register source);
  Register pointerTo(VariableId id);
  Indices evaluateIndices(const checked::Access& access, bool intoConsecutive = false);
  void readElement(const checked::Access& access, Register target);
  void writeElement(VariableId table, const Indices& indices, Operand source);

  // Scalar values
  /// The value of a цел, лог or сим constant.
  static std::optional<std::int32_t> constantOf(const checked::Constant& constant);
  static std::optional<std::int32_t> constantOf(const Expression& expression);
  static const checked::Access* plainVariable(const Expression& expression);
  Register evaluate(const Expression& expression);
  void evaluate(const Expression& expression, Register target);
  Operand evaluateOperand(const Expression& expression);
  Register inRegister(Operand operand);
  void loadConstant(const checked::Constant& constant, Register target);
  void evaluateConversion(const Expression& operand, Register target);
  void evaluateNegation(const Expression& operand, Register target);
  void evaluateArithmetic(const checked::Arithmetic& chain, Type type, Register target);
  void applyToInts(Operator op, Register target, Operand left, Operand right);
  void evaluateDivision(const checked::Call& call, Register target);
  void evaluateCondition(const Expression& condition, Register target);

  // Conditions
  static bool isSensor(const checked::Call& call);
  /// Jumps if the condition equals `when`; otherwise goes on.
  void jumpIf(const Expression& condition, bool when, Label& target);
  void jumpIfLogical(const checked::Logical& logical, bool when, Label& target);
  void jumpIfChain(const checked::Comparison& chain, bool when, Label& target);
  void jumpIfCompared(Operator op, Type type, Operand left, Operand right, Label& target);
  void jumpIfSensor(BuiltinId sensor, bool when, Label& target);

  // Strings
  static bool makesNewText(const Expression& expression);
  Register newText();
  /// The result may be a variable's own string; with `staysUnchanged`, only one that no call can change.
  Register evaluateText(const Expression& expression, bool staysUnchanged = false);
  Register accessText(const checked::Access& access, bool staysUnchanged);
  void appendText(const Expression& expression, Register target);
  /// The string, the first position and the last.
  std::array<Register, 3> evaluateSubstring(const checked::Substring& part, bool isTarget);
  bool anyChangesShared(const std::vector<Expression>& expressions, std::size_t first = 0) const;
  void assignText(const checked::Access& target, const Expression& value);
  bool appendInPlace(VariableId target, const Expression& value);
  void storeText(VariableId target, const Indices& indices, Register source, Op how);
  void assignSubstring(const checked::Substring& target, const Expression& value);

  // Calls
  /// For a лит function, `target` already points to an empty string; for a procedure it is kNoRegister.
  void generateCall(const checked::Call& call, Register target);
  void callAlgorithm(const checked::Call& call, Register target);
  void callBuiltin(const checked::Call& call, Register target);
  bool inlineBuiltin(const checked::Call& call, Register target);
  void passArguments(const checked::Call& call, bool calleeChangesShared);
  void passValue(const Expression& argument, bool mayChange, Register target);
  void passVariable(VariableId id, Register target);

  const checked::Program& program_;
  Bytecode& bytecode_;
  Usage usage_;
  Assembler code_;
  AssignedSet assigned_;
  std::vector<Home> homes_;

  // Of the algorithm being translated.
  Frame frame_;
  Register indexedText_ = kNoRegister;  ///< What `дс` measures.
};

}  // namespace kletka::vm
