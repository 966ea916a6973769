// Calls of algorithms and built-ins.

#include <limits>
#include <variant>

#include "interpreter/vm/codegen/generator.h"
#include "world/walk/walker.h"

namespace kletka::vm {
namespace {

/// A built-in procedure that is one instruction.
struct CommandRow {
  template <typename Operand>
  constexpr CommandRow(BuiltinId id, Op op, Operand operand) : id(id), op(op), operand(static_cast<int>(operand)) {}

  BuiltinId id;
  Op op;
  int operand;
};

constexpr CommandRow kCommandRows[] = {
    {BuiltinId::MoveUp, Op::Step, Side::Up},
    {BuiltinId::MoveDown, Op::Step, Side::Down},
    {BuiltinId::MoveLeft, Op::Step, Side::Left},
    {BuiltinId::MoveRight, Op::Step, Side::Right},
    {BuiltinId::Paint, Op::Paint, 0},
    {BuiltinId::BugStep, Op::WalkOnce, WalkRule::Bug},
    {BuiltinId::RightHandStep, Op::WalkOnce, WalkRule::RightHand},
    {BuiltinId::LeftHandStep, Op::WalkOnce, WalkRule::LeftHand},
    {BuiltinId::BugWalk, Op::Walk, WalkRule::Bug},
    {BuiltinId::RightHandWalk, Op::Walk, WalkRule::RightHand},
    {BuiltinId::LeftHandWalk, Op::Walk, WalkRule::LeftHand},
};

}  // namespace

void Generator::generateCall(const checked::Call& call, Register target) {
  if (std::holds_alternative<checked::AlgorithmId>(call.callee)) {
    callAlgorithm(call, target);
  } else if (!inlineBuiltin(call, target)) {
    callBuiltin(call, target);
  }
}

// The arguments are computed straight into the callee's frame, and its result appears in the register it starts at.
void Generator::callAlgorithm(const checked::Call& call, Register target) {
  const auto callee = std::get<checked::AlgorithmId>(call.callee);
  const bool givesText = program_.algorithms[callee].resultType == Type::String;
  const Register base = !givesText && frame_.isLastTemporary(target) ? target : frame_.newRegisters();
  if (givesText) code_.emit(Op::Move, frame_.newRegisters(), target);
  passArguments(call, usage_.changesShared(callee));
  code_.emit(Op::Call, base, callee);
  if (!givesText && target != kNoRegister && target != base) code_.emit(Op::Move, target, base);
}

void Generator::callBuiltin(const checked::Call& call, Register target) {
  Register arguments = frame_.used().registers;
  if (call.arguments.size() == 1) {
    const Expression& only = call.arguments[0];
    arguments = only.type == Type::String ? evaluateText(only) : evaluate(only);
  } else {
    passArguments(call, false);
  }
  if (target == kNoRegister) target = frame_.newRegisters();
  code_.emit(Op::CallBuiltin, target, static_cast<std::int32_t>(std::get<BuiltinId>(call.callee)), arguments);
}

bool Generator::inlineBuiltin(const checked::Call& call, Register target) {
  const auto id = std::get<BuiltinId>(call.callee);
  for (const CommandRow& row : kCommandRows) {
    if (row.id != id) continue;
    code_.emit(row.op, row.operand);
    bytecode_.countsVisits = bytecode_.countsVisits || id == BuiltinId::BugStep || id == BuiltinId::BugWalk;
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
void Generator::passArguments(const checked::Call& call, bool calleeChangesShared) {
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

void Generator::passValue(const Expression& argument, bool mayChange, Register target) {
  const checked::Access* const plain = plainVariable(argument);
  if (plain && variable(plain->variable).dimensions > 0) {
    passVariable(plain->variable, target);
    if (mayChange && usage_.isShared(plain->variable)) code_.emit(Op::CopyTable, target, frame_.newTableCell(), target);
  } else if (argument.type == Type::String) {
    code_.emit(Op::Move, target, evaluateText(argument, mayChange));
  } else {
    evaluate(argument, target);
  }
}

void Generator::passVariable(VariableId id, Register target) {
  const Home home = homes_[id];
  if (home.kind == Home::Kind::Global) {
    code_.emit(isScalar(id) ? Op::ReferToGlobal : Op::GetGlobal, target, home.slot).subject = id;
  } else {
    code_.emit(isScalar(id) && home.kind == Home::Kind::Register ? Op::Refer : Op::Move, target, home.slot);
  }
}

}  // namespace kletka::vm
