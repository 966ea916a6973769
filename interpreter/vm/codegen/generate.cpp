#include "interpreter/vm/codegen/generate.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/vm/codegen/expressions.h"

namespace kletka::vm {
namespace {

/// Translates a checked program in one pass: its start-up code, its algorithms and their statements.
class Generator : ExpressionGenerator {
 public:
  Generator(const checked::Program& program, Bytecode& bytecode)
      : ExpressionGenerator(program, bytecode), cells_(program.variables.size()) {}

  void generateProgram();

 private:
  // The program and its algorithms
  void generateStart();
  void callMain(checked::AlgorithmId id);
  void callTest(checked::AlgorithmId id);
  void generateAlgorithm(checked::AlgorithmId id);
  void placeVariables(const checked::Algorithm& algorithm, AlgorithmInfo& info);
  void receiveParameter(const checked::Parameter& parameter);
  /// Completes the Enter instruction at that position, and tells whether the frame has any cells.
  bool sizeFrame(int enter);

  // Declarations
  void placeVariable(VariableId id, Home::Kind kind);
  void createVariable(VariableId id, const std::vector<checked::Bounds>& bounds);
  Register evaluateBounds(const std::vector<checked::Bounds>& bounds);
  void generate(const checked::Declare& declare);
  void collectLiteral(const checked::Initializer& initializer, int axis, TableLiteral::Element at,
                      TableLiteral& literal);

  // Blocks and simple statements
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

  // Choices and loops
  void generate(const checked::Choice& choice);
  void generate(const checked::Loop& loop);
  void generate(const checked::Exit& exit);
  /// Gives the first of the registers that the loop counts in, if it has any.
  Register enterLoop(const checked::Loop& loop, Label& done);
  void repeatLoop(const checked::Loop& loop, Register counter, Label& top);
  Register loopVariable(const checked::For& head, Register counter) const;

  std::vector<std::int32_t> cells_;  ///< Of the strings and tables that variables own.
  std::vector<std::int32_t> callCosts_;

  // Of the algorithm being translated.
  bool isReachable_ = true;
  std::optional<VariableId> result_;
  Label* loopExit_ = nullptr;
  Label* algorithmExit_ = nullptr;
  bool exitsWithoutResult_ = false;
};

void Generator::generateProgram() {
  bytecode_.files = program_.files;
  bytecode_.executors = program_.executors;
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
      code_.emit(Op::Copy, argument, homes_[parameter.variable].slot);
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

// Declarations

void Generator::placeVariable(VariableId id, Home::Kind kind) {
  homes_[id] = {kind, frame_.newRegisters()};
  if (!isScalar(id)) cells_[id] = variable(id).dimensions > 0 ? frame_.newTableCell() : frame_.newTextCell();
}

// Globals are created by the start-up code, whose registers they are.
void Generator::createVariable(VariableId id, const std::vector<checked::Bounds>& bounds) {
  const Frame::Scope scope(frame_);
  const Register slot = homes_[id].slot;
  if (variable(id).dimensions > 0) {
    code_.emit(Op::NewTable, slot, cells_[id], evaluateBounds(bounds), id);
  } else if (variable(id).type == Type::String) {
    code_.emit(Op::NewUnsetText, slot, cells_[id]);
  } else {
    code_.unset(slot);
  }
}

Register Generator::evaluateBounds(const std::vector<checked::Bounds>& bounds) {
  const Register first = frame_.used().registers;
  for (const checked::Bounds& range : bounds) {
    evaluate(range.lower, frame_.newRegisters());
    evaluate(range.upper, frame_.newRegisters());
  }
  return first;
}

void Generator::generate(const checked::Declare& declare) {
  const VariableId id = declare.variable;
  const Register slot = homes_[id].slot;
  if (isScalar(id) && declare.initializer) {
    loadConstant(*declare.initializer->value, slot);
  } else {
    createVariable(id, declare.bounds);
  }
  bytecode_.variables[id].declaredAt = code_.position();
  if (!declare.initializer) return;

  markAssigned(id);
  if (variable(id).dimensions > 0) {
    TableLiteral literal;
    collectLiteral(*declare.initializer, 0, {}, literal);
    code_.emit(Op::FillTable, slot, static_cast<std::int32_t>(bytecode_.tables.size())).subject = id;
    bytecode_.tables.push_back(std::move(literal));
  } else if (!isScalar(id)) {
    const Register value = frame_.newRegisters();
    loadConstant(*declare.initializer->value, value);
    code_.emit(Op::AssignText, slot, value);
  }
}

void Generator::collectLiteral(const checked::Initializer& initializer, int axis, TableLiteral::Element at,
                               TableLiteral& literal) {
  if (initializer.value) {
    const auto& value = initializer.value->value;
    if (const auto* text = std::get_if<std::u32string>(&value)) {
      at.value = library::Slot::ofInt(code_.addText(*text));
    } else if (const auto* real = std::get_if<double>(&value)) {
      at.value = library::Slot::ofReal(*real);
    } else {
      at.value = library::Slot::ofInt(*constantOf(*initializer.value));
    }
    literal.elements.push_back(at);
  }
  for (const checked::Initializer& item : initializer.items) {
    literal.extents[axis] = std::max(literal.extents[axis], at.offsets[axis] + 1);
    collectLiteral(item, axis + 1, at, literal);
    ++at.offsets[axis];
  }
}

// Blocks and simple statements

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
    } else if (type == Type::Colour) {
      code_.emit(Op::AppendColour, text, value);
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

// Choices and loops

void Generator::generate(const checked::Choice& choice) {
  const bool wasReachable = isReachable_;
  const std::size_t before = assigned_.mark();
  AssignedSet::Common common;
  Label done;
  for (const checked::Branch& branch : choice.branches) {
    Label skipped;
    code_.beginStatement({branch.span, branch.file});
    jumpIf(branch.condition, false, skipped);
    const std::size_t tested = assigned_.mark();
    generate(branch.body);
    if (isReachable_) {
      assigned_.meet(common, before);
      if (&branch != &choice.branches.back() || !choice.otherwise.empty()) code_.jump(done);
    }
    assigned_.undoTo(tested);
    isReachable_ = wasReachable;
    code_.bind(skipped);
  }
  generate(choice.otherwise);
  if (isReachable_) assigned_.meet(common, before);
  code_.bind(done);
  assigned_.join(common, before);
  isReachable_ = common.has_value();
}

// The test is made once before the loop and then at its bottom, so that a pass takes one jump.
void Generator::generate(const checked::Loop& loop) {
  const SourcePlace head = code_.place();
  const SourcePlace end{loop.end, loop.endFile};
  const bool wasReachable = isReachable_;
  Label top;
  Label done;
  const Register counter = enterLoop(loop, done);
  const std::size_t entered = assigned_.mark();

  const Assembler::Mark start = code_.mark();
  code_.bind(top);
  if (const auto* range = std::get_if<checked::For>(&loop.head)) {
    if (loopVariable(*range, counter) == counter) writeScalar(range->counter, counter);
    markAssigned(range->counter);
  }
  Label* const outerExit = std::exchange(loopExit_, &done);
  generate(loop.body);
  loopExit_ = outerExit;

  const bool hasHead = !std::holds_alternative<checked::Forever>(loop.head);
  if (loop.until || !hasHead) code_.beginStatement(end);
  if (loop.until) jumpIf(*loop.until, hasHead, hasHead ? done : top);
  if (hasHead) code_.beginStatement(head);
  if (hasHead || !loop.until) repeatLoop(loop, counter, top);
  code_.closeLoop(top, start,
                  {head, start.instructions, code_.position(), frame_.variables(), frame_.used().registers});
  code_.bind(done);
  assigned_.undoTo(entered);
  isReachable_ = wasReachable;
}

Register Generator::enterLoop(const checked::Loop& loop, Label& done) {
  if (const auto* head = std::get_if<checked::While>(&loop.head)) jumpIf(head->condition, false, done);
  if (const auto* head = std::get_if<checked::Times>(&loop.head)) {
    const Register count = frame_.newRegisters();
    evaluate(head->count, count);
    code_.jump(Op::JumpIfLessOrEqualK, count, 0, done);
    return count;
  }
  const auto* const head = std::get_if<checked::For>(&loop.head);
  if (!head) return kNoRegister;

  const Register counter = frame_.newRegisters();
  evaluate(head->from, counter);
  evaluate(head->to, frame_.newRegisters());
  if (head->step) {
    evaluate(*head->step, frame_.newRegisters());
    code_.jump(Op::ForStartBy, counter, loopVariable(*head, counter), done);
  } else {
    code_.jump(Op::JumpIfLess, counter + 1, counter, done);
    code_.emit(Op::Copy, loopVariable(*head, counter), counter);
  }
  return counter;
}

void Generator::repeatLoop(const checked::Loop& loop, Register counter, Label& top) {
  if (const auto* head = std::get_if<checked::While>(&loop.head)) {
    jumpIf(head->condition, true, top);
  } else if (const auto* range = std::get_if<checked::For>(&loop.head)) {
    code_.jump(range->step ? Op::ForNextBy : Op::ForNext, counter, loopVariable(*range, counter), top);
  } else if (std::holds_alternative<checked::Times>(loop.head)) {
    code_.jump(Op::TimesNext, counter, 0, top);
  } else {
    code_.jump(top);
  }
}

// A variable that is not in a register is written from the hidden counter at the top of each pass.
Register Generator::loopVariable(const checked::For& head, Register counter) const {
  const Home home = homes_[head.counter];
  return home.kind == Home::Kind::Register ? home.slot : counter;
}

void Generator::generate(const checked::Exit& /*exit*/) {
  if (!loopExit_ && result_ && !assigned_.contains(*result_)) exitsWithoutResult_ = true;
  code_.jump(loopExit_ ? *loopExit_ : *algorithmExit_);
  isReachable_ = false;
}

}  // namespace

std::shared_ptr<const Bytecode> generateBytecode(const checked::Program& program) {
  auto bytecode = std::make_shared<Bytecode>();
  Generator(program, *bytecode).generateProgram();
  return bytecode;
}

}  // namespace kletka::vm
