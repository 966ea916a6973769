#pragma once

#include <map>
#include <vector>

#include "interpreter/vm/bytecode.h"
#include "interpreter/vm/native/register_cache.h"

namespace kletka::vm::native {

/// What is in hardware registers at the places that code jumps back to, calls or returns to.
struct RegisterPlan {
  struct Loop {
    int end = 0;    ///< Past its last jump back.
    Holdings held;  ///< The variables and counters that it uses most, apart from in the loops within it.
  };

  struct Algorithm {
    Holdings onEntry;   ///< Its first parameters.
    Holdings onReturn;  ///< Its result.
  };

  explicit RegisterPlan(const Bytecode& bytecode);

  std::map<int, Loop> loops;  ///< By first instruction. Loops that begin together count as one.
  std::vector<Algorithm> algorithms;
};

}  // namespace kletka::vm::native
