#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "interpreter/vm/bytecode.h"

namespace kletka::vm {

/// A цел that a loop, with all it calls, only adds constants to, and perhaps compares.
struct Counter {
  /// A constant, or a variable that the loop does not change.
  struct Bound {
    std::optional<std::size_t> slot{};
    std::int32_t constant = 0;
  };

  int variable = -1;
  bool rises = false;
  bool falls = false;
  /// What it is compared with. If there is any, it only rises or only falls.
  std::vector<Bound> bounds{};
};

struct LoopCounters {
  const LoopInfo* loop = nullptr;
  std::size_t base = 0;
  std::map<std::size_t, Counter> bySlot;
  std::int64_t instructionsRead = 0;
};

/// Once a counter has left its bounds behind, nothing that the loop does can depend on it, short of an overflow.
/// `base` is where the loop's frame starts.
LoopCounters findCounters(const Bytecode& bytecode, const LoopInfo& loop, std::size_t base);

}  // namespace kletka::vm
