#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "interpreter/vm/bytecode.h"

namespace kletka::vm {

struct BlindCounters {
  const LoopInfo* loop = nullptr;
  std::size_t base = 0;
  /// The variable of each, by its place in the stack.
  std::map<std::size_t, int> variables;
  std::int64_t instructionsRead = 0;
};

/// The цел variables that a loop, with all it calls, uses in no other way than `к := к + constant`. Nothing that the
/// loop does can depend on them, short of an overflow. `base` is where the loop's frame starts.
BlindCounters findBlindCounters(const Bytecode& bytecode, const LoopInfo& loop, std::size_t base);

}  // namespace kletka::vm
