// Blocks and simple statements.

#include <limits>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {

void Generator::generate(const checked::Block& block) {
  int declarationLine = 0;
  for (const checked::Statement& statement : block) {
    // The variables declared on one line are one statement to a debugger.
    const bool declares = std::holds_alternative<checked::Declare>(statement.node);
    if (declares && statement.span.line == declarationLine) {
      code_.moveTo({statement.span, statement.file});
    } else {
      code_.beginStatement({statement.span, statement.file});
    }
    declarationLine = declares ? statement.span.line : 0;
    const Frame::Scope scope(frame_);
    std::visit([this](const auto& node) { this->generate(node); }, statement.node);
  }
}

void Generator::generate(const checked::Assign& assign) {
  if (const auto* part = std::get_if<checked::Substring>(&assign.target.node)) {
    assignSubstring(*part, assign.value);
    return;
  }
  const auto& target = std::get<checked::Access>(assign.target.node);
  const VariableId id = target.variable;
  if (assign.value.type == Type::String) {
    assignText(target, assign.value);
  } else if (!target.indices.empty()) {
    const Operand value = evaluateOperand(assign.value);
    writeElement(id, evaluateIndices(target), value);
  } else if (addInPlace(id, assign.value)) {
    return;
  } else if (homes_[id].kind == Home::Kind::Register) {
    evaluate(assign.value, homes_[id].slot);
    markAssigned(id);
  } else {
    writeScalar(id, evaluate(assign.value));
  }
}

// `к := к + 1` is one instruction that names its variable, which is how findCounters knows it.
bool Generator::addInPlace(VariableId target, const Expression& value) {
  const auto* const sum = std::get_if<checked::Arithmetic>(&value.node);
  if (!sum || sum->operators.size() != 1 || value.type != Type::Int) return false;
  const bool subtracts = sum->operators[0] == Operator::Subtract;
  if (!subtracts && sum->operators[0] != Operator::Add) return false;

  const std::size_t constantAt = !subtracts && constantOf(sum->operands[0]) ? 0 : 1;
  const std::optional<std::int32_t> constant = constantOf(sum->operands[constantAt]);
  const checked::Access* const counter = plainVariable(sum->operands[1 - constantAt]);
  const Home home = homes_[target];
  if (!counter || counter->variable != target || home.kind == Home::Kind::Reference) return false;
  if (!constant || *constant == std::numeric_limits<std::int32_t>::min()) return false;

  const std::int32_t change = subtracts ? -*constant : *constant;
  if (home.kind == Home::Kind::Global) {
    code_.emit(Op::AddToGlobal, home.slot, change).subject = target;
  } else {
    requireValue(target);
    code_.emit(Op::AddK, home.slot, home.slot, change).subject = target;
  }
  return true;
}

void Generator::generate(const checked::CallStatement& statement) { generateCall(statement.call, kNoRegister); }

void Generator::generate(const checked::Assert& assertion) {
  const SourcePlace statement = code_.place();
  for (const Expression& condition : assertion.conditions) {
    Label holds;
    jumpIf(condition, true, holds);
    code_.moveTo({condition.span, statement.file});
    code_.emit(Op::FailAssertion);
    code_.moveTo(statement);
    code_.bind(holds);
  }
}

Register Generator::evaluateStream(const checked::ExpressionPtr& file) {
  if (!file) return kNoRegister;
  const Register handle = frame_.newRegisters();
  evaluate(*file, handle);
  if (plainVariable(*file)) bytecode_.origins.back().selectsStream = true;
  return handle;
}

void Generator::generate(const checked::Input& input) {
  const Register file = evaluateStream(input.file);
  std::vector<Indices> indices;
  for (const std::optional<Expression>& target : input.targets) {
    indices.push_back(target ? evaluateIndices(std::get<checked::Access>(target->node), true) : Indices{});
  }
  for (std::size_t index = 0; index < input.targets.size(); ++index) {
    const std::optional<Expression>& target = input.targets[index];
    if (!target) {
      code_.emit(Op::SkipLine, 0, file);
      continue;
    }
    const Frame::Scope scope(frame_);
    const VariableId id = std::get<checked::Access>(target->node).variable;
    const Register value = target->type == Type::String ? newText() : frame_.newRegisters();
    code_.emit(Op::Read, value, file, static_cast<std::int32_t>(target->type));
    if (target->type == Type::String) {
      storeText(id, indices[index], value, Op::TakeText);
    } else if (isScalar(id)) {
      writeScalar(id, value);
    } else {
      writeElement(id, indices[index], {value});
    }
  }
}

// The items are gathered in one string, so an error in any of them loses them all.
void Generator::generate(const checked::Output& output) {
  const Register file = evaluateStream(output.file);
  const Register text = newText();
  for (const checked::OutputItem& item : output.items) {
    const Frame::Scope scope(frame_);
    const Type type = item.value.type;
    if (type == Type::String) {
      appendText(item.value, text);
      continue;
    }
    const Register value = evaluate(item.value);
    const Register width = item.width ? evaluate(*item.width) : kNoRegister;
    const Register digits = item.digits ? evaluate(*item.digits) : kNoRegister;
    if (type == Type::Int || type == Type::Real) {
      code_.emit(type == Type::Int ? Op::AppendInt : Op::AppendReal, text, value, width, digits);
    } else {
      code_.emit(type == Type::Bool ? Op::AppendBool : Op::AppendChar, text, value);
    }
  }
  code_.emit(Op::Write, text, file);
}

void Generator::generate(const checked::Pause& /*pause*/) { code_.emit(Op::Pause); }

void Generator::generate(const checked::Stop& /*stop*/) {
  code_.emit(Op::Stop);
  isReachable_ = false;
}

}  // namespace kletka::vm
