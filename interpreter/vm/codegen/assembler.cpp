#include "interpreter/vm/codegen/assembler.h"

#include <algorithm>
#include <utility>

namespace kletka::vm {

std::int32_t Assembler::costSince(Mark start) const {
  constexpr int kInstructionsPerStep = 8;
  return std::max({statements_ - start.statements, (position() - start.instructions) / kInstructionsPerStep, 1});
}

void Assembler::beginStatement(SourcePlace place) {
  place_ = place;
  startsStatement_ = true;
}

Origin& Assembler::emit(Op op, std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) {
  if (startsStatement_) ++statements_;
  bytecode_.code.push_back({op, std::exchange(startsStatement_, false), a, b, c, d});
  bytecode_.origins.push_back({place_});
  return bytecode_.origins.back();
}

void Assembler::unset(std::int32_t slot) {
  Instruction& last = bytecode_.code.back();
  if (!startsStatement_ && last.op == Op::Unset && last.a + last.b == slot) {
    ++last.b;
  } else {
    emit(Op::Unset, slot, 1);
  }
}

void Assembler::jump(Op op, std::int32_t a, std::int32_t b, Label& target) {
  target.jumps_.push_back(position());
  emit(op, a, b, target.position_ - position());
}

void Assembler::bind(Label& label) {
  label.position_ = position();
  for (const int jump : label.jumps_) bytecode_.code[jump].c = position() - jump;
}

void Assembler::closeLoop(const Label& top, Mark start, const LoopInfo& loop) {
  for (const int jump : top.jumps_) {
    bytecode_.code[jump].d = costSince(start);
    bytecode_.origins[jump].subject = static_cast<int>(bytecode_.loops.size());
  }
  bytecode_.loops.push_back(loop);
}

// Backwards, so that a jump to such a jump is shortened too.
void Assembler::shortenReturns(int begin) {
  for (int index = position() - 1; index >= begin; --index) {
    Instruction& jump = bytecode_.code[index];
    if (jump.op != Op::Jump || jump.startsStatement) continue;
    const int target = index + jump.c;
    if (bytecode_.code[target].op != Op::Return) continue;
    jump = bytecode_.code[target];
    bytecode_.origins[index] = bytecode_.origins[target];
  }
}

std::int32_t Assembler::addReal(double value) {
  bytecode_.reals.push_back(value);
  return static_cast<std::int32_t>(bytecode_.reals.size() - 1);
}

std::int32_t Assembler::addText(std::u32string_view value) {
  bytecode_.texts.emplace_back(value);
  return static_cast<std::int32_t>(bytecode_.texts.size() - 1);
}

}  // namespace kletka::vm
