// The machine code of each frequent instruction, for the case that all goes well. dispatch.cpp is the reference.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interpreter/vm/native/emitter.h"

namespace kletka::vm::native {
namespace {

using namespace x86::regs;
using x86::CondCode;
namespace Inst = x86::Inst;

/// All bits set, as an immediate operand.
constexpr std::int32_t kNoValue = -1;
constexpr std::uint32_t kCharShift = 2;
constexpr std::uint32_t kSlotShift = 3;

/// Has a member for each OPCODE of opcodes.def, named after it.
class Templates {
 public:
  Templates(Emitter& emitter, const Instruction& instruction)
      : emitter_(emitter),
        code_(emitter.code()),
        cache_(emitter.cache()),
        bytecode_(emitter.processor().bytecode()),
        instruction_(instruction),
        a_(instruction.a),
        b_(instruction.b),
        c_(instruction.c),
        d_(instruction.d) {}

  // Scalars

  void emitCopy() { cache_.store(a_, cache_.inRegister(b_, cache_.wordFor(a_))); }
  void emitCopyChecked() { cache_.store(a_, checked(cache_.inRegister(b_, cache_.wordFor(a_)))); }
  void emitCheck() { checked(cache_.inRegister(a_, rax)); }
  void emitUnset() {
    constexpr std::int32_t kMostUnrolled = 16;
    if (b_ > kMostUnrolled) code_.jmp(emitter_.slowPath());
    for (std::int32_t slot = a_; slot < a_ + b_; ++slot) {
      if (b_ <= kMostUnrolled) code_.mov(slotAt(kFrame, slot), kNoValue);
      cache_.forget(slot);
    }
  }
  void emitLoadInt() { giveBits(Slot::ofInt(b_)); }
  void emitLoadReal() { giveBits(Slot::ofReal(bytecode_.reals[b_])); }
  void emitGetGlobal() { giveChecked(global(b_)); }
  void emitSetGlobal() { setGlobal(cache_.inRegister(b_, rax)); }
  void emitAddToGlobal() {
    code_.mov(rax, global(a_));
    code_.add(checked(rax).r32(), b_);
    code_.jo(emitter_.giveUp());
    setGlobal(rax);
  }
  void emitRefer() {
    code_.lea(rax, slotAt(kFrame, b_));
    code_.sub(rax, inContext(&Context::globals));
    code_.shr(rax, kSlotShift);
    cache_.store(a_, rax);
  }
  void emitReferToGlobal() { emitLoadInt(); }
  // A reference always leads out of the running call's frame, so to nothing that a register holds.
  void emitGetReferred() { giveChecked(referredBy(b_)); }
  void emitSetReferred() {
    const x86::Mem target = referredBy(a_);
    code_.mov(target, cache_.inRegister(b_, rax));
  }
  void emitUnsetReferred() { code_.mov(referredBy(a_), kNoValue); }

  // цел

  void emitAdd() { giveInt(Inst::kIdAdd, cache_.integer(c_), c_); }
  void emitSubtract() { giveInt(Inst::kIdSub, cache_.integer(c_), c_); }
  void emitMultiply() { giveInt(Inst::kIdImul, cache_.integer(c_), c_); }
  void emitAddK() { giveInt(Inst::kIdAdd, asmjit::imm(c_)); }
  void emitMultiplyK() { giveInt(Inst::kIdImul, asmjit::imm(c_)); }
  void emitShiftRightK() { giveInt(Inst::kIdSar, asmjit::imm(c_)); }
  void emitMaskK() { giveInt(Inst::kIdAnd, asmjit::imm(c_)); }
  void emitSubtractFromK() {
    code_.mov(eax, c_);
    code_.emit(Inst::kIdSub, eax, cache_.integer(b_));
    code_.jo(emitter_.giveUp());
    cache_.store(a_, eax);
  }
  void emitDiv() {
    divide();
    code_.sar(edx, 31);
    code_.add(eax, edx);
    cache_.store(a_, eax);
  }
  void emitMod() {
    divide();
    code_.add(ecx, edx);
    code_.test(edx, edx);
    code_.cmovs(edx, ecx);
    cache_.store(a_, edx);
  }
  void emitDivK() {
    divideByConstant();
    cache_.store(a_, eax);
  }
  void emitModK() {
    divideByConstant();
    code_.imul(eax, eax, c_);
    cache_.load(edx, b_);
    code_.sub(edx, eax);
    cache_.store(a_, edx);
  }

  // вещ

  void emitAddReal() { giveReal(Inst::kIdAddsd); }
  void emitSubtractReal() { giveReal(Inst::kIdSubsd); }
  void emitMultiplyReal() { giveReal(Inst::kIdMulsd); }
  void emitDivideReal() { giveReal(Inst::kIdDivsd); }
  void emitIntToReal() {
    const x86::Xmm result = cache_.realFor(a_);
    const x86::Gp source = cache_.inRegister(b_, eax);
    code_.xorps(result, result);
    code_.cvtsi2sd(result, source);
    cache_.store(a_, result);
  }

  // Jumps and loops

  void emitJump() { emitter_.jump(); }
  void emitJumpIfEqual() { jumpIfInts(CondCode::kE, cache_.integer(b_)); }
  void emitJumpIfNotEqual() { jumpIfInts(CondCode::kNE, cache_.integer(b_)); }
  void emitJumpIfLess() { jumpIfInts(CondCode::kL, cache_.integer(b_)); }
  void emitJumpIfLessOrEqual() { jumpIfInts(CondCode::kLE, cache_.integer(b_)); }
  void emitJumpIfEqualK() { jumpIfInts(CondCode::kE, asmjit::imm(b_)); }
  void emitJumpIfNotEqualK() { jumpIfInts(CondCode::kNE, asmjit::imm(b_)); }
  void emitJumpIfLessK() { jumpIfInts(CondCode::kL, asmjit::imm(b_)); }
  void emitJumpIfLessOrEqualK() { jumpIfInts(CondCode::kLE, asmjit::imm(b_)); }
  void emitJumpIfGreaterK() { jumpIfInts(CondCode::kG, asmjit::imm(b_)); }
  void emitJumpIfGreaterOrEqualK() { jumpIfInts(CondCode::kGE, asmjit::imm(b_)); }
  void emitJumpIfEqualReal() { jumpIfReals(CondCode::kE); }
  void emitJumpIfNotEqualReal() { jumpIfReals(CondCode::kNE); }
  void emitJumpIfLessReal() { jumpIfReals(CondCode::kB); }
  void emitJumpIfLessOrEqualReal() { jumpIfReals(CondCode::kBE); }
  void emitJumpIfTesting() {
    if (emitter_.processor().isTest()) emitter_.jump();
  }
  void emitTimesNext() {
    const x86::Gp left = loadedForResult(a_);
    code_.sub(left, 1);
    cache_.store(a_, left);
    emitter_.jumpIf(CondCode::kG);
  }
  void emitForNext() {
    code_.emit(Inst::kIdCmp, cache_.inRegister(a_, eax), cache_.integer(a_ + 1));
    emitter_.skipIf(CondCode::kGE);
    const x86::Gp counter = loadedForResult(a_);
    code_.add(counter, 1);
    nextPass(counter);
  }
  void emitForStartBy() {
    code_.movsxd(rax, cache_.inRegister(a_, eax));
    compareWithLastValue();
    emitter_.jumpIf(CondCode::kS);
    cache_.store(b_, cache_.inRegister(a_, rax));
  }
  void emitForNextBy() {
    code_.movsxd(rax, cache_.inRegister(a_, eax));
    code_.movsxd(rcx, cache_.inRegister(a_ + 2, ecx));
    code_.add(rax, rcx);
    compareWithLastValue();
    emitter_.skipIf(CondCode::kS);
    code_.mov(eax, eax);
    nextPass(eax);
  }

  // The Robot. Its cell must be painted already, and a move must stay within the tile.

  void emitMoveRobot() {
    const auto side = static_cast<Side>(a_);
    const Field::RobotParts robot = findRobot();
    testCell(robot, (*robot.walls)[indexOf(side)]);
    code_.jc(emitter_.giveUp());
    const x86::Gp along = isLeftOrRight(side) ? ecx : edx;
    code_.add(along, side == Side::Right || side == Side::Down ? 1 : -1);
    code_.cmp(along, inField(robot.plainMoveBound));
    code_.jae(emitter_.slowPath());
    code_.mov(inField(isLeftOrRight(side) ? robot.column : robot.row), along);
    code_.mov(inField(robot.heading), a_);
    code_.add(inField(robot.moves), 1);
  }
  void emitPaint() {
    const Field::RobotParts robot = findRobotInside();
    testCell(robot, *robot.paint);
    code_.jnc(emitter_.slowPath());
  }
  void emitJumpIfWall() { jumpOnWall(CondCode::kC); }
  void emitJumpIfFree() { jumpOnWall(CondCode::kNC); }
  void emitJumpIfPainted() { jumpOnPaint(CondCode::kC); }
  void emitJumpIfClean() { jumpOnPaint(CondCode::kNC); }

  // Calls

  void emitCall() { emitter_.call(); }
  void emitReturn() { emitter_.returnFromCall(); }
  void emitFailAssertion() { code_.jmp(emitter_.giveUp()); }
  void emitFailWithoutTest() { code_.jmp(emitter_.giveUp()); }
  void emitRequest() { code_.jmp(emitter_.giveUp()); }
  /// A small power and a few built-ins take less time than calling them would.
  void emitRare() {
    if (instruction_.op == Op::Power) return givePower();
    if (instruction_.op != Op::CallBuiltin) return emitter_.callRare();
    switch (static_cast<BuiltinId>(b_)) {
      case BuiltinId::IntMin:
        return giveEither(CondCode::kG);
      case BuiltinId::IntMax:
        return giveEither(CondCode::kL);
      case BuiltinId::IntAbs:
        return giveIntAbs();
      case BuiltinId::Min:
        return giveEitherReal(Inst::kIdMinsd);
      case BuiltinId::Max:
        return giveEitherReal(Inst::kIdMaxsd);
      case BuiltinId::Floor:
        return giveFloor();
      case BuiltinId::Abs:
        return giveAbs();
      case BuiltinId::Sqrt:
        return giveSquareRoot();
      case BuiltinId::Unicode:
        return giveFromBuiltin(cache_.inRegister(c_, rax));
      case BuiltinId::Code:
        return giveAsciiCode();
      default:
        return emitter_.callRare();
    }
  }

  // Tables

  void emitGet1() { giveChecked(element({c_})); }
  void emitGet2() { giveChecked(element({c_, d_})); }
  void emitGetAt() { giveChecked(element(consecutiveIndices())); }
  void emitSet1() { setElement(element({c_})); }
  void emitSet2() { setElement(element({c_, d_})); }
  void emitSetAt() { setElement(element(consecutiveIndices())); }
  void emitSet1K() {
    const x86::Mem target = element({c_});
    // An immediate would spread its sign over the upper half.
    if (a_ < 0) code_.mov(edx, a_);
    code_.emit(Inst::kIdMov, target, a_ < 0 ? asmjit::Operand(rdx) : asmjit::Operand(asmjit::imm(a_)));
  }

  // Strings

  void emitNewText() {
    code_.mov(rax, inContext(&Context::textsEnd));
    code_.mov(rax, slotAt(rax, -1 - b_));
    code_.mov(sizeOf(rax), 0);
    code_.mov(isSetOf(rax), 1);
    cache_.store(a_, rax);
  }
  void emitLoadText() { giveBits(Slot::ofText(&bytecode_.texts[b_])); }
  void emitCheckText() {
    code_.cmp(isSetOf(cache_.inRegister(a_, rax)), 0);
    code_.je(emitter_.giveUp());
  }
  void emitTakeText() {
    const x86::Gp target = cache_.inRegister(a_, rax);
    const x86::Gp source = cache_.inRegister(b_, rsi);
    swap(charsOf(target), charsOf(source), rcx, rdx);
    swap(capacityOf(target), capacityOf(source), ecx, edx);
    code_.mov(ecx, sizeOf(source));
    code_.mov(sizeOf(source), 0);
    code_.mov(sizeOf(target), ecx);
    code_.mov(isSetOf(target), 1);
  }
  void emitLength() { giveLoaded(sizeOf(cache_.inRegister(b_, rax))); }
  void emitGetChar() { giveLoaded(character()); }
  void emitSetChar() {
    const x86::Mem target = character();
    code_.mov(target, cache_.inRegister(a_, edx));
  }
  void emitAppendChar() {
    const x86::Gp text = cache_.inRegister(a_, rax);
    code_.mov(ecx, sizeOf(text));
    code_.cmp(ecx, capacityOf(text));
    code_.jae(emitter_.slowPath());
    code_.mov(rdx, charsOf(text));
    code_.mov(x86::dword_ptr(rdx, rcx, kCharShift), cache_.inRegister(b_, esi));
    code_.add(ecx, 1);
    code_.mov(sizeOf(text), ecx);
  }
  void emitAppendText() {
    const x86::Gp tail = cache_.inRegister(b_, rsi);
    code_.mov(ecx, sizeOf(tail));
    code_.mov(rsi, charsOf(tail));
    appendShort();
  }
  void emitAppendSlice() {
    const x86::Gp whole = cache_.inRegister(b_, rsi);
    cache_.load(eax, c_);
    cache_.load(ecx, d_);
    code_.cmp(ecx, sizeOf(whole));
    code_.ja(emitter_.slowPath());
    code_.sub(eax, 1);
    code_.sub(ecx, eax);
    code_.jbe(emitter_.slowPath());
    code_.mov(rsi, charsOf(whole));
    code_.lea(rsi, x86::ptr(rsi, rax, kCharShift));
    appendShort();
  }
  // As std::u32string_view::compare: -1 or 1 for the first characters that differ, or else the difference in length.
  void emitCompareText() {
    const asmjit::Label next = code_.newLabel();
    const asmjit::Label done = code_.newLabel();
    const x86::Gp result = cache_.wordFor(a_).r32();
    cache_.load(rsi, b_);
    cache_.load(rdx, c_);
    code_.mov(result, sizeOf(rsi));
    code_.mov(ecx, sizeOf(rdx));
    code_.sub(result, ecx);
    code_.cmovl(ecx, sizeOf(rsi));
    code_.cmp(ecx, Text::kShort);
    code_.ja(emitter_.slowPath());
    code_.mov(rsi, charsOf(rsi));
    code_.mov(rdx, charsOf(rdx));
    code_.bind(next);
    code_.sub(ecx, 1);
    code_.js(done);
    code_.mov(eax, x86::dword_ptr(rsi));
    code_.add(rsi, sizeof(char32_t));
    code_.add(rdx, sizeof(char32_t));
    code_.cmp(eax, x86::dword_ptr(rdx, -4));
    code_.je(next);
    code_.sbb(result, result);
    code_.or_(result, 1);
    code_.bind(done);
    cache_.store(a_, result);
  }

 private:
  x86::Gp checked(const x86::Gp& value) {
    code_.cmp(value, kNoValue);
    code_.je(emitter_.giveUp());
    return value;
  }
  void giveBits(Slot value) {
    const x86::Gp result = cache_.wordFor(a_);
    code_.mov(value.bits() >> 32 == 0 ? result.r32() : result, value.bits());
    cache_.store(a_, result);
  }
  void giveChecked(const x86::Mem& source) {
    const x86::Gp result = cache_.wordFor(a_);
    code_.mov(result, source);
    cache_.store(a_, checked(result));
  }
  void giveLoaded(const x86::Mem& integer) {
    const x86::Gp result = cache_.wordFor(a_).r32();
    code_.mov(result, integer);
    cache_.store(a_, result);
  }
  x86::Gp loadedForResult(std::int32_t source, std::int32_t kept = Bank::kEmpty) {
    const x86::Gp result = cache_.wordFor(a_, kept).r32();
    cache_.load(result, source);
    return result;
  }

  x86::Mem global(std::int32_t slot) {
    code_.mov(rcx, inContext(&Context::globals));
    return slotAt(rcx, slot);
  }
  /// Even the start-up code, whose frame the globals are, reads a scalar one from memory alone.
  void setGlobal(const x86::Gp& value) { code_.mov(global(a_), value); }
  x86::Mem referredBy(std::int32_t slot) {
    code_.mov(rcx, inContext(&Context::globals));
    return x86::qword_ptr(rcx, cache_.inRegister(slot, rdx), kSlotShift);
  }

  /// `rightSlot` is the slot that `right` was read from, if any.
  void giveInt(asmjit::InstId operation, const asmjit::Operand& right, std::int32_t rightSlot = Bank::kEmpty) {
    const x86::Gp result = loadedForResult(b_, rightSlot);
    code_.emit(operation, result, right);
    if (operation != Inst::kIdSar && operation != Inst::kIdAnd) code_.jo(emitter_.giveUp());
    cache_.store(a_, result);
  }
  /// Towards zero: the quotient in eax, the remainder in edx and the divisor in ecx.
  void divide() {
    cache_.load(ecx, c_);
    code_.test(ecx, ecx);
    code_.jle(emitter_.giveUp());
    cache_.load(eax, b_);
    code_.cdq();
    code_.idiv(ecx);
  }
  /// Downwards, into eax.
  void divideByConstant() {
    cache_.load(eax, b_);
    code_.cdq();
    code_.xor_(eax, edx);
    code_.mov(ecx, d_);
    code_.imul(rax, rcx);
    code_.shr(rax, shiftFor(c_));
    code_.xor_(eax, edx);
  }

  void givePower() {
    constexpr std::int32_t kLargestExponent = 31;
    const asmjit::Label next = code_.newLabel();
    const asmjit::Label done = code_.newLabel();
    cache_.load(ecx, c_);
    code_.cmp(ecx, kLargestExponent);
    code_.ja(emitter_.slowPath());
    const x86::Gp base = cache_.inRegister(b_, esi);
    code_.mov(eax, 1);
    code_.bind(next);
    code_.sub(ecx, 1);
    code_.js(done);
    code_.imul(eax, base);
    code_.jno(next);
    code_.jmp(emitter_.giveUp());
    code_.bind(done);
    cache_.store(a_, eax);
  }

  void giveReal(asmjit::InstId operation) {
    const x86::Xmm result = cache_.realFor(a_, c_);
    cache_.load(result, b_);
    code_.emit(operation, result, cache_.inRegister(c_, xmm1));
    requireFinite(result);
    cache_.store(a_, result);
  }
  void requireFinite(const x86::Xmm& value) {
    code_.movq(rax, value);
    code_.add(rax, rax);
    code_.cmp(rax, inContext(&Context::infinityBits));
    code_.jae(emitter_.giveUp());
  }

  void jumpIfInts(CondCode condition, const asmjit::Operand& right) {
    code_.emit(Inst::kIdCmp, cache_.inRegister(a_, eax), right);
    emitter_.jumpIf(condition);
  }
  void jumpIfReals(CondCode condition) {
    const x86::Xmm left = cache_.inRegister(a_, xmm0);
    code_.ucomisd(left, cache_.inRegister(b_, xmm1));
    emitter_.jumpIf(condition);
  }
  /// Sets the sign flag if the counter in rax has passed the last value, in the direction of the step.
  void compareWithLastValue() {
    code_.movsxd(rcx, cache_.inRegister(a_ + 1, ecx));
    code_.movsxd(rdx, cache_.inRegister(a_ + 2, edx));
    code_.sub(rcx, rax);
    code_.sar(rdx, 63);
    code_.xor_(rcx, rdx);
    code_.sub(rcx, rdx);
  }
  void nextPass(const x86::Gp& counter) {
    cache_.store(a_, counter);
    if (b_ != a_) cache_.store(b_, counter);
    emitter_.jump();
  }

  /// Points rax at the field.
  Field::RobotParts findRobot() {
    code_.mov(rax, asmjit::imm(&emitter_.processor().field()));
    return emitter_.processor().field().robotParts();
  }
  Field::RobotParts findRobotInside() {
    const Field::RobotParts robot = findRobot();
    code_.cmp(inField(robot.outside), 0);
    code_.jne(emitter_.giveUp());
    return robot;
  }
  template <typename Part>
  x86::Mem inField(const Part* part) const {
    return partOf(rax, emitter_.processor().field(), part);
  }
  /// The Robot's bit goes to the carry flag, its column to ecx and its row to edx.
  void testCell(const Field::RobotParts& robot, const TileBits& bits) {
    code_.mov(ecx, inField(robot.column));
    code_.mov(edx, inField(robot.row));
    code_.mov(esi, x86::dword_ptr(rax, rdx, 2, inField(bits.data()).offsetLo32()));
    code_.bt(esi, ecx);
  }
  void jumpOnWall(CondCode condition) {
    const Field::RobotParts robot = findRobotInside();
    testCell(robot, (*robot.walls)[a_]);
    emitter_.jumpIf(condition);
  }
  void jumpOnPaint(CondCode condition) {
    const Field::RobotParts robot = findRobot();
    testCell(robot, *robot.paint);
    emitter_.jumpIf(condition);
  }

  /// A built-in costs a step.
  template <typename Register>
  void giveFromBuiltin(const Register& result) {
    code_.cmp(kFuel, inContext(&Context::leastFuel));
    code_.jle(emitter_.giveUp());
    code_.sub(kFuel, 1);
    cache_.store(a_, result);
  }
  /// The second argument if the first compares so with it.
  void giveEither(CondCode takesSecond) {
    cache_.load(eax, c_);
    cache_.load(ecx, c_ + 1);
    code_.cmp(eax, ecx);
    code_.cmov(takesSecond, eax, ecx);
    giveFromBuiltin(eax);
  }
  // Of 0.0 and -0.0 these instructions give their right operand, and std::min and std::max their first argument.
  void giveEitherReal(asmjit::InstId operation) {
    cache_.load(xmm0, c_ + 1);
    code_.emit(operation, xmm0, cache_.inRegister(c_, xmm1));
    giveFromBuiltin(xmm0);
  }
  // Cuts towards zero in 64 bits, and takes one off if that went up.
  void giveFloor() {
    const x86::Xmm value = cache_.inRegister(c_, xmm0);
    code_.cvttsd2si(rcx, value);
    code_.xorps(xmm1, xmm1);
    code_.cvtsi2sd(xmm1, rcx);
    code_.ucomisd(value, xmm1);
    code_.sbb(rcx, 0);
    code_.movsxd(rax, ecx);
    code_.cmp(rax, rcx);
    code_.jne(emitter_.giveUp());
    code_.mov(eax, ecx);
    giveFromBuiltin(eax);
  }
  void giveAsciiCode() {
    const x86::Gp character = cache_.inRegister(c_, eax);
    code_.cmp(character, 0x80);
    code_.jae(emitter_.slowPath());
    giveFromBuiltin(character);
  }
  void giveIntAbs() {
    cache_.load(ecx, c_);
    code_.mov(eax, ecx);
    code_.neg(eax);
    code_.jo(emitter_.giveUp());
    code_.cmovs(eax, ecx);
    giveFromBuiltin(eax);
  }
  void giveAbs() {
    cache_.load(rax, c_);
    code_.btr(rax, 63);
    giveFromBuiltin(rax);
  }
  // Adding zero turns -0.0 into 0.0.
  void giveSquareRoot() {
    code_.xorps(xmm0, xmm0);
    code_.addsd(xmm0, cache_.inRegister(c_, xmm1));
    code_.sqrtsd(xmm0, xmm0);
    requireFinite(xmm0);
    giveFromBuiltin(xmm0);
  }

  std::vector<std::int32_t> consecutiveIndices() const {
    std::vector<std::int32_t> slots(bytecode_.variables[bytecode_.originOf(&instruction_).subject].dimensions);
    for (std::size_t axis = 0; axis < slots.size(); ++axis) slots[axis] = c_ + static_cast<std::int32_t>(axis);
    return slots;
  }
  /// Of the table b. The address takes rax and rcx.
  x86::Mem element(const std::vector<std::int32_t>& indices) {
    static const Table kSample;
    const x86::Gp table = cache_.inRegister(b_, rsi);
    for (std::size_t index = 0; index < indices.size(); ++index) {
      const Table::Axis& axis = kSample.parts().axes[index];
      const x86::Gp offset = index == 0 ? rax : rcx;
      cache_.load(offset.r32(), indices[index]);
      code_.sub(offset.r32(), partOf(table, kSample, &axis.lower));
      code_.cmp(offset.r32(), partOf(table, kSample, &axis.count));
      code_.jae(emitter_.giveUp());
      if (index + 1 < indices.size()) code_.imul(offset, partOf(table, kSample, &axis.stride));
      if (index > 0) code_.add(rax, rcx);
    }
    code_.mov(rcx, partOf(table, kSample, kSample.parts().first));
    return x86::qword_ptr(rcx, rax, kSlotShift);
  }
  void setElement(const x86::Mem& target) { code_.mov(target, cache_.inRegister(a_, rdx)); }

  static const Text& sampleText() {
    static const Text kSample;
    return kSample;
  }
  static x86::Mem charsOf(const x86::Gp& text) {
    return x86::qword_ptr(text, offsetOf(sampleText().parts().chars, &sampleText()));
  }
  static x86::Mem sizeOf(const x86::Gp& text) { return partOf(text, sampleText(), sampleText().parts().size); }
  static x86::Mem capacityOf(const x86::Gp& text) { return partOf(text, sampleText(), sampleText().parts().capacity); }
  static x86::Mem isSetOf(const x86::Gp& text) { return partOf(text, sampleText(), sampleText().parts().isSet); }

  void swap(const x86::Mem& one, const x86::Mem& other, const x86::Gp& spare, const x86::Gp& otherSpare) {
    code_.mov(spare, one);
    code_.mov(otherSpare, other);
    code_.mov(one, otherSpare);
    code_.mov(other, spare);
  }
  /// b[c]. The address takes rax and rcx.
  x86::Mem character() {
    const x86::Gp text = cache_.inRegister(b_, rcx);
    cache_.load(eax, c_);
    code_.sub(eax, 1);
    code_.cmp(eax, sizeOf(text));
    code_.jae(emitter_.giveUp());
    code_.mov(rcx, charsOf(text));
    return x86::dword_ptr(rcx, rax, kCharShift);
  }
  /// Adds ecx characters from rsi to the string a, as Text::tryAppend does.
  void appendShort() {
    const asmjit::Label next = code_.newLabel();
    const asmjit::Label done = code_.newLabel();
    const x86::Gp text = cache_.inRegister(a_, rdx);
    code_.cmp(ecx, Text::kShort);
    code_.ja(emitter_.slowPath());
    code_.mov(eax, sizeOf(text));
    code_.add(eax, ecx);
    code_.cmp(eax, capacityOf(text));
    code_.ja(emitter_.slowPath());
    code_.mov(sizeOf(text), eax);
    code_.test(ecx, ecx);
    code_.jz(done);
    code_.sub(eax, ecx);
    code_.mov(rdx, charsOf(text));
    code_.lea(rdx, x86::ptr(rdx, rax, kCharShift));
    code_.bind(next);
    code_.mov(eax, x86::dword_ptr(rsi, rcx, kCharShift, -4));
    code_.mov(x86::dword_ptr(rdx, rcx, kCharShift, -4), eax);
    code_.sub(ecx, 1);
    code_.jnz(next);
    code_.bind(done);
  }

  Emitter& emitter_;
  x86::Assembler& code_;
  RegisterCache& cache_;
  const Bytecode& bytecode_;
  const Instruction& instruction_;
  const std::int32_t a_;
  const std::int32_t b_;
  const std::int32_t c_;
  const std::int32_t d_;
};

}  // namespace

void emitInstruction(Emitter& emitter, const Instruction& instruction) {
  static constexpr void (Templates::*kByOp[])() = {
#define OPCODE(name, ...) &Templates::emit##name,
#define RARE(...) &Templates::emitRare,
#define REQUEST(...) &Templates::emitRequest,
#include "interpreter/vm/opcodes.def"
#undef OPCODE
  };
  Templates templates(emitter, instruction);
  if (emitter.processor().stopsBefore(instruction)) return templates.emitRequest();
  (templates.*kByOp[static_cast<std::size_t>(instruction.op)])();
}

}  // namespace kletka::vm::native
