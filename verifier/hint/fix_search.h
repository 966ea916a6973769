#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "verifier/hint/fix.h"
#include "verifier/verdict/verify.h"

namespace kletka::hint {

/// The work that one search may do. A unit is about a microsecond of a release build, but is counted and never timed,
/// so a hint is the same on every machine.
inline constexpr std::int64_t kFullBudget = 1'600'000;

struct FixOptions {
  CompileOptions compile{};  ///< Those of the answer, from `answerOptions`.
  /// Right answers to the same task, besides the task's own solution. Only the nearest few are used.
  std::vector<std::string> references{};
  std::int64_t budget = kFullBudget;
};

/// Looks for the least change that makes a wrong answer right (docs/hints.md). It works in slices, and the result does
/// not depend on their sizes. To cancel it, drop it.
class FixSearch {
 public:
  /// `verdict` is that of `answer`, which may be right or may have errors. The search keeps copies of what it needs.
  FixSearch(const Verifier& verifier, const Compilation& answer, const Verdict& verdict, FixOptions options);
  FixSearch(FixSearch&& other) noexcept;
  FixSearch& operator=(FixSearch&& other) noexcept;
  ~FixSearch();

  /// Does about `work` more of the budget; a proof that has begun is finished. True once the search is over.
  bool advance(std::int64_t work);
  std::int64_t spent() const;
  /// Once the search is over: nothing if no small fix was found, or none is needed.
  const std::optional<Fix>& fix() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// A whole search at once.
std::optional<Fix> findFix(const Verifier& verifier, const Compilation& answer, const Verdict& verdict,
                           FixOptions options);

}  // namespace kletka::hint
