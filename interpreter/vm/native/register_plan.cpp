#include "interpreter/vm/native/register_plan.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

namespace kletka::vm::native {
namespace {

/// The other registers are for intermediate results.
constexpr std::size_t kMostReserved = Bank::kSize - 2;
constexpr std::size_t kMostArguments = 4;

bool takesReals(Op op) {
  return (op >= Op::AddReal && op <= Op::DivideReal) || (op >= Op::JumpIfEqualReal && op <= Op::JumpIfLessOrEqualReal);
}

/// Weighs the slots below `liveSlots`; those above are intermediate results, which do not outlast a pass.
class SlotUses {
 public:
  explicit SlotUses(int liveSlots) : liveSlots_(liveSlots) {}

  void add(const Instruction& instruction) {
    const auto operands = instruction.operands();
    for (std::size_t index = 0; index < operands.size(); ++index) {
      if (infoOf(instruction.op).operands[index] != OperandKind::Register || operands[index] >= liveSlots_) continue;
      // The first is mostly a result, which the next pass would wait for if it went through memory.
      weights_[operands[index]] += index == 0 ? 2 : 1;
      if (takesReals(instruction.op)) reals_.insert(operands[index]);
    }
  }

  Holdings heaviest() const {
    std::vector<std::pair<int, std::int32_t>> ranked;
    ranked.reserve(weights_.size());
    for (const auto& [slot, weight] : weights_) ranked.emplace_back(-weight, slot);
    std::sort(ranked.begin(), ranked.end());
    Holdings held;
    for (const auto& [weight, slot] : ranked) {
      Bank& bank = reals_.contains(slot) ? held.reals : held.words;
      if (const std::size_t place = bank.find(Bank::kEmpty); place < kMostReserved) bank.slots[place] = slot;
    }
    return held;
  }

 private:
  int liveSlots_;
  std::map<std::int32_t, int> weights_;
  std::set<std::int32_t> reals_;
};

RegisterPlan::Algorithm planAlgorithm(const Bytecode& bytecode, const AlgorithmInfo& algorithm) {
  RegisterPlan::Algorithm plan;
  std::size_t arguments = 0;
  for (const int id : algorithm.variables) {
    const VariableInfo& variable = bytecode.variables[id];
    if (variable.resultOf >= 0) {
      // In a register that no argument takes.
      plan.onReturn.words.slots[kMostArguments] = variable.home.slot;
    } else if (variable.declaredAt == 0 && arguments < kMostArguments) {
      plan.onEntry.words.slots[arguments++] = variable.home.slot;
    }
  }
  return plan;
}

}  // namespace

RegisterPlan::RegisterPlan(const Bytecode& bytecode) {
  std::map<int, int> liveSlots;
  for (const Instruction& jump : bytecode.code) {
    if (infoOf(jump.op).operands[2] != OperandKind::Target || jump.op == Op::Call || jump.c > 0) continue;
    const int index = bytecode.indexOf(&jump);
    loops[index + jump.c].end = index + 1;
    liveSlots.emplace(index + jump.c, bytecode.loops[bytecode.originOf(&jump).subject].liveSlots);
  }
  for (auto& [begin, loop] : loops) {
    SlotUses uses(liveSlots[begin]);
    for (int index = begin; index < loop.end;) {
      const auto inner = index == begin ? loops.end() : loops.find(index);
      if (inner == loops.end()) {
        uses.add(bytecode.code[index++]);
      } else {
        index = inner->second.end;
      }
    }
    loop.held = uses.heaviest();
  }
  algorithms.reserve(bytecode.algorithms.size());
  for (const AlgorithmInfo& algorithm : bytecode.algorithms) algorithms.push_back(planAlgorithm(bytecode, algorithm));
}

}  // namespace kletka::vm::native
