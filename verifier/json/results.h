#pragma once

#include <cstddef>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/authoring/audit.h"
#include "verifier/task/task.h"
#include "verifier/verdict/view.h"
#include "world/field.h"

namespace kletka {
class ExecutorStates;
class FactWriter;
struct Outcome;
}  // namespace kletka

// The JSON of `run`, `check` and `verify`, for the command line and the page alike. Keys may be added, never changed.
namespace kletka::json {

using Value = nlohmann::ordered_json;

/// A failure lists this many of its extra cells and of its missed ones; it gives their full numbers too.
inline constexpr std::size_t kMaxListedCells = 1000;

/// On one line, without a line end. Bytes that are not UTF-8 become U+FFFD.
std::string toLine(const Value& value);

/// The language of the sentences in a result.
using Languages = std::optional<Language>;
/// Each sentence is `{ru, en}`, so that the page can change its language without asking again.
inline constexpr Languages kBothLanguages = std::nullopt;

Value textOf(const Message& message, Languages languages);

/// `{line, column, length, code, message, hint}`, and `file` if it names one.
Value describe(const Diagnostic& diagnostic, Languages languages);
Value describe(const std::vector<Diagnostic>& diagnostics, Languages languages);

/// `{status, errors, repairs}`, and `warnings` if there are any.
Value describeCheck(const Compilation& compilation, Languages languages);

/// "ok", "crash", "runtime_error", "endless" or "limit".
std::string_view statusOf(const Outcome& outcome);

/// `{kind, unknowns, line, extra, missing, ...}`, or null.
Value describeFailure(const Task& task, const std::optional<Failure>& failure, Languages languages);

/// `{verdict, points, fields_checked, failure, errors, repairs, ...}`
Value describeVerdict(const Task& task, const Compilation& compilation, const Verdict& verdict, Languages languages);

/// The brief part of a view: `{tone, title, remarks, failures}`.
Value describeInBrief(const Task& task, const VerdictView& view, Languages languages);

/// What `run` has to report.
struct RunResult {
  const Compilation& compilation;
  const Field& field;                ///< As the run left it.
  const Outcome* outcome = nullptr;  ///< Null if the program did not compile.
  std::string_view output{};
  bool tested = false;                     ///< With --test there is a `mark`.
  const ExecutorStates* states = nullptr;  ///< Each adds the keys that it reports.
};

// Whole lines, for callers that do not include the JSON library.

/// A JSON string, with its quotes.
std::string quoted(std::string_view text);

using TextSink = std::function<void(std::string_view)>;
/// A `sink` takes the beginning of a long line, piece by piece, and then only the rest is returned.
std::string runLine(const RunResult& result, Language language, const TextSink& sink = {});
/// The keys of `run` that tell how the program fared, and then those that `report` writes.
std::string factsLine(const Compilation& compilation, const Outcome* outcome, std::string_view output,
                      Language language, const std::function<void(FactWriter&)>& report);
/// `describeCheck` with the key `file`.
std::string checkLine(std::string_view file, const Compilation& compilation, Language language);
std::string verdictLine(const Task& task, const Compilation& compilation, const Verdict& verdict, Language language);

/// `{name, title, text, endless, partial, unknowns, values}`; the values are the example's unless a field is given.
std::string taskLine(const Task& task, const std::optional<FieldId>& field = std::nullopt);

/// `{name, status, checks: [{check, status, line, code, message, hint}]}`
std::string auditLine(const Task& task, const std::vector<authoring::Finding>& findings, Language language);

}  // namespace kletka::json
