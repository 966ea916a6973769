#include "interpreter/vm/native/emitter.h"

#include <algorithm>

namespace kletka::vm::native {

Emitter::Emitter(asmjit::CodeHolder& holder, const Processor& processor)
    : processor_(processor),
      bytecode_(processor.bytecode()),
      plan_(bytecode_),
      code_(&holder),
      cache_(code_),
      gaveUp_(code_.newLabel()),
      looped_(code_.newLabel()),
      interpret_(code_.newLabel()),
      interpretRare_(code_.newLabel()),
      interpretPaint_(code_.newLabel()),
      algorithmLabels_(bytecode_.algorithms.size()) {
  code_.addEncodingOptions(asmjit::EncodingOptions::kOptimizedAlign);
  std::generate(algorithmLabels_.begin(), algorithmLabels_.end(), [this] { return code_.newLabel(); });
}

std::vector<std::uint32_t> Emitter::emitProgram(Interpreters interpreters) {
  emitEnterAndLeave(interpreters);
  for (at_ = 0; at_ < static_cast<int>(bytecode_.code.size()); ++at_) {
    beginInstruction();
    emitInstruction(*this, instruction());
    if (slowPath_.isValid()) detours_.push_back({Detour::Kind::Slow, at_, slowPath_, here()});
  }
  std::vector<std::uint32_t> entries(bytecode_.code.size());
  for (const Detour& detour : detours_) {
    if (detour.kind == Detour::Kind::Entry) entries[detour.at] = static_cast<std::uint32_t>(code_.offset());
    emitDetour(detour);
  }
  return entries;
}

// The ways out take the instruction's number in eax.
void Emitter::emitEnterAndLeave(Interpreters interpreters) {
  using namespace x86;
  asmjit::FuncDetail signature;
  signature.init(asmjit::FuncSignatureT<void, void*, void*>(asmjit::CallConvId::kHost), code_.environment());
  const Gp firstArgument = gpq(signature.arg(0).regId());
  asmjit::FuncFrame frame;
  frame.init(signature);
  frame.addDirtyRegs(asmjit::RegGroup::kGp, 0xFFFFU & ~(1U << Gp::kIdSp));
  frame.addDirtyRegs(asmjit::RegGroup::kVec, (1U << (2 + Bank::kSize)) - 1);
  frame.finalize();
  const asmjit::Label leave = code_.newLabel();
  const auto leaveFor = [&](Reason reason) {
    code_.mov(inContext(&Context::reason), static_cast<std::int32_t>(reason));
    code_.jmp(leave);
  };

  code_.emitProlog(frame);
  code_.mov(kContext, firstArgument);
  code_.mov(kFrame, inContext(&Context::frame));
  code_.mov(kFuel, inContext(&Context::fuel));
  code_.mov(inContext(&Context::prologueStack), rsp);
  code_.and_(rsp, -kBytesPerCall);
  code_.lea(rax, ptr(rsp, -kBytesPerCall));
  code_.mov(inContext(&Context::outermostStack), rax);
  code_.sub(rax, inContext(&Context::callBytes));
  code_.mov(inContext(&Context::innermostStack), rax);
  code_.push(rax);
  code_.call(gpq(signature.arg(1).regId()));
  code_.push(rax);
  leaveFor(Reason::Returned);
  code_.bind(gaveUp_);
  leaveFor(Reason::GaveUp);
  code_.bind(looped_);
  leaveFor(Reason::Looped);

  const asmjit::Label stopped = code_.newLabel();
  code_.bind(interpret_);
  emitCallOfVm(interpreters.any, firstArgument, stopped);
  code_.bind(interpretRare_);
  emitCallOfVm(interpreters.rare, firstArgument, stopped);
  code_.bind(interpretPaint_);
  emitCallOfVm(interpreters.paint, firstArgument, stopped);
  code_.bind(stopped);
  code_.pop(rax);
  leaveFor(Reason::Stopped);

  const asmjit::Label nextCall = code_.newLabel();
  const asmjit::Label done = code_.newLabel();
  code_.bind(leave);
  code_.mov(inContext(&Context::at), eax);
  code_.mov(inContext(&Context::frame), kFrame);
  code_.mov(inContext(&Context::fuel), kFuel);
  code_.mov(rcx, inContext(&Context::outermostStack));
  code_.sub(rcx, rsp);
  code_.mov(inContext(&Context::callBytes), rcx);
  code_.jz(done);
  code_.shr(rcx, 1);
  code_.mov(rdx, inContext(&Context::calls));
  code_.bind(nextCall);
  code_.mov(rax, asmjit::imm(bytecode_.code.data()));
  code_.add(rax, ptr(rsp, 8));
  code_.add(rsp, kBytesPerCall);
  code_.sub(rcx, 8);
  code_.mov(ptr(rdx, rcx), rax);
  code_.jnz(nextCall);
  code_.bind(done);
  code_.mov(rsp, inContext(&Context::prologueStack));
  code_.emitEpilog(frame);
}

void Emitter::emitCallOfVm(Interpret interpret, const x86::Gp& argument, const asmjit::Label& stopped) {
  using namespace x86::regs;
  // Windows wants 32 bytes for the callee; 8 more align the stack.
  constexpr std::int32_t kRoomForCallee = 40;
  code_.sub(rsp, kRoomForCallee);
  code_.mov(inContext(&Context::at), eax);
  code_.mov(inContext(&Context::frame), kFrame);
  code_.mov(inContext(&Context::fuel), kFuel);
  code_.mov(argument, kContext);
  code_.mov(rax, asmjit::imm(interpret));
  code_.call(rax);
  code_.add(rsp, kRoomForCallee);
  code_.mov(kFuel, inContext(&Context::fuel));
  code_.test(al, al);
  code_.jz(stopped);
  code_.ret();
}

// Code can be entered wherever a loop or an algorithm begins or a call returns, so the VM never runs far to get in.
void Emitter::beginInstruction() {
  bool isEntry = at_ == 0 || bytecode_.code[at_ - 1].op == Op::Call;
  if (!isReached_) cache_.assume({});
  const auto nextAlgorithm = static_cast<std::size_t>(algorithm_) + 1;
  if (nextAlgorithm < algorithmLabels_.size() && bytecode_.algorithms[nextAlgorithm].begin == at_) {
    ++algorithm_;
    code_.align(asmjit::AlignMode::kCode, 32);
    code_.bind(algorithmLabels_[algorithm_]);
    cache_.assume(plan_.algorithms[algorithm_].onEntry);
    isEntry = isReached_ = true;
  }
  if (auto jumps = ahead_.extract(at_)) {
    if (isReached_) jumps.mapped().held.meet(cache_.held());
    code_.bind(jumps.mapped().label);
    cache_.assume(jumps.mapped().held);
  }
  while (!openLoops_.empty() && openLoops_.back()->end <= at_) openLoops_.pop_back();
  if (const auto loop = plan_.loops.find(at_); loop != plan_.loops.end()) {
    openLoops_.push_back(&loop->second);
    cache_.arrange(loop->second.held);
    cache_.assume(loop->second.held);
    code_.align(asmjit::AlignMode::kCode, 32);
    loopLabels_[at_] = here().label;
    isEntry = true;
  }
  if (!openLoops_.empty()) {
    cache_.reserve(openLoops_.back()->held);
  } else {
    cache_.reserve(algorithm_ < 0 ? Holdings() : plan_.algorithms[algorithm_].onReturn);
  }
  if (isEntry) addDetour(Detour::Kind::Entry, here());
  isReached_ = true;
  giveUp_.reset();
  slowPath_.reset();
}

Emitter::Way Emitter::here() {
  const asmjit::Label label = code_.newLabel();
  code_.bind(label);
  return {label, cache_.held()};
}

asmjit::Label Emitter::labelAhead(int target) {
  const auto [place, isFirst] = ahead_.try_emplace(target);
  if (isFirst) place->second = {code_.newLabel(), cache_.held()};
  place->second.held.meet(cache_.held());
  return place->second.label;
}

asmjit::Label Emitter::addDetour(Detour::Kind kind, const Way& back) {
  detours_.push_back({kind, at_, code_.newLabel(), back});
  return detours_.back().label;
}

void Emitter::emitDetour(const Detour& detour) {
  using enum Detour::Kind;
  code_.bind(detour.label);
  if (detour.kind == RefundAndGiveUp) code_.add(kFuel, bytecode_.code[detour.at].d);
  if (detour.kind != Entry) code_.mov(x86::eax, detour.at);
  if (detour.kind == Slow) code_.call(bytecode_.code[detour.at].op == Op::Paint ? interpretPaint_ : interpret_);
  if (detour.kind == Slow || detour.kind == Entry) {
    cache_.assume({});
    cache_.arrange(detour.back.held);
    code_.jmp(detour.back.label);
  } else {
    code_.jmp(detour.kind == Looped ? looped_ : gaveUp_);
  }
}

asmjit::Label Emitter::giveUp() {
  if (!giveUp_.isValid()) giveUp_ = addDetour(Detour::Kind::GiveUp);
  return giveUp_;
}

asmjit::Label Emitter::slowPath() {
  if (!slowPath_.isValid()) slowPath_ = code_.newLabel();
  return slowPath_;
}

void Emitter::callRare() {
  code_.mov(x86::eax, at_);
  code_.call(interpretRare_);
  cache_.assume({});
}

void Emitter::jump() {
  const int target = at_ + instruction().c;
  if (target > at_) {
    code_.jmp(labelAhead(target));
  } else {
    cache_.arrange(plan_.loops.at(target).held);
    code_.sub(kFuel, instruction().d);
    code_.jge(loopLabels_.at(target));
    code_.jmp(addDetour(Detour::Kind::Looped));
  }
  isReached_ = false;
}

void Emitter::jumpIf(x86::CondCode condition) {
  if (instruction().c > 0) {
    code_.j(condition, labelAhead(at_ + instruction().c));
  } else {
    skipIf(x86::negateCond(condition));
    jump();
  }
}

void Emitter::skipIf(x86::CondCode condition) { code_.j(condition, labelAhead(at_ + 1)); }

void Emitter::call() {
  const auto [base, callee, target, cost] = instruction().operands();
  const RegisterPlan::Algorithm& plan = plan_.algorithms[callee];
  code_.cmp(x86::rsp, inContext(&Context::innermostStack));
  code_.jbe(giveUp());
  code_.lea(x86::rax, slotAt(kFrame, base));
  code_.cmp(x86::rax, inContext(&Context::stackLimit));
  code_.jae(giveUp());
  code_.sub(kFuel, cost);
  code_.cmp(kFuel, inContext(&Context::leastFuel));
  code_.jl(addDetour(Detour::Kind::RefundAndGiveUp));
  code_.mov(slotAt(x86::rax, 0), -1);
  cache_.arrange(plan.onEntry, base);
  code_.mov(kFrame, x86::rax);
  code_.push(offsetOf(&instruction(), bytecode_.code.data()));
  code_.call(algorithmLabels_[callee]);
  code_.pop(x86::rax);
  code_.lea(kFrame, slotAt(kFrame, -base));

  Holdings returned = plan.onReturn;
  for (std::int32_t& slot : returned.words.slots) slot += slot == Bank::kEmpty ? 0 : base;
  cache_.assume(returned);
}

void Emitter::returnFromCall() {
  cache_.arrange(plan_.algorithms[algorithm_].onReturn);
  code_.ret();
  isReached_ = false;
}

}  // namespace kletka::vm::native
