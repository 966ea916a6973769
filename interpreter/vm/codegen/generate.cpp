// The program as a whole: the start-up code, and the frames, entries and exits of algorithms.

#include "interpreter/vm/codegen/generate.h"

#include <algorithm>
#include <utility>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {

std::shared_ptr<const Bytecode> generateBytecode(const checked::Program& program) {
  auto bytecode = std::make_shared<Bytecode>();
  Generator(program, *bytecode).generateProgram();
  return bytecode;
}

Generator::Generator(const checked::Program& program, Bytecode& bytecode)
    : program_(program),
      bytecode_(bytecode),
      usage_(program),
      code_(bytecode),
      assigned_(program.variables.size()),
      homes_(program.variables.size()),
      cells_(program.variables.size()) {}

void Generator::generateProgram() {
  bytecode_.files = program_.files;
  for (const checked::Variable& source : program_.variables) {
    VariableInfo info{source.name, source.type, source.dimensions};
    if (source.kind == checked::Variable::Kind::Result) info.resultOf = source.owner;
    info.ofTeacher = source.ofTeacher;
    bytecode_.variables.push_back(std::move(info));
  }

  generateStart();
  for (std::size_t id = 0; id < program_.algorithms.size(); ++id) generateAlgorithm(static_cast<int>(id));

  for (std::size_t id = 0; id < homes_.size(); ++id) bytecode_.variables[id].home = homes_[id];
  for (Instruction& call : bytecode_.code) {
    if (call.op != Op::Call) continue;
    call.c = bytecode_.algorithms[call.b].begin - bytecode_.indexOf(&call);
    call.d = callCosts_[call.b];
  }
}

void Generator::generateStart() {
  const int enter = code_.position();
  code_.emit(Op::Enter);
  for (VariableId id = 0; id < static_cast<int>(homes_.size()); ++id) {
    if (variable(id).kind != checked::Variable::Kind::Global) continue;
    placeVariable(id, Home::Kind::Global);
    // An introduction may call an algorithm that uses a global declared further down.
    if (variable(id).type == Type::String && variable(id).dimensions == 0) {
      code_.emit(Op::NewUnsetText, homes_[id].slot, cells_[id]);
    }
  }
  frame_.endVariables();

  Label test;
  if (!program_.test) {
    Label start;
    code_.jump(Op::JumpIfTesting, 0, 0, test);
    code_.jump(start);
    code_.bind(test);
    code_.emit(Op::FailWithoutTest);
    code_.bind(start);
  }
  generate(program_.introduction);
  if (program_.test) code_.jump(Op::JumpIfTesting, 0, 0, test);
  if (program_.main) callMain(*program_.main);
  code_.emit(Op::End);
  if (program_.test) {
    code_.bind(test);
    callTest(*program_.test);
  }
  sizeFrame(enter);
}

// The start-up code owns a variable for each parameter, and calls the algorithm with them as any caller would.
void Generator::callMain(checked::AlgorithmId id) {
  const checked::Algorithm& main = program_.algorithms[id];
  const Frame::Scope scope(frame_);
  code_.moveTo({main.span, main.file});
  for (const checked::Parameter& parameter : main.parameters) {
    placeVariable(parameter.variable, Home::Kind::Register);
    createVariable(parameter.variable, parameter.bounds);
    if (variable(parameter.variable).mode == Mode::Out) continue;
    code_.emit(Op::ReadArgument, homes_[parameter.variable].slot, parameter.variable);
  }

  const Register base = frame_.newRegisters();
  const Register result = main.resultType == Type::String ? newText() : base;
  for (const checked::Parameter& parameter : main.parameters) {
    const Register argument = frame_.newRegisters();
    if (variable(parameter.variable).mode == Mode::In) {
      code_.emit(Op::Move, argument, homes_[parameter.variable].slot);
    } else {
      passVariable(parameter.variable, argument);
    }
  }
  bytecode_.mainCall = code_.position();
  code_.emit(Op::Call, base, id);

  code_.moveTo({main.end, main.file});
  if (main.result) code_.emit(Op::WriteResult, result, *main.result);
  for (const checked::Parameter& parameter : main.parameters) {
    if (variable(parameter.variable).mode == Mode::In) continue;
    code_.emit(Op::WriteResult, homes_[parameter.variable].slot, parameter.variable);
  }
}

void Generator::callTest(checked::AlgorithmId id) {
  const checked::Algorithm& test = program_.algorithms[id];
  const Register base = frame_.newRegisters();
  code_.moveTo({test.span, test.file});
  code_.emit(Op::Call, base, id);
  code_.moveTo({test.end, test.file});
  if (test.result) code_.emit(Op::GiveMark, base);
  code_.emit(Op::End);
}

void Generator::generateAlgorithm(checked::AlgorithmId id) {
  const checked::Algorithm& algorithm = program_.algorithms[id];
  frame_ = Frame();
  assigned_.undoTo(0);
  isReachable_ = true;
  result_ = algorithm.result;
  exitsWithoutResult_ = false;
  Label exit;
  algorithmExit_ = &exit;

  AlgorithmInfo info{algorithm.name};
  info.ofTeacher = algorithm.ofTeacher;
  placeVariables(algorithm, info);
  const Assembler::Mark start = code_.mark();
  code_.moveTo({algorithm.span, algorithm.file});
  code_.emit(Op::Enter);
  if (algorithm.resultType == Type::String) code_.emit(Op::UnsetText, homes_[*algorithm.result].slot);
  for (const checked::Parameter& parameter : algorithm.parameters) receiveParameter(parameter);
  generate(algorithm.preconditions);
  generate(algorithm.body);
  generate(algorithm.postconditions);

  code_.bind(exit);
  code_.beginStatement({algorithm.end, algorithm.file});
  if (exitsWithoutResult_) assigned_.undoTo(0);
  if (result_ && (isReachable_ || exitsWithoutResult_)) {
    if (id == program_.main && !assigned_.contains(*result_)) bytecode_.mainResultCheck = code_.position();
    requireValue(*result_);
  }
  const bool ownsCells = sizeFrame(start.instructions);
  if (ownsCells) code_.emit(Op::Leave, frame_.most().texts, frame_.most().tables);
  code_.emit(Op::Return);
  code_.shortenReturns(start.instructions);

  // Whether the algorithm needs its Enter is known only now; if not, calls lead past it.
  info.begin = start.instructions + (ownsCells ? 0 : 1);
  info.end = code_.position();
  bytecode_.algorithms.push_back(std::move(info));
  callCosts_.push_back(code_.costSince(start));
  algorithmExit_ = nullptr;
}

void Generator::placeVariables(const checked::Algorithm& algorithm, AlgorithmInfo& info) {
  const auto receive = [&](VariableId id, Home::Kind kind) {
    homes_[id] = {kind, frame_.newRegisters()};
    info.variables.push_back(id);
  };
  if (!algorithm.result || algorithm.resultType == Type::String) frame_.newRegisters();
  if (algorithm.result) receive(*algorithm.result, Home::Kind::Register);
  for (const checked::Parameter& parameter : algorithm.parameters) {
    const bool isReference = isScalar(parameter.variable) && variable(parameter.variable).mode != Mode::In;
    receive(parameter.variable, isReference ? Home::Kind::Reference : Home::Kind::Register);
    if (variable(parameter.variable).dimensions > 0) cells_[parameter.variable] = frame_.newTableCell();
  }
  for (const VariableId local : algorithm.locals) {
    placeVariable(local, Home::Kind::Register);
    info.variables.push_back(local);
  }
  frame_.endVariables();
}

void Generator::receiveParameter(const checked::Parameter& parameter) {
  const VariableId id = parameter.variable;
  const Register slot = homes_[id].slot;
  const bool isTable = variable(id).dimensions > 0;
  if (isTable) {
    const Frame::Scope scope(frame_);
    code_.emit(Op::ViewTable, slot, cells_[id], evaluateBounds(parameter.bounds));
  }
  if (variable(id).mode == Mode::In) markAssigned(id);
  if (variable(id).mode != Mode::Out) return;
  if (isScalar(id)) {
    code_.emit(Op::UnsetReferred, slot);
  } else {
    code_.emit(isTable ? Op::ClearTable : Op::UnsetText, slot);
  }
}

bool Generator::sizeFrame(int enter) {
  const Frame::Size& size = frame_.most();
  bytecode_.largestFrame = std::max(bytecode_.largestFrame, size.registers);
  bytecode_.code[enter].a = size.texts;
  bytecode_.code[enter].b = size.tables;
  return size.texts > 0 || size.tables > 0;
}

}  // namespace kletka::vm
