#include "verifier/verdict/verdict.h"

#include <cstddef>

#include "verifier/task/task.h"

namespace kletka {

std::string_view codeOf(VerdictKind kind) {
  constexpr std::string_view kCodes[] = {"proved", "passed", "failed", "undecided", "compile_error"};
  return kCodes[static_cast<std::size_t>(kind)];
}

std::string_view codeOf(FailureKind kind) {
  constexpr std::string_view kCodes[] = {"crash",        "runtime_error", "endless",     "wrong_finish", "wrong_paint",
                                         "wrong_output", "broken_rule",   "wrong_lines", "missed_goal"};
  return kCodes[static_cast<std::size_t>(kind)];
}

bool Failure::isGrave() const {
  if (kind == FailureKind::BrokenRule) return false;
  return kind != FailureKind::WrongPaint || extraCount > kForgivenCells || missingCount > kForgivenCells;
}

const Failure* Verdict::decisiveFailure() const {
  if (graveFailure) return &*graveFailure;
  return failure ? &*failure : nullptr;
}

}  // namespace kletka
