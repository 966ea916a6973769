#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "verifier/hint/fix_search.h"

namespace kletka::test {

/// Statements separated by `;` as a whole program, one to a line and indented. The first is on line 4.
std::string laidOut(std::string_view statements);

/// A library task whose solution is kept from the search.
Task withoutSolution(std::string_view name);

/// One answer, compiled and verified.
struct Hinting {
  Hinting(const Task& task, const std::string& text);

  /// Fails the test if the fix is not right by a verdict of its own.
  std::optional<hint::Fix> fix(hint::FixOptions given = {}) const;

  Verifier verifier;
  CompileOptions options;
  Compilation answer;
  Verdict verdict;
};

/// "hint-if-for-loop 4, hint-missing-step after 7", or "none".
std::string causesOf(const std::optional<hint::Fix>& fix);

// The three loops of `wall-gap`.
inline const std::string kUnderWall = "нц пока сверху стена; закрасить; вправо; кц;";
inline const std::string kOverGap = "нц пока сверху свободно; вправо; кц;";

}  // namespace kletka::test
