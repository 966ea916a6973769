#include "interpreter/vm/bytecode.h"

#include <algorithm>
#include <iterator>

namespace kletka::vm {
namespace opcode_table {

using enum OperandKind;

constexpr OpInfo kRows[] = {
#define OPCODE(name, ...) {#name, {__VA_ARGS__}},
#include "interpreter/vm/opcodes.def"
#undef OPCODE
};

}  // namespace opcode_table

const OpInfo& infoOf(Op op) { return opcode_table::kRows[static_cast<std::size_t>(op)]; }

const AlgorithmInfo* Bytecode::algorithmOf(const Instruction* instruction) const {
  const auto after =
      std::upper_bound(algorithms.begin(), algorithms.end(), indexOf(instruction),
                       [](int index, const AlgorithmInfo& algorithm) { return index < algorithm.begin; });
  return after == algorithms.begin() ? nullptr : &*std::prev(after);
}

}  // namespace kletka::vm
