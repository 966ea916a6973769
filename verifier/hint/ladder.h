#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "verifier/hint/fix.h"
#include "verifier/verdict/view.h"

// A hint in steps, so that the pupil still does the thinking. Front ends show one more rung at each request.
namespace kletka::hint {

enum class RungKind : std::uint8_t { What, Where, Why, Change };

/// As in JSON: "what", "where", "why", "change".
std::string_view codeOf(RungKind kind);

struct Rung {
  RungKind kind = RungKind::What;
  Message title;
  /// Each is shown with its hint, and its line is marked if it has one.
  std::vector<Diagnostic> remarks{};
  std::optional<ShownFailure> field{};  ///< Of the first rung: the run to draw.
  std::vector<DiffLine> diff{};         ///< Of the last.
};

/// Needs no search, so it can be shown while one goes on. `view` is from `readableViewOf`.
Rung firstRung(const Compilation& compilation, const Verdict& verdict, const VerdictView& view);

/// All four rungs. Without a fix the second says so and is the last, and a right program has only the first.
std::vector<Rung> ladderOf(const Compilation& compilation, const Verdict& verdict, const VerdictView& view,
                           const std::optional<Fix>& fix);

/// «Строка 4. «если» проверяет условие один раз…»
Message sentenceWithPlace(const Correction& correction);

}  // namespace kletka::hint
