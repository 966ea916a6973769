#pragma once

#include <cstddef>
#include <vector>

#include "interpreter/semantics/checked_program.h"

namespace kletka::vm {

/// What the whole program does with its variables: the facts that let the generator leave out checks and copies.
class Usage {
 public:
  explicit Usage(const checked::Program& program);

  /// Whether a call can change the variable or take its value away: it is a global, a `рез` or `аргрез` parameter, or
  /// is somewhere passed as one.
  bool isShared(checked::VariableId variable) const { return isShared_[variable]; }

  /// Whether running it may change a string or a table that its caller can see.
  bool changesShared(checked::AlgorithmId algorithm) const { return changesShared_[algorithm]; }
  bool changesShared(const checked::Expression& expression) const;

 private:
  std::vector<bool> isShared_;
  std::vector<bool> changesShared_;
};

Mode modeOfArgument(const checked::Program& program, const checked::Call& call, std::size_t index);

}  // namespace kletka::vm
