// Scalar expressions, computed into registers.

#include <limits>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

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

}  // namespace

std::optional<std::int32_t> Generator::constantOf(const checked::Constant& constant) {
  if (const auto* number = std::get_if<std::int32_t>(&constant.value)) return *number;
  if (const auto* truth = std::get_if<bool>(&constant.value)) return *truth ? 1 : 0;
  if (const auto* character = std::get_if<char32_t>(&constant.value)) return static_cast<std::int32_t>(*character);
  return std::nullopt;
}

std::optional<std::int32_t> Generator::constantOf(const Expression& expression) {
  const auto* const constant = std::get_if<checked::Constant>(&expression.node);
  return constant ? constantOf(*constant) : std::nullopt;
}

const checked::Access* Generator::plainVariable(const Expression& expression) {
  const auto* const access = std::get_if<checked::Access>(&expression.node);
  return access && access->indices.empty() ? access : nullptr;
}

Register Generator::evaluate(const Expression& expression) {
  if (const checked::Access* access = plainVariable(expression)) return readScalar(access->variable);
  const Register target = frame_.newRegisters();
  evaluate(expression, target);
  return target;
}

void Generator::evaluate(const Expression& expression, Register target) {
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

Generator::Operand Generator::evaluateOperand(const Expression& expression) {
  if (const std::optional<std::int32_t> constant = constantOf(expression)) return {*constant, true};
  return {evaluate(expression)};
}

Register Generator::inRegister(Operand operand) {
  if (!operand.isConstant) return operand.value;
  const Register target = frame_.newRegisters();
  code_.emit(Op::LoadInt, target, operand.value);
  return target;
}

void Generator::loadConstant(const checked::Constant& constant, Register target) {
  if (const std::optional<std::int32_t> value = constantOf(constant)) {
    code_.emit(Op::LoadInt, target, *value);
  } else if (const auto* real = std::get_if<double>(&constant.value)) {
    code_.emit(Op::LoadReal, target, code_.addReal(*real));
  } else {
    code_.emit(Op::LoadText, target, code_.addText(std::get<std::u32string>(constant.value)));
  }
}

void Generator::evaluateConversion(const Expression& operand, Register target) {
  if (const std::optional<std::int32_t> constant = constantOf(operand)) {
    code_.emit(Op::LoadReal, target, code_.addReal(*constant));
  } else {
    code_.emit(Op::IntToReal, target, evaluate(operand));
  }
}

void Generator::evaluateNegation(const Expression& operand, Register target) {
  const Register value = evaluate(operand);
  if (operand.type == Type::Int) {
    code_.emit(Op::SubtractFromK, target, value, 0);
    return;
  }
  const Register zero = frame_.newRegisters();
  code_.emit(Op::LoadReal, zero, code_.addReal(0));
  code_.emit(Op::SubtractReal, target, zero, value);
}

void Generator::evaluateArithmetic(const checked::Arithmetic& chain, Type type, Register target) {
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

void Generator::applyToInts(Operator op, Register target, Operand left, Operand right) {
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

void Generator::evaluateDivision(const checked::Call& call, Register target) {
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

void Generator::evaluateCondition(const Expression& condition, Register target) {
  Label isFalse;
  Label done;
  jumpIf(condition, false, isFalse);
  code_.emit(Op::LoadInt, target, 1);
  code_.jump(done);
  code_.bind(isFalse);
  code_.emit(Op::LoadInt, target, 0);
  code_.bind(done);
}

}  // namespace kletka::vm
