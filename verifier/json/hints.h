#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verifier/hint/fix.h"
#include "verifier/hint/ladder.h"
#include "verifier/json/results.h"

// The JSON of `hint`, for the command line and the page alike. Keys may be added, never changed.
namespace kletka::json {

/// `[{kind, line, text}]`, where `kind` is "same", "removed" or "added".
Value describeDiff(const std::vector<hint::DiffLine>& diff);

/// `{fixed, proved, edits: [{line, after, code, message, lesson}], diff}`; null and empty without a fix.
Value describeFix(const std::optional<hint::Fix>& fix, Languages languages);

/// `{rung, title, remarks, field, diff}`. A `field` is null or `{values, caption, failure}`.
Value describeRung(const Task& task, const hint::Rung& rung, Languages languages);

/// `describeFix` with `verdict`, `points` and `ladder`.
Value describeHint(const Task& task, const Verdict& verdict, const std::optional<hint::Fix>& fix,
                   const std::vector<hint::Rung>& ladder, Languages languages);

std::string hintLine(const Task& task, const Verdict& verdict, const std::optional<hint::Fix>& fix,
                     const std::vector<hint::Rung>& ladder, Language language);

}  // namespace kletka::json
