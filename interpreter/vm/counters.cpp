#include "interpreter/vm/counters.h"

#include <set>
#include <vector>

namespace kletka::vm {
namespace {

class CounterSearch {
 public:
  CounterSearch(const Bytecode& bytecode, std::size_t base) : bytecode_(bytecode), base_(base) {}

  BlindCounters inLoop(const LoopInfo& loop) {
    found_.loop = &loop;
    found_.base = base_;
    scan(loop.begin, loop.end, true);
    while (!unscanned_.empty()) {
      const AlgorithmInfo& callee = bytecode_.algorithms[unscanned_.back()];
      unscanned_.pop_back();
      scan(callee.begin, callee.end, false);
    }
    for (const std::size_t slot : used_) found_.variables.erase(slot);
    // A reference that was made before the loop may lead to any global.
    if (readsReferences_) found_.variables.erase(found_.variables.begin(), found_.variables.lower_bound(base_));
    return found_;
  }

 private:
  /// Only the loop's own instructions can name the registers of its frame.
  void scan(int begin, int end, bool isOwnFrame) {
    found_.instructionsRead += end - begin;
    for (int index = begin; index < end; ++index) {
      const Instruction& instruction = bytecode_.code[index];
      const int variable = bytecode_.origins[index].subject;
      if (instruction.op == Op::AddToGlobal) {
        found_.variables[instruction.a] = variable;
      } else if (instruction.op == Op::AddK && variable >= 0) {
        if (isOwnFrame) found_.variables[base_ + instruction.a] = variable;
      } else if (instruction.op != Op::Check) {
        noteUses(instruction, isOwnFrame);
      }
    }
  }

  void noteUses(const Instruction& instruction, bool isOwnFrame) {
    readsReferences_ = readsReferences_ || instruction.op == Op::GetReferred;
    if (instruction.op == Op::Call && called_.insert(instruction.b).second) unscanned_.push_back(instruction.b);
    const auto& kinds = infoOf(instruction.op).operands;
    for (std::size_t position = 0; position < kinds.size(); ++position) {
      const std::int32_t operand = instruction.operands()[position];
      const bool isRegister = kinds[position] == OperandKind::Register ||
                              (kinds[position] == OperandKind::OptionalRegister && operand != kNoRegister);
      if (kinds[position] == OperandKind::Global) used_.insert(operand);
      if (isRegister && isOwnFrame) used_.insert(base_ + operand);
    }
  }

  const Bytecode& bytecode_;
  std::size_t base_;
  BlindCounters found_;
  std::set<std::size_t> used_;
  std::set<int> called_;
  std::vector<int> unscanned_;
  bool readsReferences_ = false;
};

}  // namespace

BlindCounters findBlindCounters(const Bytecode& bytecode, const LoopInfo& loop, std::size_t base) {
  return CounterSearch(bytecode, base).inLoop(loop);
}

}  // namespace kletka::vm
