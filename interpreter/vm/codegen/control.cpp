// Choices and loops.

#include <utility>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {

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
    code_.emit(Op::Move, loopVariable(*head, counter), counter);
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

}  // namespace kletka::vm
