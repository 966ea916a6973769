// лог expressions, compiled straight into jumps.

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {
namespace {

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

struct SensorRow {
  BuiltinId id;
  Op ifTrue;
  Op ifFalse;
  Side side = Side::Down;
};

constexpr SensorRow kSensorRows[] = {
    {BuiltinId::WallUp, Op::JumpIfWall, Op::JumpIfFree, Side::Up},
    {BuiltinId::WallDown, Op::JumpIfWall, Op::JumpIfFree, Side::Down},
    {BuiltinId::WallLeft, Op::JumpIfWall, Op::JumpIfFree, Side::Left},
    {BuiltinId::WallRight, Op::JumpIfWall, Op::JumpIfFree, Side::Right},
    {BuiltinId::FreeUp, Op::JumpIfFree, Op::JumpIfWall, Side::Up},
    {BuiltinId::FreeDown, Op::JumpIfFree, Op::JumpIfWall, Side::Down},
    {BuiltinId::FreeLeft, Op::JumpIfFree, Op::JumpIfWall, Side::Left},
    {BuiltinId::FreeRight, Op::JumpIfFree, Op::JumpIfWall, Side::Right},
    {BuiltinId::CellPainted, Op::JumpIfPainted, Op::JumpIfClean},
    {BuiltinId::CellClean, Op::JumpIfClean, Op::JumpIfPainted},
};

const SensorRow* sensorRow(BuiltinId id) {
  for (const SensorRow& row : kSensorRows) {
    if (row.id == id) return &row;
  }
  return nullptr;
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

}  // namespace

bool Generator::isSensor(const checked::Call& call) {
  const auto* const id = std::get_if<BuiltinId>(&call.callee);
  return id != nullptr && sensorRow(*id) != nullptr;
}

void Generator::jumpIf(const Expression& condition, bool when, Label& target) {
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

void Generator::jumpIfLogical(const checked::Logical& logical, bool when, Label& target) {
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

void Generator::jumpIfChain(const checked::Comparison& chain, bool when, Label& target) {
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

void Generator::jumpIfCompared(Operator op, Type type, Operand left, Operand right, Label& target) {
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

void Generator::jumpIfSensor(BuiltinId sensor, bool when, Label& target) {
  const SensorRow& row = *sensorRow(sensor);
  code_.jump(when ? row.ifTrue : row.ifFalse, static_cast<std::int32_t>(row.side), static_cast<std::int32_t>(sensor),
             target);
}

}  // namespace kletka::vm
