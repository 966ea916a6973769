#include "interpreter/vm/counters.h"

#include <algorithm>
#include <set>
#include <utility>

namespace kletka::vm {
namespace {

class CounterSearch {
 public:
  CounterSearch(const Bytecode& bytecode, std::size_t base) : bytecode_(bytecode), base_(base) {}

  LoopCounters inLoop(const LoopInfo& loop) {
    LoopCounters found{&loop, base_, {}};
    variablesEnd_ = base_ + loop.variableSlots;
    scan(loop.begin, loop.end, true);
    while (!unscanned_.empty()) {
      const AlgorithmInfo& callee = bytecode_.algorithms[unscanned_.back()];
      unscanned_.pop_back();
      scan(callee.begin, callee.end, false);
    }
    for (auto& [slot, counter] : added_) {
      counter.bounds = std::move(bounds_[slot]);
      if (isCounter(slot, counter)) found.bySlot[slot] = counter;
    }
    found.instructionsRead = instructionsRead_;
    return found;
  }

 private:
  // A reference that was made before the loop may lead to any global.
  bool isCounter(std::size_t slot, const Counter& counter) const {
    if (used_.contains(slot) || (readsReferences_ && slot < base_)) return false;
    if (counter.bounds.empty()) return true;
    if (counter.rises == counter.falls || (writesReferences_ && slot < base_)) return false;
    return std::all_of(counter.bounds.begin(), counter.bounds.end(),
                       [this](const Counter::Bound& bound) { return !bound.slot || isStill(*bound.slot); });
  }

  bool isStill(std::size_t slot) const {
    return !used_.contains(slot) && !added_.contains(slot) && !(writesReferences_ && slot < base_);
  }

  /// Only the loop's own instructions can name the registers of its frame.
  void scan(int begin, int end, bool isOwnFrame) {
    instructionsRead_ += end - begin;
    isOwnFrame_ = isOwnFrame;
    copies_.clear();
    for (int index = begin; index < end; ++index) {
      const Instruction& instruction = bytecode_.code[index];
      const Origin& origin = bytecode_.origins[index];
      if (instruction.op == Op::AddToGlobal) {
        noteAddition(instruction.a, origin.subject, instruction.b);
      } else if (instruction.op == Op::AddK && origin.subject >= 0) {
        if (isOwnFrame) noteAddition(base_ + instruction.a, origin.subject, instruction.c);
      } else if (instruction.op == Op::GetGlobal && origin.onlyCompares) {
        copies_[instruction.a] = instruction.b;
      } else if (comparesWithConstant(instruction.op) || comparesRegisters(instruction.op)) {
        noteComparison(instruction);
      } else if (instruction.op != Op::Check) {
        noteUses(instruction);
      }
    }
  }

  void noteAddition(std::size_t slot, int variable, std::int32_t change) {
    Counter& counter = added_[slot];
    counter.variable = variable;
    counter.rises = counter.rises || change > 0;
    counter.falls = counter.falls || change < 0;
  }

  /// The slot of the global, or of the loop's own variable, whose value is in the register.
  std::optional<std::size_t> variableIn(std::int32_t reg) const {
    if (const auto copy = copies_.find(reg); copy != copies_.end()) return copy->second;
    if (isOwnFrame_ && base_ + reg < variablesEnd_) return base_ + reg;
    return std::nullopt;
  }

  void noteComparison(const Instruction& instruction) {
    const std::optional<std::size_t> left = variableIn(instruction.a);
    if (comparesWithConstant(instruction.op)) {
      if (left) bounds_[*left].push_back({.constant = instruction.b});
      return;
    }
    const std::optional<std::size_t> right = variableIn(instruction.b);
    if (left && right) {
      bounds_[*left].push_back({right});
      bounds_[*right].push_back({left});
    } else if (left) {
      used_.insert(*left);
    } else if (right) {
      used_.insert(*right);
    }
  }

  void noteUses(const Instruction& instruction) {
    readsReferences_ = readsReferences_ || instruction.op == Op::GetReferred;
    writesReferences_ = writesReferences_ || instruction.op == Op::SetReferred || instruction.op == Op::UnsetReferred;
    if (instruction.op == Op::Call && called_.insert(instruction.b).second) unscanned_.push_back(instruction.b);
    copies_.clear();
    const auto& kinds = infoOf(instruction.op).operands;
    for (std::size_t position = 0; position < kinds.size(); ++position) {
      const std::int32_t operand = instruction.operands()[position];
      const bool isRegister = kinds[position] == OperandKind::Register ||
                              (kinds[position] == OperandKind::OptionalRegister && operand != kNoRegister);
      if (kinds[position] == OperandKind::Global) used_.insert(operand);
      if (isRegister && isOwnFrame_) used_.insert(base_ + operand);
    }
  }

  const Bytecode& bytecode_;
  std::size_t base_;
  std::size_t variablesEnd_ = 0;
  std::int64_t instructionsRead_ = 0;
  std::map<std::size_t, Counter> added_;
  std::map<std::size_t, std::vector<Counter::Bound>> bounds_;
  std::set<std::size_t> used_;  ///< In any other way than these two.
  std::set<int> called_;
  std::vector<int> unscanned_;
  bool readsReferences_ = false;
  bool writesReferences_ = false;

  bool isOwnFrame_ = false;
  std::map<std::int32_t, std::size_t> copies_;  ///< The registers that hold globals for the comparison at hand.
};

}  // namespace

LoopCounters findCounters(const Bytecode& bytecode, const LoopInfo& loop, std::size_t base) {
  return CounterSearch(bytecode, base).inLoop(loop);
}

}  // namespace kletka::vm
