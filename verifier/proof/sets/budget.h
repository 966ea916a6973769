#pragma once

#include <cstddef>
#include <cstdint>

#include "base/diagnostic.h"
#include "verifier/proof/messages.h"

namespace kletka::proof {

/// Thrown to end the attempt. Nothing computed so far may be used afterwards.
struct Abandoned {
  Diagnostic reason;
};

/// Counts operations, each about as dear as handling one constraint. What is stored costs extra, so it bounds memory
/// too.
class Budget {
 public:
  explicit Budget(std::int64_t operations) : left_(operations) {}

  template <typename Count>
  void spend(Count operations) {
    left_ -= static_cast<std::int64_t>(operations);
    if (left_ < 0) throw Abandoned{{msg::kProofBudget}};
  }

  /// Pays for `count` expressions that may be kept to the end: an operation for every few bytes.
  void store(std::size_t count) { spend(32 * count); }

  std::int64_t left() const { return left_; }

 private:
  std::int64_t left_;
};

}  // namespace kletka::proof
