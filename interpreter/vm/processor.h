#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "interpreter/library/functions.h"
#include "interpreter/library/slot.h"
#include "interpreter/library/table.h"
#include "interpreter/library/text.h"
#include "interpreter/vm/bytecode.h"
#include "interpreter/vm/outcome.h"
#include "world/field.h"

namespace kletka::vm {

namespace native {
class Runner;
}

using library::Slot;
using library::Table;
using library::Text;

/// The strings or the tables that the active calls own. They never move, and are kept for the next call to use.
template <typename Cell>
class CellStack {
 public:
  /// A cell of the innermost call that has any.
  Cell& operator[](std::int32_t index) const { return *cells_[used_ - 1 - index]; }
  std::span<const std::unique_ptr<Cell>> used() const { return {cells_.data(), used_}; }

  void push(std::int32_t count, library::Meter& meter) {
    while (cells_.size() < used_ + count) {
      meter.claim(kCellBytes);
      cells_.push_back(std::make_unique<Cell>());
    }
    used_ += count;
  }

  void pop(std::int32_t count, library::Meter& meter) {
    for (; count > 0; --count) cells_[--used_]->release(meter);
  }

 private:
  /// The memory limit counts a cell alike on every platform.
  static constexpr std::size_t kCellBytes = 128;

  std::vector<std::unique_ptr<Cell>> cells_;
  std::size_t used_ = 0;
};

/// Why `Processor::execute` returned.
enum class Exit : std::uint8_t {
  Fuel,     ///< The meter's fuel is spent, or the one instruction asked for is done.
  Looped,   ///< The fuel was spent by `lastJump()`, which went back to the top of a loop.
  Fault,    ///< The next instruction cannot be done: see `explainFault`.
  Request,  ///< The next instruction is one that the driver does: Walk, Pause, Stop, End, GiveMark.
  Robot,    ///< The next instruction moves the Robot or paints: see `stopBeforeRobot`.
};

constexpr bool movesOrPaints(Op op) { return op == Op::MoveRobot || op == Op::Paint || op == Op::WalkOnce; }

/// The state of a run, and the instructions that change it.
class Processor {
 public:
  Processor(const Bytecode& bytecode, Host& host, ExecutorStates states, const Limits& limits, bool isTest);

  /// Allows `steps` more steps, but only `loopSteps` before a jump back stops the run. Neither may be negative.
  void refuel(std::int64_t steps, std::int64_t loopSteps);
  /// Runs until the fuel is spent, or for just one instruction. If it throws library::RunError or
  /// library::InputPending, `next()` is the instruction that did.
  Exit execute(bool justOne);
  void skipInstruction() { ++next_; }
  /// While this is on, `execute` leaves moves and paint undone. Native code keeps the setting that it was made under.
  void stopBeforeRobot(bool stops) { stopsBeforeRobot_ = stops; }
  bool stopsBefore(const Instruction& instruction) const { return stopsBeforeRobot_ && movesOrPaints(instruction.op); }
  /// Call after Exit::Fault.
  Message explainFault() const;

  const Bytecode& bytecode() const { return bytecode_; }
  library::Runtime& runtime() { return runtime_; }
  const library::Runtime& runtime() const { return runtime_; }
  /// The Robot has instructions of its own, so the processor keeps its field at hand.
  Field& field() const { return field_; }
  bool isTest() const { return isTest_; }

  const Instruction* next() const { return next_; }
  const Instruction* lastJump() const { return lastJump_; }
  /// The Call instruction of each active call, outermost first.
  std::span<const Instruction* const> calls() const { return {calls_.get(), depth_}; }
  /// All frames; the globals come first.
  const std::vector<Slot>& stack() const { return stack_; }
  /// Where the frame of the running call starts.
  std::size_t base() const { return base_; }
  const Slot& registerAt(std::int32_t index) const { return stack_[base_ + index]; }
  const CellStack<Text>& texts() const { return texts_; }
  const CellStack<Table>& tables() const { return tables_; }

 private:
  friend class native::Runner;

  /// The instructions that are too rare or too long for the dispatch loop. Moves on to the next, or gives false for a
  /// fault.
  bool executeRare(const Instruction& instruction);
  void makeRoomForFrameAt(std::size_t base);
  bool fillTable(Table& table, const TableLiteral& literal);
  void appendNumber(const Instruction& instruction);
  void read(const Instruction& instruction);
  void readArgument(Slot& argument, const VariableInfo& variable);
  void writeResult(Slot result, const VariableInfo& variable);
  std::optional<std::int32_t> optionalInt(std::int32_t index) const;

  const Bytecode& bytecode_;
  library::Runtime runtime_;
  Field& field_;
  const Builtin* builtins_ = builtins().data();
  bool isTest_;
  bool stopsBeforeRobot_ = false;
  bool hasPrompted_ = false;          ///< For the argument that is being waited for.
  std::size_t argumentPosition_ = 0;  ///< The elements of a table argument that have been read.
  const Instruction* next_;
  const Instruction* lastJump_ = nullptr;
  std::vector<Slot> stack_;
  const Slot* stackLimit_ = nullptr;  ///< Any frame that starts below this fits the stack.
  std::size_t base_ = 0;
  /// Only a jump back stops as soon as the meter's fuel is negative; all else, below this.
  std::int64_t leastFuel_ = 0;
  std::unique_ptr<const Instruction*[]> calls_;
  const Instruction* const* callsEnd_;
  std::size_t depth_ = 0;
  CellStack<Text> texts_;
  CellStack<Table> tables_;
};

}  // namespace kletka::vm
