#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/proof/messages.h"

namespace kletka::chain {

/// Thrown where the proof cannot go on.
struct GiveUp {
  Diagnostic reason;
};

/// The work that one proof may do. A unit is about one traced instruction, or one number put in a table.
class Effort {
 public:
  static constexpr std::int64_t kLimit = 5'000'000;

  void spend(std::int64_t work) {
    spent_ += work;
    if (spent_ > kLimit) giveUp();
  }

  /// Notes a part of the program that may make new histories without end. The first one is blamed.
  void suspect(Diagnostic reason) {
    if (!suspect_) suspect_ = std::move(reason);
  }
  bool hasSuspect() const { return suspect_.has_value(); }

  [[noreturn]] void giveUp() const { throw GiveUp{suspect_.value_or(Diagnostic{msg::kProofBudget})}; }

 private:
  std::int64_t spent_ = 0;
  std::optional<Diagnostic> suspect_;
};

}  // namespace kletka::chain
