#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "interpreter/vm/native/convention.h"
#include "interpreter/vm/native/register_cache.h"
#include "interpreter/vm/native/register_plan.h"

namespace kletka::vm::native {

/// Writes the course of a program in one pass: jumps, calls, and the ways in and out. What a single instruction does
/// is `emitInstruction`'s to write. Paths that are seldom taken go after all the rest.
class Emitter {
 public:
  Emitter(asmjit::CodeHolder& holder, const Processor& processor);

  /// The code begins with an `Enter` function. Gives, for each instruction, the offset at which it can be entered, or
  /// 0.
  std::vector<std::uint32_t> emitProgram(Interpreters interpreters);

  x86::Assembler& code() { return code_; }
  RegisterCache& cache() { return cache_; }
  const Processor& processor() const { return processor_; }

  // These serve the instruction that is being written. Until it jumps to either label, it must change no memory.

  /// Leaves the instruction and what follows to the VM: for a fault, or the end of the fuel.
  asmjit::Label giveUp();
  /// Has the VM do the instruction, and goes on with the next. Not for jumps.
  asmjit::Label slowPath();
  /// The same, always, for a rare instruction.
  void callRare();

  void jump();
  void jumpIf(x86::CondCode condition);
  /// To the next instruction.
  void skipIf(x86::CondCode condition);
  void call();
  void returnFromCall();

 private:
  struct Way {
    asmjit::Label label;
    Holdings held;
  };

  /// A path that is seldom taken. It leaves for its reason, or else comes back to `back`.
  struct Detour {
    enum class Kind : std::uint8_t { GiveUp, RefundAndGiveUp, Looped, Slow, Entry };

    Kind kind;
    int at;
    asmjit::Label label;
    Way back{};
  };

  const Instruction& instruction() const { return bytecode_.code[at_]; }
  void emitEnterAndLeave(Interpreters interpreters);
  void emitCallOfVm(Interpret interpret, const x86::Gp& argument, const asmjit::Label& stopped);
  void beginInstruction();
  Way here();
  asmjit::Label labelAhead(int target);
  asmjit::Label addDetour(Detour::Kind kind, const Way& back = {});
  void emitDetour(const Detour& detour);

  const Processor& processor_;
  const Bytecode& bytecode_;
  const RegisterPlan plan_;
  x86::Assembler code_;
  RegisterCache cache_;
  asmjit::Label gaveUp_;
  asmjit::Label looped_;
  asmjit::Label interpret_;
  asmjit::Label interpretRare_;
  asmjit::Label interpretPaint_;
  std::vector<asmjit::Label> algorithmLabels_;
  std::map<int, Way> ahead_;  ///< Instructions that are jumped to but not written yet.
  std::map<int, asmjit::Label> loopLabels_;
  std::vector<const RegisterPlan::Loop*> openLoops_;
  std::vector<Detour> detours_;

  // Of the instruction that is being written.
  int at_ = 0;
  int algorithm_ = -1;     ///< -1 in the start-up code.
  bool isReached_ = true;  ///< From the one before.
  asmjit::Label giveUp_;
  asmjit::Label slowPath_;
};

void emitInstruction(Emitter& emitter, const Instruction& instruction);

}  // namespace kletka::vm::native
