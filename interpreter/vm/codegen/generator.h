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

/// Translates a checked program in one pass. Each group of members below is defined in the file that it names.
///
/// A function that gives a register gives either a variable's own, which must not be written, or a new temporary, which
/// lasts to the end of the caller's Frame::Scope. A function that fills a `target` writes it only after reading all
/// else, so the target may be a variable that the expression mentions.
class Generator {
 public:
  Generator(const checked::Program& program, Bytecode& bytecode);

  void generateProgram();

 private:
  using Expression = checked::Expression;
  using VariableId = checked::VariableId;
  using Indices = std::array<Register, kMaxDimensions>;

  /// A comparison operand: a register, or a цел, лог or сим constant.
  struct Operand {
    std::int32_t value = 0;
    bool isConstant = false;
  };

  // generate.cpp: the program and its algorithms
  void generateStart();
  void callMain(checked::AlgorithmId id);
  void callTest(checked::AlgorithmId id);
  void generateAlgorithm(checked::AlgorithmId id);
  void placeVariables(const checked::Algorithm& algorithm, AlgorithmInfo& info);
  void receiveParameter(const checked::Parameter& parameter);
  /// Completes the Enter instruction at that position, and tells whether the frame has any cells.
  bool sizeFrame(int enter);

  // variables.cpp
  const checked::Variable& variable(VariableId id) const { return program_.variables[id]; }
  bool isScalar(VariableId id) const { return variable(id).dimensions == 0 && variable(id).type != Type::String; }
  void placeVariable(VariableId id, Home::Kind kind);
  void createVariable(VariableId id, const std::vector<checked::Bounds>& bounds);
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
  Register evaluateBounds(const std::vector<checked::Bounds>& bounds);
  void generate(const checked::Declare& declare);
  void collectLiteral(const checked::Initializer& initializer, int axis, TableLiteral::Element at,
                      TableLiteral& literal);

  // expressions.cpp: scalar values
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

  // conditions.cpp
  static bool isSensor(const checked::Call& call);
  /// Jumps if the condition equals `when`; otherwise goes on.
  void jumpIf(const Expression& condition, bool when, Label& target);
  void jumpIfLogical(const checked::Logical& logical, bool when, Label& target);
  void jumpIfChain(const checked::Comparison& chain, bool when, Label& target);
  void jumpIfCompared(Operator op, Type type, Operand left, Operand right, Label& target);
  void jumpIfSensor(BuiltinId sensor, bool when, Label& target);

  // strings.cpp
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

  // calls.cpp
  /// For a лит function, `target` already points to an empty string; for a procedure it is kNoRegister.
  void generateCall(const checked::Call& call, Register target);
  void callAlgorithm(const checked::Call& call, Register target);
  void callBuiltin(const checked::Call& call, Register target);
  bool inlineBuiltin(const checked::Call& call, Register target);
  void passArguments(const checked::Call& call, bool calleeChangesShared);
  void passValue(const Expression& argument, bool mayChange, Register target);
  void passVariable(VariableId id, Register target);

  // statements.cpp
  void generate(const checked::Block& block);
  void generate(const checked::Assign& assign);
  bool addInPlace(VariableId target, const Expression& value);
  void generate(const checked::CallStatement& statement);
  void generate(const checked::Assert& assertion);
  void generate(const checked::Input& input);
  void generate(const checked::Output& output);
  Register evaluateStream(const checked::ExpressionPtr& file);
  void generate(const checked::Pause& pause);
  void generate(const checked::Stop& stop);

  // control.cpp
  void generate(const checked::Choice& choice);
  void generate(const checked::Loop& loop);
  void generate(const checked::Exit& exit);
  /// Gives the first of the registers that the loop counts in, if it has any.
  Register enterLoop(const checked::Loop& loop, Label& done);
  void repeatLoop(const checked::Loop& loop, Register counter, Label& top);
  Register loopVariable(const checked::For& head, Register counter) const;

  const checked::Program& program_;
  Bytecode& bytecode_;
  Usage usage_;
  Assembler code_;
  AssignedSet assigned_;
  std::vector<Home> homes_;
  std::vector<std::int32_t> cells_;  ///< Of the strings and tables that variables own.
  std::vector<std::int32_t> callCosts_;

  // Of the algorithm being translated.
  Frame frame_;
  bool isReachable_ = true;
  std::optional<VariableId> result_;
  Label* loopExit_ = nullptr;
  Label* algorithmExit_ = nullptr;
  bool exitsWithoutResult_ = false;
  Register indexedText_ = kNoRegister;  ///< What `дс` measures.
};

}  // namespace kletka::vm
