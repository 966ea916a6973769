#pragma once

#include <asmjit/x86.h>

#include <cstddef>
#include <cstdint>

#include "interpreter/vm/processor.h"

// What generated code and the C++ around it agree on.
namespace kletka::vm::native {

namespace x86 = asmjit::x86;

/// Why generated code gave control back.
enum class Reason : std::int32_t {
  GaveUp,    ///< The instruction `at` is not begun, and is left to the VM.
  Looped,    ///< The jump `at` is paid for, and has spent the fuel.
  Returned,  ///< From a call that was made before the code was entered.
  Stopped,   ///< The VM, called for one instruction, has ended the stretch itself.
};

/// The state of the processor as generated code reads and writes it.
struct Context {
  Slot* frame = nullptr;
  std::int64_t fuel = 0;
  std::int64_t leastFuel = 0;
  Slot* globals = nullptr;
  const Slot* stackLimit = nullptr;
  const void* textsEnd = nullptr;  ///< Past the last used cell.
  /// Calls are kept on the hardware stack, and on leaving are written from here on.
  const Instruction** calls = nullptr;
  std::size_t callBytes = 0;  ///< On entering, the room for calls; on leaving, what they took.
  std::int32_t at = 0;
  Reason reason = Reason::GaveUp;
  Runner* runner = nullptr;

  // The hardware stack pointer: in the prologue, with no call made, and with no room for another.
  std::uintptr_t prologueStack = 0;
  std::uintptr_t outermostStack = 0;
  std::uintptr_t innermostStack = 0;
  /// The bits of infinity without the sign, shifted left; those of a finite вещ are less.
  std::uint64_t infinityBits = std::uint64_t{0x7FF} << 53;
};

/// A call takes the place of its instruction and a return address, and so keeps the stack aligned.
inline constexpr std::int32_t kBytesPerCall = 16;

using Enter = void (*)(Context* context, const void* code);
/// Has the VM do the instruction `at`, and tells whether the code may go on to the next.
using Interpret = bool (*)(Context* context) noexcept;
struct Interpreters {
  Interpret any;
  Interpret rare;   ///< Quicker, for a RARE row of opcodes.def.
  Interpret paint;  ///< Quicker, for Paint inside the field.
};

// rax, rcx, rdx, rsi, xmm0 and xmm1 are free within an instruction. RegisterCache has the rest.
inline constexpr x86::Gpq kFrame = x86::rbx;
inline constexpr x86::Gpq kFuel = x86::rbp;
inline constexpr x86::Gpq kContext = x86::r15;

inline std::int32_t offsetOf(const void* part, const void* whole) {
  return static_cast<std::int32_t>(static_cast<const char*>(part) - static_cast<const char*>(whole));
}

/// The memory of `part` of `sample`, in the object of the same type that `base` points to.
template <typename Part, typename Whole>
x86::Mem partOf(const x86::Gp& base, const Whole& sample, const Part* part) {
  return x86::ptr(base, offsetOf(part, &sample), sizeof(Part));  // NOLINT(bugprone-sizeof-expression): of a pointer too
}

template <typename Member>
x86::Mem inContext(Member Context::*member) {
  static constexpr Context kSample;
  return partOf(kContext, kSample, &(kSample.*member));
}

inline x86::Mem slotAt(const x86::Gp& base, std::int32_t slot, std::uint32_t bytes = sizeof(Slot)) {
  return x86::ptr(base, slot * static_cast<std::int32_t>(sizeof(Slot)), bytes);
}

}  // namespace kletka::vm::native
