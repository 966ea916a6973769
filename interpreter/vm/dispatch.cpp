// The dispatch loop: the instructions that programs spend their time in. opcodes.def says what each does.

#include <cmath>
#include <cstdint>
#include <limits>

#include "interpreter/vm/processor.h"

namespace kletka::vm {
namespace {

/// Floor division by a constant: flipping the bits of a negative dividend and of its quotient makes it a plain one.
std::int32_t quotientByConstant(std::int32_t dividend, const Instruction& instruction) {
  const std::int32_t sign = dividend >> 31;
  const std::uint64_t product =
      std::uint64_t{static_cast<std::uint32_t>(dividend ^ sign)} * static_cast<std::uint32_t>(instruction.d);
  return static_cast<std::int32_t>(product >> shiftFor(instruction.c)) ^ sign;
}

/// Whether a `для` counter with that value is still within its range.
bool isInForRange(std::int64_t counter, const Slot* loop) {
  return loop[2].asInt() >= 0 ? counter <= loop[1].asInt() : counter >= loop[1].asInt();
}

}  // namespace

// With computed goto every instruction ends in its own indirect jump, which the CPU predicts far better than the
// shared one of a switch. WebAssembly has no such jumps, so there it is a switch.
#if defined(__GNUC__) && !defined(__EMSCRIPTEN__)
#define KLETKA_THREADED 1
#define CASE(name) \
  do ##name
#define DISPATCH() goto* handlers[static_cast<int>(ip->op)]  // NOLINT(bugprone-macro-parentheses): a statement
#else
#define KLETKA_THREADED 0
#define CASE(name) case Op::name
#define DISPATCH() goto dispatch
#endif

#define NEXT() \
  ++ip;        \
  DISPATCH()

#define FAULT_IF(condition)   \
  if (condition) [[unlikely]] \
  goto fault

#define JUMP()                   \
  fuel -= ip->d;                 \
  if (fuel < 0) [[unlikely]] {   \
    if (ip->d != 0) goto looped; \
  }                              \
  ip += ip->c;                   \
  DISPATCH()

#define JUMP_IF(condition) \
  if (condition) {         \
    JUMP();                \
  }                        \
  NEXT()

#define GIVE_INT(overflows, left, right)       \
  {                                            \
    std::int32_t result = 0;                   \
    FAULT_IF(overflows(left, right, &result)); \
    A = Slot::ofInt(result);                   \
    NEXT();                                    \
  }

#define GIVE_REAL(expression)                                            \
  {                                                                      \
    const double result = (expression);                                  \
    FAULT_IF(!(std::abs(result) <= std::numeric_limits<double>::max())); \
    A = Slot::ofReal(result);                                            \
    NEXT();                                                              \
  }

#define GIVE_CHECKED(source)     \
  {                              \
    const Slot value = (source); \
    FAULT_IF(!value.isSet());    \
    A = value;                   \
    NEXT();                      \
  }

#define GET_ELEMENT(...)                                       \
  {                                                            \
    const Slot* const element = B.asTable().find(__VA_ARGS__); \
    FAULT_IF(element == nullptr);                              \
    GIVE_CHECKED(*element)                                     \
  }

#define SET_ELEMENT(value, ...)                          \
  {                                                      \
    Slot* const element = B.asTable().find(__VA_ARGS__); \
    FAULT_IF(element == nullptr);                        \
    *element = (value);                                  \
    NEXT();                                              \
  }

// The registers that the operands name.
#define A frame[ip->a]
#define B frame[ip->b]
#define C frame[ip->c]
#define D frame[ip->d]

// It is one function so that the compiler can keep `ip`, `frame` and `fuel` in hardware registers for the whole run.
// NOLINTNEXTLINE(readability-function-size)
Exit Processor::execute(bool justOne) {
  const Instruction* ip = next_;
  Slot* frame = stack_.data() + base_;
  const Instruction** callTop = calls_.get() + depth_;
  std::int64_t fuel = runtime_.meter.fuel();
  Field& field = field_;
  Exit exit = Exit::Fuel;

  const auto save = [this](const Instruction* ip, const Slot* frame, const Instruction** callTop, std::int64_t fuel) {
    next_ = ip;
    base_ = static_cast<std::size_t>(frame - stack_.data());
    depth_ = static_cast<std::size_t>(callTop - calls_.get());
    runtime_.meter.burnTo(fuel);
  };

#if KLETKA_THREADED
  static const void* const kHandlers[] = {
#define OPCODE(name, ...) &&do##name,
#include "interpreter/vm/opcodes.def"
#undef OPCODE
  };
  // To stop after one instruction, the next is looked up in this table, where every entry leaves the loop. So an
  // ordinary run never has to test `justOne`.
  static const void* const kWaysOut[] = {
#define OPCODE(name, ...) &&leave,
#include "interpreter/vm/opcodes.def"
#undef OPCODE
  };
  const void* const* const handlers = justOne ? kWaysOut : kHandlers;
  goto* kHandlers[static_cast<int>(ip->op)];
  {
#else
  goto first;
dispatch:
  if (justOne) goto leave;
first:
  switch (ip->op) {
#endif
    // clang-format off
    CASE(Copy): A = B; NEXT();
    CASE(CopyChecked): GIVE_CHECKED(B)
    CASE(Check): FAULT_IF(!A.isSet()); NEXT();
    CASE(Unset):
      for (std::int32_t index = ip->a + ip->b; index-- > ip->a;) frame[index] = Slot();
      NEXT();
    CASE(LoadInt): A = Slot::ofInt(ip->b); NEXT();
    CASE(LoadReal): A = Slot::ofReal(bytecode_.reals[ip->b]); NEXT();
    CASE(GetGlobal): GIVE_CHECKED(stack_[ip->b])
    CASE(SetGlobal): stack_[ip->a] = B; NEXT();
    CASE(AddToGlobal): {
      Slot& global = stack_[ip->a];
      std::int32_t sum = 0;
      FAULT_IF(!global.isSet() || __builtin_add_overflow(global.asInt(), ip->b, &sum));
      global = Slot::ofInt(sum);
      NEXT();
    }
    CASE(Refer): A = Slot::ofInt(static_cast<std::int32_t>(&B - stack_.data())); NEXT();
    CASE(ReferToGlobal): A = Slot::ofInt(ip->b); NEXT();
    CASE(GetReferred): GIVE_CHECKED(stack_[B.asInt()])
    CASE(SetReferred): stack_[A.asInt()] = B; NEXT();
    CASE(UnsetReferred): stack_[A.asInt()] = Slot(); NEXT();

    CASE(Add): GIVE_INT(__builtin_add_overflow, B.asInt(), C.asInt())
    CASE(Subtract): GIVE_INT(__builtin_sub_overflow, B.asInt(), C.asInt())
    CASE(Multiply): GIVE_INT(__builtin_mul_overflow, B.asInt(), C.asInt())
    CASE(AddK): GIVE_INT(__builtin_add_overflow, B.asInt(), ip->c)
    CASE(MultiplyK): GIVE_INT(__builtin_mul_overflow, B.asInt(), ip->c)
    CASE(SubtractFromK): GIVE_INT(__builtin_sub_overflow, ip->c, B.asInt())
    CASE(Div):
      FAULT_IF(C.asInt() <= 0);
      A = Slot::ofInt(B.asInt() / C.asInt() - (B.asInt() % C.asInt() < 0 ? 1 : 0));
      NEXT();
    CASE(Mod): {
      FAULT_IF(C.asInt() <= 0);
      const std::int32_t remainder = B.asInt() % C.asInt();
      A = Slot::ofInt(remainder < 0 ? remainder + C.asInt() : remainder);
      NEXT();
    }
    CASE(ShiftRightK): A = Slot::ofInt(B.asInt() >> ip->c); NEXT();
    CASE(MaskK): A = Slot::ofInt(B.asInt() & ip->c); NEXT();
    CASE(DivK): A = Slot::ofInt(quotientByConstant(B.asInt(), *ip)); NEXT();
    CASE(ModK):
      A = Slot::ofInt(static_cast<std::int32_t>(B.asInt() - std::int64_t{quotientByConstant(B.asInt(), *ip)} * ip->c));
      NEXT();

    CASE(AddReal): GIVE_REAL(B.asReal() + C.asReal())
    CASE(SubtractReal): GIVE_REAL(B.asReal() - C.asReal())
    CASE(MultiplyReal): GIVE_REAL(B.asReal() * C.asReal())
    CASE(DivideReal): GIVE_REAL(B.asReal() / C.asReal())
    CASE(IntToReal): A = Slot::ofReal(B.asInt()); NEXT();

    CASE(Jump): JUMP();
    CASE(JumpIfEqual): JUMP_IF(A.asInt() == B.asInt());
    CASE(JumpIfNotEqual): JUMP_IF(A.asInt() != B.asInt());
    CASE(JumpIfLess): JUMP_IF(A.asInt() < B.asInt());
    CASE(JumpIfLessOrEqual): JUMP_IF(A.asInt() <= B.asInt());
    CASE(JumpIfEqualK): JUMP_IF(A.asInt() == ip->b);
    CASE(JumpIfNotEqualK): JUMP_IF(A.asInt() != ip->b);
    CASE(JumpIfLessK): JUMP_IF(A.asInt() < ip->b);
    CASE(JumpIfLessOrEqualK): JUMP_IF(A.asInt() <= ip->b);
    CASE(JumpIfGreaterK): JUMP_IF(A.asInt() > ip->b);
    CASE(JumpIfGreaterOrEqualK): JUMP_IF(A.asInt() >= ip->b);
    CASE(JumpIfEqualReal): JUMP_IF(A.asReal() == B.asReal());
    CASE(JumpIfNotEqualReal): JUMP_IF(A.asReal() != B.asReal());
    CASE(JumpIfLessReal): JUMP_IF(A.asReal() < B.asReal());
    CASE(JumpIfLessOrEqualReal): JUMP_IF(A.asReal() <= B.asReal());
    CASE(JumpIfTesting): JUMP_IF(isTest_);

    CASE(TimesNext): {
      const std::int32_t left = A.asInt() - 1;
      A = Slot::ofInt(left);
      JUMP_IF(left > 0);
    }
    CASE(ForNext): {
      Slot* const loop = &A;
      if (loop[0].asInt() < loop[1].asInt()) {
        B = loop[0] = Slot::ofInt(loop[0].asInt() + 1);
        JUMP();
      }
      NEXT();
    }
    CASE(ForStartBy):
      if (isInForRange(A.asInt(), &A)) {
        B = A;
        NEXT();
      }
      JUMP();
    CASE(ForNextBy): {
      Slot* const loop = &A;
      const std::int64_t counter = std::int64_t{loop[0].asInt()} + loop[2].asInt();
      if (isInForRange(counter, loop)) {
        B = loop[0] = Slot::ofInt(static_cast<std::int32_t>(counter));
        JUMP();
      }
      NEXT();
    }

    CASE(MoveRobot):
      if (stopsBeforeRobot_) [[unlikely]] goto robot;
      FAULT_IF(!field.move(static_cast<Side>(ip->a)));
      NEXT();
    CASE(Paint):
      if (stopsBeforeRobot_) [[unlikely]] goto robot;
      FAULT_IF(field.isOutside());
      field.paint();
      NEXT();
    CASE(JumpIfWall):
      FAULT_IF(field.isOutside());
      JUMP_IF(field.isBlocked(static_cast<Side>(ip->a)));
    CASE(JumpIfFree):
      FAULT_IF(field.isOutside());
      JUMP_IF(!field.isBlocked(static_cast<Side>(ip->a)));
    CASE(JumpIfPainted): JUMP_IF(field.isOnPaint());
    CASE(JumpIfClean): JUMP_IF(!field.isOnPaint());

    CASE(Call):
      FAULT_IF(callTop == callsEnd_);
      if (&A >= stackLimit_) [[unlikely]] {
        save(ip, frame, callTop, fuel);
        makeRoomForFrameAt(base_ + ip->a);
        frame = stack_.data() + base_;
      }
      frame = &A;
      frame[0] = Slot();
      *callTop++ = ip;
      fuel -= ip->d;
      ip += ip->c;
      if (fuel < leastFuel_) [[unlikely]] goto leave;
      DISPATCH();
    CASE(Return):
      ip = *--callTop;
      frame -= ip->a;
      NEXT();

    CASE(Get1): GET_ELEMENT(C.asInt())
    CASE(Get2): GET_ELEMENT(C.asInt(), D.asInt())
    CASE(GetAt): GET_ELEMENT(&C)
    CASE(Set1): SET_ELEMENT(A, C.asInt())
    CASE(Set1K): SET_ELEMENT(Slot::ofInt(ip->a), C.asInt())
    CASE(Set2): SET_ELEMENT(A, C.asInt(), D.asInt())
    CASE(SetAt): SET_ELEMENT(A, &C)

    CASE(NewText): {
      Text& text = texts_[ip->b];
      text.reset(true);
      A = Slot::ofText(&text);
      NEXT();
    }
    CASE(LoadText): A = Slot::ofText(&bytecode_.texts[ip->b]); NEXT();
    CASE(CheckText): FAULT_IF(!A.asText().isSet()); NEXT();
    CASE(TakeText): A.asText().take(B.asText()); NEXT();
    CASE(Length): A = Slot::ofInt(B.asText().length()); NEXT();
    CASE(GetChar):
      FAULT_IF(!B.asText().has(C.asInt()));
      A = Slot::ofChar(B.asText().at(C.asInt()));
      NEXT();
    CASE(SetChar):
      FAULT_IF(!B.asText().has(C.asInt()));
      B.asText().at(C.asInt()) = A.asChar();
      NEXT();

    // These are done here only for short strings.
    CASE(AppendText):
      if (!A.asText().tryAppend(B.asText().view())) goto rare;
      NEXT();
    CASE(AppendChar):
      if (!A.asText().tryAppend(B.asChar())) goto rare;
      NEXT();
    CASE(AppendSlice): {
      const Text& whole = B.asText();
      const std::int32_t first = C.asInt();
      const std::int32_t last = D.asInt();
      if (!whole.has(first) || !whole.has(last) || last < first) goto rare;
      if (!A.asText().tryAppend({whole.view().data() + first - 1, static_cast<std::size_t>(last - first) + 1})) goto rare;
      NEXT();
    }
    CASE(CompareText):
      if (!B.asText().isShort() && !C.asText().isShort()) goto rare;
      A = Slot::ofInt(B.asText().view().compare(C.asText().view()));
      NEXT();

    CASE(FailAssertion): CASE(FailWithoutTest):
      goto fault;

#define OPCODE(name, ...)
#define RARE(name, ...) CASE(name): goto rare;
#define REQUEST(name, ...) CASE(name): exit = Exit::Request; goto leave;
#include "interpreter/vm/opcodes.def"
#undef OPCODE
    // clang-format on
  }

rare:
  if (stopsBefore(*ip)) goto robot;
  save(ip, frame, callTop, fuel);
  if (!executeRare(*ip)) return Exit::Fault;
  ip = next_;
  frame = stack_.data() + base_;
  fuel = runtime_.meter.fuel();
  if (fuel < leastFuel_) goto leave;
  DISPATCH();

looped:
  lastJump_ = ip;
  ip += ip->c;
  exit = Exit::Looped;
  goto leave;

robot:
  exit = Exit::Robot;
  goto leave;

fault:
  exit = Exit::Fault;

leave:
  save(ip, frame, callTop, fuel);
  return exit;
}

#undef KLETKA_THREADED
#undef CASE
#undef DISPATCH
#undef NEXT
#undef FAULT_IF
#undef JUMP
#undef JUMP_IF
#undef GIVE_INT
#undef GIVE_REAL
#undef GIVE_CHECKED
#undef GET_ELEMENT
#undef SET_ELEMENT
#undef A
#undef B
#undef C
#undef D

}  // namespace kletka::vm
