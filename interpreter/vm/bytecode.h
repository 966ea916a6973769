#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/library/builtins.h"
#include "interpreter/library/slot.h"
#include "interpreter/library/text.h"
#include "interpreter/type.h"

namespace kletka::vm {

enum class Op : std::uint8_t {
#define OPCODE(name, ...) name,
#include "interpreter/vm/opcodes.def"
#undef OPCODE
};

/// The jumps on a comparison of цел, лог, сим or файл values.
constexpr bool comparesRegisters(Op op) { return op >= Op::JumpIfEqual && op <= Op::JumpIfLessOrEqual; }
constexpr bool comparesWithConstant(Op op) { return op >= Op::JumpIfEqualK && op <= Op::JumpIfGreaterOrEqualK; }

enum class OperandKind : std::uint8_t {
  None,
  Register,          ///< A slot of the running call's frame.
  OptionalRegister,  ///< The same, or kNoRegister.
  Global,            ///< A slot of the first frame.
  Cell,              ///< One of the strings or tables that the running call owns.
  Integer,
  Target,  ///< An instruction, counted from this one.
  Cost,    ///< Steps.
  RealConstant,
  TextConstant,
  TableConstant,
  Variable,
  Algorithm,
  Builtin,
  Side,
  Rule,
  Type,
};

inline constexpr std::int32_t kNoRegister = -1;

struct OpInfo {
  std::string_view name;
  std::array<OperandKind, 4> operands;
};

const OpInfo& infoOf(Op op);

struct Instruction {
  Op op = Op::End;
  bool startsStatement = false;
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
  std::int32_t d = 0;

  std::array<std::int32_t, 4> operands() const { return {a, b, c, d}; }
};

/// For any n from 0 to 2^31 - 1 and a divisor above 1, n / divisor is n * reciprocalOf(divisor) >> shiftFor(divisor).
constexpr int shiftFor(std::int32_t divisor) { return 63 - __builtin_clz(static_cast<std::uint32_t>(divisor) - 1); }
constexpr std::uint32_t reciprocalOf(std::int32_t divisor) {
  return static_cast<std::uint32_t>((std::uint64_t{1} << shiftFor(divisor)) / static_cast<std::uint32_t>(divisor) + 1);
}

struct SourcePlace {
  Span span;
  int file = 0;
};

/// Where an instruction came from. It is read only to explain, never to run.
struct Origin {
  SourcePlace place;
  /// For an instruction that reads or checks a variable, that variable; for a jump back, its loop; otherwise -1.
  int subject = -1;
  /// The subject is the файл that a `ввод` or `вывод` begins with.
  bool selectsStream = false;
  /// The subject is a global, read for a comparison of nothing but variables and constants.
  bool onlyCompares = false;
};

/// Where a variable lives. A лит or a table is always a pointer, so only scalar parameters are references.
struct Home {
  enum class Kind : std::uint8_t { Register, Global, Reference };

  Kind kind = Kind::Register;
  std::int32_t slot = 0;
};

struct VariableInfo {
  std::string name;
  Type type = Type::Void;
  int dimensions = 0;
  Home home{};
  int declaredAt = 0;  ///< For a local, the first instruction at which its register is its own.
  int resultOf = -1;   ///< For `знач`, the algorithm.
  bool ofTeacher = false;
};

struct AlgorithmInfo {
  std::string name;
  int begin = 0;  ///< Its instructions are those from `begin` up to `end`.
  int end = 0;
  std::vector<int> variables{};
  bool ofTeacher = false;
};

struct LoopInfo {
  SourcePlace place;
  int begin = 0;  ///< One pass runs the instructions from `begin` up to `end`, and the algorithms that they call.
  int end = 0;
  int variableSlots = 0;  ///< The registers of the frame that hold variables.
  int liveSlots = 0;      ///< With those that loops count in: all that matters between passes.
};

struct TableLiteral {
  struct Element {
    std::array<std::uint32_t, kMaxDimensions> offsets{};  ///< From the lower bounds.
    library::Slot value;                                  ///< For a лит, the number of a constant.
  };

  std::array<std::uint32_t, kMaxDimensions> extents{};
  std::vector<Element> elements;
};

/// A compiled program. The code starts with the introductions and the call of the main algorithm, whose frame holds the
/// globals; the algorithms follow in order.
struct Bytecode {
  std::vector<Instruction> code;
  std::vector<Origin> origins;  ///< One for each instruction.
  std::vector<double> reals;
  std::vector<library::Text> texts;
  std::vector<TableLiteral> tables;

  std::vector<std::string> files;
  std::vector<VariableInfo> variables;
  std::vector<AlgorithmInfo> algorithms;
  std::vector<LoopInfo> loops;
  /// The start-up code's call of the main algorithm, and that algorithm's check that it has a result; or -1.
  int mainCall = -1;
  int mainResultCheck = -1;
  int largestFrame = 0;
  std::vector<Executor> executors;  ///< Those that the program imports or calls, each once.
  bool countsVisits = false;        ///< The program uses the bug, which goes by every move made before.

  int indexOf(const Instruction* instruction) const { return static_cast<int>(instruction - code.data()); }
  const Origin& originOf(const Instruction* instruction) const { return origins[indexOf(instruction)]; }
  /// Null for the code before the first algorithm.
  const AlgorithmInfo* algorithmOf(const Instruction* instruction) const;
};

}  // namespace kletka::vm
