#include "interpreter/vm/codegen/expressions.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/executors/robot/robot.h"
#include "world/walk/walker.h"

namespace kletka::vm {
namespace {

Op realOperation(Operator op) {
  switch (op) {
    case Operator::Add:
      return Op::AddReal;
    case Operator::Subtract:
      return Op::SubtractReal;
    case Operator::Multiply:
      return Op::MultiplyReal;
    case Operator::Divide:
      return Op::DivideReal;
    default:
      return Op::PowerReal;
  }
}

Op intOperation(Operator op) {
  if (op == Operator::Add || op == Operator::Subtract) return op == Operator::Add ? Op::Add : Op::Subtract;
  return op == Operator::Multiply ? Op::Multiply : Op::Power;
}

/// The instructions for one comparison. `>` and `>=` have none of their own between registers, and swap the operands.
struct ComparisonRow {
  Operator op;
  Operator negated;
  Operator swapped;
  Op withConstant;
  Op ints;
  Op reals;
};

// clang-format off
constexpr ComparisonRow kComparisonRows[] = {
    {Operator::Equal,          Operator::NotEqual,       Operator::Equal,          Op::JumpIfEqualK,          Op::JumpIfEqual,       Op::JumpIfEqualReal},
    {Operator::NotEqual,       Operator::Equal,          Operator::NotEqual,       Op::JumpIfNotEqualK,       Op::JumpIfNotEqual,    Op::JumpIfNotEqualReal},
    {Operator::Less,           Operator::GreaterOrEqual, Operator::Greater,        Op::JumpIfLessK,           Op::JumpIfLess,        Op::JumpIfLessReal},
    {Operator::LessOrEqual,    Operator::Greater,        Operator::GreaterOrEqual, Op::JumpIfLessOrEqualK,    Op::JumpIfLessOrEqual, Op::JumpIfLessOrEqualReal},
    {Operator::Greater,        Operator::LessOrEqual,    Operator::Less,           Op::JumpIfGreaterK,        Op::JumpIfLess,        Op::JumpIfLessReal},
    {Operator::GreaterOrEqual, Operator::Less,           Operator::LessOrEqual,    Op::JumpIfGreaterOrEqualK, Op::JumpIfLessOrEqual, Op::JumpIfLessOrEqualReal},
};
// clang-format on

const ComparisonRow& comparisonRow(Operator op) {
  return *std::find_if(std::begin(kComparisonRows), std::end(kComparisonRows),
                       [op](const ComparisonRow& row) { return row.op == op; });
}

/// If the instructions from `begin` on only fetch variables and compare them, says so for `findCounters`.
void noteBareComparison(Bytecode& bytecode, int begin) {
  const auto fetchesOrCompares = [](const Instruction& each) {
    return each.op == Op::GetGlobal || each.op == Op::Check || comparesRegisters(each.op) ||
           comparesWithConstant(each.op);
  };
  if (!std::all_of(bytecode.code.begin() + begin, bytecode.code.end(), fetchesOrCompares)) return;
  for (std::size_t index = begin; index < bytecode.origins.size(); ++index) bytecode.origins[index].onlyCompares = true;
}

/// A built-in procedure that is one instruction, besides the four moves.
struct CommandRow {
  template <typename Operand>
  constexpr CommandRow(BuiltinId id, Op op, Operand operand) : id(id), op(op), operand(static_cast<int>(operand)) {}

  BuiltinId id;
  Op op;
  int operand;
};

constexpr CommandRow kCommandRows[] = {
    {BuiltinId::Paint, Op::Paint, 0},
    {BuiltinId::BugMove, Op::WalkOnce, WalkRule::Bug},
    {BuiltinId::RightHandMove, Op::WalkOnce, WalkRule::RightHand},
    {BuiltinId::LeftHandMove, Op::WalkOnce, WalkRule::LeftHand},
    {BuiltinId::BugWalk, Op::Walk, WalkRule::Bug},
    {BuiltinId::RightHandWalk, Op::Walk, WalkRule::RightHand},
    {BuiltinId::LeftHandWalk, Op::Walk, WalkRule::LeftHand},
};

}  // namespace

ExpressionGenerator::ExpressionGenerator(const checked::Program& program, Bytecode& bytecode)
    : program_(program),
      bytecode_(bytecode),
      usage_(program),
      code_(bytecode),
      assigned_(program.variables.size()),
      homes_(program.variables.size()) {}

// Variables and table elements

// No call can reach such a variable, so its register can be an operand for as long as an expression takes.
bool ExpressionGenerator::isPlainRegister(VariableId id) const {
  return homes_[id].kind == Home::Kind::Register && !usage_.isShared(id);
}

void ExpressionGenerator::markAssigned(VariableId id) {
  if (!usage_.isShared(id)) assigned_.add(id);
}

// For a variable that lives in a register. Past the check it has a value, so it is not checked again.
void ExpressionGenerator::requireValue(VariableId id) {
  if (assigned_.contains(id)) return;
  code_.emit(isScalar(id) ? Op::Check : Op::CheckText, homes_[id].slot).subject = id;
  markAssigned(id);
}

Register ExpressionGenerator::readScalar(VariableId id) {
  if (isPlainRegister(id)) {
    requireValue(id);
    return homes_[id].slot;
  }
  const Register copy = frame_.newRegisters();
  readScalar(id, copy);
  return copy;
}

void ExpressionGenerator::readScalar(VariableId id, Register target) {
  Op op = assigned_.contains(id) ? Op::Copy : Op::CopyChecked;
  if (homes_[id].kind == Home::Kind::Global) op = Op::GetGlobal;
  if (homes_[id].kind == Home::Kind::Reference) op = Op::GetReferred;
  code_.emit(op, target, homes_[id].slot).subject = id;
  markAssigned(id);
}

void ExpressionGenerator::writeScalar(VariableId id, Register source) {
  Op op = Op::Copy;
  if (homes_[id].kind == Home::Kind::Global) op = Op::SetGlobal;
  if (homes_[id].kind == Home::Kind::Reference) op = Op::SetReferred;
  code_.emit(op, homes_[id].slot, source);
  markAssigned(id);
}

// For a string or a table. The pointer never changes, whatever happens to the contents.
Register ExpressionGenerator::pointerTo(VariableId id) {
  if (homes_[id].kind != Home::Kind::Global) return homes_[id].slot;
  const Register pointer = frame_.newRegisters();
  code_.emit(Op::GetGlobal, pointer, homes_[id].slot).subject = id;
  return pointer;
}

ExpressionGenerator::Indices ExpressionGenerator::evaluateIndices(const checked::Access& access, bool intoConsecutive) {
  const auto count = static_cast<std::int32_t>(access.indices.size());
  const bool copies = intoConsecutive || count > 2;
  const Register first = copies ? frame_.newRegisters(count) : kNoRegister;
  Indices indices{};
  for (std::int32_t axis = count; axis-- > 0;) {
    indices[axis] = copies ? first + axis : evaluate(access.indices[axis]);
    if (copies) evaluate(access.indices[axis], indices[axis]);
  }
  return indices;
}

void ExpressionGenerator::readElement(const checked::Access& access, Register target) {
  constexpr Op kReads[] = {Op::Get1, Op::Get2, Op::GetAt};
  const Frame::Scope scope(frame_);
  const Indices indices = evaluateIndices(access);
  const Register table = pointerTo(access.variable);
  code_.emit(kReads[access.indices.size() - 1], target, table, indices[0], indices[1]).subject = access.variable;
}

void ExpressionGenerator::writeElement(VariableId table, const Indices& indices, Operand source) {
  constexpr Op kWrites[] = {Op::Set1, Op::Set2, Op::SetAt};
  const int dimensions = variable(table).dimensions;
  const bool isImmediate = source.isConstant && dimensions == 1;
  const std::int32_t value = isImmediate ? source.value : inRegister(source);
  const Register pointer = pointerTo(table);
  code_.emit(isImmediate ? Op::Set1K : kWrites[dimensions - 1], value, pointer, indices[0], indices[1]).subject = table;
}

// Scalar values, computed into registers

std::optional<std::int32_t> ExpressionGenerator::constantOf(const checked::Constant& constant) {
  if (const auto* number = std::get_if<std::int32_t>(&constant.value)) return *number;
  if (const auto* truth = std::get_if<bool>(&constant.value)) return *truth ? 1 : 0;
  if (const auto* character = std::get_if<char32_t>(&constant.value)) return static_cast<std::int32_t>(*character);
  return std::nullopt;
}

std::optional<std::int32_t> ExpressionGenerator::constantOf(const Expression& expression) {
  const auto* const constant = std::get_if<checked::Constant>(&expression.node);
  return constant ? constantOf(*constant) : std::nullopt;
}

const checked::Access* ExpressionGenerator::plainVariable(const Expression& expression) {
  const auto* const access = std::get_if<checked::Access>(&expression.node);
  return access && access->indices.empty() ? access : nullptr;
}

Register ExpressionGenerator::evaluate(const Expression& expression) {
  if (const checked::Access* access = plainVariable(expression)) return readScalar(access->variable);
  const Register target = frame_.newRegisters();
  evaluate(expression, target);
  return target;
}

void ExpressionGenerator::evaluate(const Expression& expression, Register target) {
  const Frame::Scope scope(frame_);
  const auto& node = expression.node;
  const auto* const call = std::get_if<checked::Call>(&node);
  if (const auto* constant = std::get_if<checked::Constant>(&node)) {
    loadConstant(*constant, target);
  } else if (const checked::Access* plain = plainVariable(expression)) {
    readScalar(plain->variable, target);
  } else if (const auto* element = std::get_if<checked::Access>(&node)) {
    readElement(*element, target);
  } else if (const auto* part = std::get_if<checked::Substring>(&node)) {
    const std::array<Register, 3> operands = evaluateSubstring(*part, false);
    code_.emit(Op::GetChar, target, operands[0], operands[1]);
  } else if (std::holds_alternative<checked::IndexedLength>(node)) {
    code_.emit(Op::Length, target, indexedText_);
  } else if (const auto* conversion = std::get_if<checked::Convert>(&node)) {
    evaluateConversion(*conversion->operand, target);
  } else if (const auto* negation = std::get_if<checked::Negate>(&node)) {
    evaluateNegation(*negation->operand, target);
  } else if (const auto* chain = std::get_if<checked::Arithmetic>(&node)) {
    evaluateArithmetic(*chain, expression.type, target);
  } else if (call && !isSensor(*call)) {
    generateCall(*call, target);
  } else {
    evaluateCondition(expression, target);
  }
}

ExpressionGenerator::Operand ExpressionGenerator::evaluateOperand(const Expression& expression) {
  if (const std::optional<std::int32_t> constant = constantOf(expression)) return {*constant, true};
  return {evaluate(expression)};
}

Register ExpressionGenerator::inRegister(Operand operand) {
  if (!operand.isConstant) return operand.value;
  const Register target = frame_.newRegisters();
  code_.emit(Op::LoadInt, target, operand.value);
  return target;
}

void ExpressionGenerator::loadConstant(const checked::Constant& constant, Register target) {
  if (const std::optional<std::int32_t> value = constantOf(constant)) {
    code_.emit(Op::LoadInt, target, *value);
  } else if (const auto* real = std::get_if<double>(&constant.value)) {
    code_.emit(Op::LoadReal, target, code_.addReal(*real));
  } else {
    code_.emit(Op::LoadText, target, code_.addText(std::get<std::u32string>(constant.value)));
  }
}

void ExpressionGenerator::evaluateConversion(const Expression& operand, Register target) {
  if (const std::optional<std::int32_t> constant = constantOf(operand)) {
    code_.emit(Op::LoadReal, target, code_.addReal(*constant));
  } else {
    code_.emit(Op::IntToReal, target, evaluate(operand));
  }
}

void ExpressionGenerator::evaluateNegation(const Expression& operand, Register target) {
  const Register value = evaluate(operand);
  if (operand.type == Type::Int) {
    code_.emit(Op::SubtractFromK, target, value, 0);
    return;
  }
  const Register zero = frame_.newRegisters();
  code_.emit(Op::LoadReal, zero, code_.addReal(0));
  code_.emit(Op::SubtractReal, target, zero, value);
}

void ExpressionGenerator::evaluateArithmetic(const checked::Arithmetic& chain, Type type, Register target) {
  const Register partial = chain.operators.size() > 1 ? frame_.newRegisters() : target;
  Operand left = evaluateOperand(chain.operands[0]);
  for (std::size_t link = 0; link < chain.operators.size(); ++link) {
    const Frame::Scope scope(frame_);
    const Register result = link + 1 == chain.operators.size() ? target : partial;
    const Operand right = evaluateOperand(chain.operands[link + 1]);
    if (type == Type::Int) {
      applyToInts(chain.operators[link], result, left, right);
    } else {
      code_.emit(realOperation(chain.operators[link]), result, left.value, right.value);
    }
    left = {result};
  }
}

void ExpressionGenerator::applyToInts(Operator op, Register target, Operand left, Operand right) {
  if (op == Operator::Add || op == Operator::Multiply) {
    if (left.isConstant) std::swap(left, right);
    if (right.isConstant) {
      code_.emit(op == Operator::Add ? Op::AddK : Op::MultiplyK, target, inRegister(left), right.value);
      return;
    }
  }
  if (op == Operator::Subtract && right.isConstant && right.value != std::numeric_limits<std::int32_t>::min()) {
    code_.emit(Op::AddK, target, inRegister(left), -right.value);
  } else if (op == Operator::Subtract && left.isConstant) {
    code_.emit(Op::SubtractFromK, target, inRegister(right), left.value);
  } else {
    const Register first = inRegister(left);
    code_.emit(intOperation(op), target, first, inRegister(right));
  }
}

void ExpressionGenerator::evaluateDivision(const checked::Call& call, Register target) {
  const bool isDiv = std::get<BuiltinId>(call.callee) == BuiltinId::Div;
  const Register dividend = evaluate(call.arguments[0]);
  const std::int32_t divisor = constantOf(call.arguments[1]).value_or(0);
  if (divisor <= 0) {
    code_.emit(isDiv ? Op::Div : Op::Mod, target, dividend, evaluate(call.arguments[1]));
  } else if ((divisor & (divisor - 1)) != 0) {
    code_.emit(isDiv ? Op::DivK : Op::ModK, target, dividend, divisor,
               static_cast<std::int32_t>(reciprocalOf(divisor)));
  } else if (isDiv) {
    code_.emit(Op::ShiftRightK, target, dividend, __builtin_ctz(divisor));
  } else {
    code_.emit(Op::MaskK, target, dividend, divisor - 1);
  }
}

void ExpressionGenerator::evaluateCondition(const Expression& condition, Register target) {
  Label isFalse;
  Label done;
  jumpIf(condition, false, isFalse);
  code_.emit(Op::LoadInt, target, 1);
  code_.jump(done);
  code_.bind(isFalse);
  code_.emit(Op::LoadInt, target, 0);
  code_.bind(done);
}

// лог expressions, compiled straight into jumps

bool ExpressionGenerator::isSensor(const checked::Call& call) {
  const auto* const id = std::get_if<BuiltinId>(&call.callee);
  return id != nullptr && (robot::sideSensedBy(*id) || *id == BuiltinId::CellPainted || *id == BuiltinId::CellClean);
}

void ExpressionGenerator::jumpIf(const Expression& condition, bool when, Label& target) {
  const Frame::Scope scope(frame_);
  const auto* const call = std::get_if<checked::Call>(&condition.node);
  if (const std::optional<std::int32_t> constant = constantOf(condition)) {
    if ((*constant != 0) == when) code_.jump(target);
  } else if (const auto* negation = std::get_if<checked::Not>(&condition.node)) {
    jumpIf(*negation->operand, !when, target);
  } else if (const auto* logical = std::get_if<checked::Logical>(&condition.node)) {
    jumpIfLogical(*logical, when, target);
  } else if (const auto* chain = std::get_if<checked::Comparison>(&condition.node)) {
    jumpIfChain(*chain, when, target);
  } else if (call && isSensor(*call)) {
    jumpIfSensor(std::get<BuiltinId>(call->callee), when, target);
  } else {
    code_.jump(when ? Op::JumpIfNotEqualK : Op::JumpIfEqualK, evaluate(condition), 0, target);
  }
}

void ExpressionGenerator::jumpIfLogical(const checked::Logical& logical, bool when, Label& target) {
  const bool decisive = logical.op == Operator::Or;
  Label passed;
  Label& decided = decisive == when ? target : passed;
  jumpIf(logical.operands[0], decisive, decided);
  // The other operands may be skipped, so what they check is not known afterwards.
  const std::size_t afterFirst = assigned_.mark();
  for (std::size_t index = 1; index + 1 < logical.operands.size(); ++index) {
    jumpIf(logical.operands[index], decisive, decided);
  }
  jumpIf(logical.operands.back(), when, target);
  assigned_.undoTo(afterFirst);
  code_.bind(passed);
}

void ExpressionGenerator::jumpIfChain(const checked::Comparison& chain, bool when, Label& target) {
  const Type type = chain.operands[0].type;
  const auto operandAt = [&](std::size_t index) {
    if (type != Type::String) return evaluateOperand(chain.operands[index]);
    const bool mayChange = index + 1 < chain.operands.size() && usage_.changesShared(chain.operands[index + 1]);
    return Operand{evaluateText(chain.operands[index], mayChange)};
  };
  const int begin = code_.position();
  Label passed;
  std::size_t afterFirst = 0;
  Operand left = operandAt(0);
  for (std::size_t link = 0; link < chain.operators.size(); ++link) {
    const Operand right = operandAt(link + 1);
    if (link == 0) afterFirst = assigned_.mark();
    const Operator op = chain.operators[link];
    if (when && link + 1 == chain.operators.size()) {
      jumpIfCompared(op, type, left, right, target);
    } else {
      jumpIfCompared(comparisonRow(op).negated, type, left, right, when ? passed : target);
    }
    left = right;
  }
  const auto isBare = [](const Expression& operand) {
    return plainVariable(operand) != nullptr || constantOf(operand).has_value();
  };
  if (std::all_of(chain.operands.begin(), chain.operands.end(), isBare)) noteBareComparison(bytecode_, begin);
  assigned_.undoTo(afterFirst);
  code_.bind(passed);
}

void ExpressionGenerator::jumpIfCompared(Operator op, Type type, Operand left, Operand right, Label& target) {
  const Frame::Scope scope(frame_);
  if (type == Type::String) {
    const Register order = frame_.newRegisters();
    code_.emit(Op::CompareText, order, left.value, right.value);
    left = {order};
    right = {0, true};
  }
  if (left.isConstant) {
    std::swap(left, right);
    op = comparisonRow(op).swapped;
  }
  const ComparisonRow& row = comparisonRow(op);
  if (right.isConstant) {
    code_.jump(row.withConstant, inRegister(left), right.value, target);
    return;
  }
  if (op == Operator::Greater || op == Operator::GreaterOrEqual) std::swap(left, right);
  code_.jump(type == Type::Real ? row.reals : row.ints, left.value, right.value, target);
}

void ExpressionGenerator::jumpIfSensor(BuiltinId sensor, bool when, Label& target) {
  const std::optional<Side> side = robot::sideSensedBy(sensor);
  Op op = (sensor == BuiltinId::CellPainted) == when ? Op::JumpIfPainted : Op::JumpIfClean;
  if (side) op = (sensor == robot::commandsFor(*side).wall) == when ? Op::JumpIfWall : Op::JumpIfFree;
  code_.jump(op, static_cast<std::int32_t>(side.value_or(Side::Down)), static_cast<std::int32_t>(sensor), target);
}

// лит expressions and assignments. A string is read where it lies, and copied only if a call might change it meanwhile

bool ExpressionGenerator::makesNewText(const Expression& expression) {
  if (const auto* conversion = std::get_if<checked::Convert>(&expression.node))
    return !constantOf(*conversion->operand);
  return !std::holds_alternative<checked::Constant>(expression.node) &&
         !std::holds_alternative<checked::Access>(expression.node);
}

bool ExpressionGenerator::anyChangesShared(const std::vector<Expression>& expressions, std::size_t first) const {
  return std::any_of(expressions.begin() + static_cast<std::ptrdiff_t>(first), expressions.end(),
                     [this](const Expression& expression) { return usage_.changesShared(expression); });
}

Register ExpressionGenerator::newText() {
  const Register text = frame_.newRegisters();
  code_.emit(Op::NewText, text, frame_.newTextCell());
  return text;
}

Register ExpressionGenerator::evaluateText(const Expression& expression, bool staysUnchanged) {
  if (const auto* access = std::get_if<checked::Access>(&expression.node)) return accessText(*access, staysUnchanged);
  if (!makesNewText(expression)) {
    const Register text = frame_.newRegisters();
    if (const auto* constant = std::get_if<checked::Constant>(&expression.node)) {
      loadConstant(*constant, text);
    } else {
      const auto character = static_cast<char32_t>(*constantOf(*std::get<checked::Convert>(expression.node).operand));
      loadConstant({std::u32string(1, character)}, text);
    }
    return text;
  }
  const Register text = newText();
  const Frame::Scope scope(frame_);
  if (const auto* call = std::get_if<checked::Call>(&expression.node)) {
    generateCall(*call, text);
  } else {
    appendText(expression, text);
  }
  return text;
}

Register ExpressionGenerator::accessText(const checked::Access& access, bool staysUnchanged) {
  const VariableId id = access.variable;
  Register text = homes_[id].slot;
  if (!access.indices.empty()) {
    text = frame_.newRegisters();
    readElement(access, text);
  } else if (homes_[id].kind == Home::Kind::Global) {
    text = pointerTo(id);
    code_.emit(Op::CheckText, text).subject = id;
  } else {
    requireValue(id);
  }
  if (!staysUnchanged || !usage_.isShared(id)) return text;
  const Register copy = newText();
  code_.emit(Op::AppendText, copy, text);
  return copy;
}

void ExpressionGenerator::appendText(const Expression& expression, Register target) {
  const Frame::Scope scope(frame_);
  if (const auto* sum = std::get_if<checked::Arithmetic>(&expression.node)) {
    for (const Expression& operand : sum->operands) appendText(operand, target);
  } else if (const auto* conversion = std::get_if<checked::Convert>(&expression.node)) {
    code_.emit(Op::AppendChar, target, evaluate(*conversion->operand));
  } else if (const auto* slice = std::get_if<checked::Substring>(&expression.node)) {
    const auto [whole, first, last] = evaluateSubstring(*slice, false);
    code_.emit(Op::AppendSlice, target, whole, first, last);
  } else {
    code_.emit(Op::AppendText, target, evaluateText(expression));
  }
}

std::array<Register, 3> ExpressionGenerator::evaluateSubstring(const checked::Substring& part, bool isTarget) {
  const bool mayChange = !isTarget && usage_.isShared(part.string.variable) &&
                         (usage_.changesShared(*part.first) || (part.last && usage_.changesShared(*part.last)));
  const Register whole = accessText(part.string, mayChange);
  const Register outer = std::exchange(indexedText_, whole);
  const Register first = evaluate(*part.first);
  const Register last = part.last ? evaluate(*part.last) : kNoRegister;
  indexedText_ = outer;
  return {whole, first, last};
}

void ExpressionGenerator::assignText(const checked::Access& target, const Expression& value) {
  if (target.indices.empty() && appendInPlace(target.variable, value)) return;
  const Register source = evaluateText(value, anyChangesShared(target.indices));
  storeText(target.variable, evaluateIndices(target, true), source,
            makesNewText(value) ? Op::TakeText : Op::AssignText);
}

// `с := с + …` adds to the string instead of copying it, so building a string takes linear time.
bool ExpressionGenerator::appendInPlace(VariableId target, const Expression& value) {
  const auto* const sum = std::get_if<checked::Arithmetic>(&value.node);
  const checked::Access* const first = sum ? plainVariable(sum->operands[0]) : nullptr;
  if (!first || first->variable != target) return false;
  if (usage_.isShared(target) && anyChangesShared(sum->operands, 1)) return false;

  const Register text = accessText(*first, false);
  // Several pieces are joined first, since a later one may mention the string itself.
  const bool isOnePiece =
      sum->operands.size() == 2 && !std::holds_alternative<checked::Arithmetic>(sum->operands[1].node);
  const Register tail = isOnePiece ? text : newText();
  for (std::size_t index = 1; index < sum->operands.size(); ++index) appendText(sum->operands[index], tail);
  if (!isOnePiece) code_.emit(Op::AppendText, text, tail);
  return true;
}

void ExpressionGenerator::storeText(VariableId target, const Indices& indices, Register source, Op how) {
  Register text = pointerTo(target);
  if (variable(target).dimensions > 0) {
    const Register table = std::exchange(text, frame_.newRegisters());
    code_.emit(Op::TextAt, text, table, indices[0]).subject = target;
  }
  code_.emit(how, text, source);
  markAssigned(target);
}

void ExpressionGenerator::assignSubstring(const checked::Substring& target, const Expression& value) {
  const bool mayChange = target.last && (anyChangesShared(target.string.indices) ||
                                         usage_.changesShared(*target.first) || usage_.changesShared(*target.last));
  const Register source = target.last ? evaluateText(value, mayChange) : evaluate(value);
  const auto [whole, first, last] = evaluateSubstring(target, true);
  code_.emit(target.last ? Op::SetSlice : Op::SetChar, source, whole, first, last);
}

// Calls of algorithms and built-ins

void ExpressionGenerator::generateCall(const checked::Call& call, Register target) {
  if (std::holds_alternative<checked::AlgorithmId>(call.callee)) {
    callAlgorithm(call, target);
  } else if (!inlineBuiltin(call, target)) {
    callBuiltin(call, target);
  }
}

// The arguments are computed straight into the callee's frame, and its result appears in the register it starts at.
void ExpressionGenerator::callAlgorithm(const checked::Call& call, Register target) {
  const auto callee = std::get<checked::AlgorithmId>(call.callee);
  const bool givesText = program_.algorithms[callee].resultType == Type::String;
  const Register base = !givesText && frame_.isLastTemporary(target) ? target : frame_.newRegisters();
  if (givesText) code_.emit(Op::Copy, frame_.newRegisters(), target);
  passArguments(call, usage_.changesShared(callee));
  code_.emit(Op::Call, base, callee);
  if (!givesText && target != kNoRegister && target != base) code_.emit(Op::Copy, target, base);
}

void ExpressionGenerator::callBuiltin(const checked::Call& call, Register target) {
  Register arguments = frame_.used().registers;
  if (call.arguments.size() == 1) {
    const Expression& only = call.arguments[0];
    arguments = only.type == Type::String ? evaluateText(only) : evaluate(only);
  } else {
    passArguments(call, false);
  }
  if (target == kNoRegister) target = frame_.newRegisters();
  const Builtin& callee = builtin(std::get<BuiltinId>(call.callee));
  code_.emit(Op::CallBuiltin, target, static_cast<std::int32_t>(callee.id), arguments);
  std::vector<Executor>& used = bytecode_.executors;
  if (std::find(used.begin(), used.end(), callee.executor) == used.end()) used.push_back(callee.executor);
}

bool ExpressionGenerator::inlineBuiltin(const checked::Call& call, Register target) {
  const auto id = std::get<BuiltinId>(call.callee);
  for (const robot::SideCommands& commands : robot::kSideCommands) {
    if (id != commands.move) continue;
    code_.emit(Op::MoveRobot, static_cast<std::int32_t>(commands.side));
    return true;
  }
  for (const CommandRow& row : kCommandRows) {
    if (row.id != id) continue;
    code_.emit(row.op, row.operand);
    bytecode_.countsVisits = bytecode_.countsVisits || id == BuiltinId::BugMove || id == BuiltinId::BugWalk;
    return true;
  }
  if (id == BuiltinId::Div || id == BuiltinId::Mod) {
    evaluateDivision(call, target);
  } else if (id == BuiltinId::Length) {
    code_.emit(Op::Length, target, evaluateText(call.arguments[0]));
  } else if (id == BuiltinId::MaxInt) {
    loadConstant({std::numeric_limits<std::int32_t>::max()}, target);
  } else if (id == BuiltinId::MaxReal) {
    loadConstant({std::numeric_limits<double>::max()}, target);
  } else {
    return false;
  }
  return true;
}

// Into new consecutive registers. An `арг` string or table is a copy in meaning, but is only lent when neither the
// callee nor a later argument can change the original.
void ExpressionGenerator::passArguments(const checked::Call& call, bool calleeChangesShared) {
  std::size_t mayChangeBelow = call.arguments.size();
  if (!calleeChangesShared) {
    while (mayChangeBelow > 1 && !usage_.changesShared(call.arguments[mayChangeBelow - 1])) --mayChangeBelow;
    if (mayChangeBelow > 0) --mayChangeBelow;
  }
  for (std::size_t index = 0; index < call.arguments.size(); ++index) {
    const Expression& argument = call.arguments[index];
    const Register target = frame_.newRegisters();
    if (modeOfArgument(program_, call, index) == Mode::In) {
      passValue(argument, index < mayChangeBelow, target);
    } else {
      passVariable(plainVariable(argument)->variable, target);
    }
    frame_.keepRegistersThrough(target);
  }
}

void ExpressionGenerator::passValue(const Expression& argument, bool mayChange, Register target) {
  const checked::Access* const plain = plainVariable(argument);
  if (plain && variable(plain->variable).dimensions > 0) {
    passVariable(plain->variable, target);
    if (mayChange && usage_.isShared(plain->variable)) code_.emit(Op::CopyTable, target, frame_.newTableCell(), target);
  } else if (argument.type == Type::String) {
    code_.emit(Op::Copy, target, evaluateText(argument, mayChange));
  } else {
    evaluate(argument, target);
  }
}

void ExpressionGenerator::passVariable(VariableId id, Register target) {
  const Home home = homes_[id];
  if (home.kind == Home::Kind::Global) {
    code_.emit(isScalar(id) ? Op::ReferToGlobal : Op::GetGlobal, target, home.slot).subject = id;
  } else {
    code_.emit(isScalar(id) && home.kind == Home::Kind::Register ? Op::Refer : Op::Copy, target, home.slot);
  }
}

}  // namespace kletka::vm
