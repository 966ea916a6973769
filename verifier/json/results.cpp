#include "verifier/json/results.h"

#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>

#include "base/escape.h"
#include "interpreter/vm/outcome.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/verify.h"
#include "verifier/verdict/view.h"

namespace kletka::json {
namespace {

template <typename Number>
Value numberOrNull(const std::optional<Number>& number) {
  return number ? Value(*number) : Value();
}

Value positiveOrNull(int number) { return number > 0 ? Value(number) : Value(); }

Value describeCell(Cell cell) { return {{"x", cell.x}, {"y", cell.y}}; }

Value listCells(const std::vector<Rect>& rects) {
  Value list = Value::array();
  for (const Cell cell : verify::firstCells(rects, kMaxListedCells)) list.push_back({cell.x, cell.y});
  return list;
}

/// Written by hand: a field may have millions of painted cells, and a tree of them takes ten times their text.
std::string paintedText(const Field& field) {
  std::string text = "[";
  for (const Cell cell : field.painted().cells()) {
    text.append(text.size() > 1 ? ",[" : "[").append(std::to_string(cell.x)).append(",");
    text.append(std::to_string(cell.y)).append("]");
  }
  return text += ']';
}

std::string_view statusCode(const Outcome* outcome) {
  constexpr std::string_view kCodes[] = {"ok", "crash", "runtime_error", "endless", "limit"};
  return outcome ? kCodes[static_cast<std::size_t>(outcome->status)] : "compile_error";
}

}  // namespace

std::string toLine(const Value& value) {
  return escapeControlsInJson(value.dump(-1, ' ', false, Value::error_handler_t::replace));
}

Value describe(const Diagnostic& diagnostic, Language language) {
  Value value{{"line", diagnostic.span.line},
              {"column", diagnostic.span.column},
              {"length", diagnostic.span.length},
              {"code", diagnostic.message.code()},
              {"message", diagnostic.message.text(language)},
              {"hint", diagnostic.message.hint(language)}};
  if (!diagnostic.file.empty()) value["file"] = diagnostic.file;
  return value;
}

Value describe(const std::vector<Diagnostic>& diagnostics, Language language) {
  Value list = Value::array();
  for (const Diagnostic& diagnostic : diagnostics) list.push_back(describe(diagnostic, language));
  return list;
}

namespace {

void addWarnings(Value& value, const Compilation& compilation, Language language) {
  if (!compilation.warnings.empty()) value["warnings"] = describe(compilation.warnings, language);
}

}  // namespace

Value describeCheck(const Compilation& compilation, Language language) {
  Value value{{"status", compilation.ok() ? "ok" : "compile_error"},
              {"errors", describe(compilation.errors, language)},
              {"repairs", describe(compilation.repairs, language)}};
  addWarnings(value, compilation, language);
  return value;
}

Value describeFailure(const Task& task, const Failure& failure, Language language) {
  Value unknowns = Value::object();
  for (const task::Length& length : task.family->lengthsOf(failure.field)) unknowns[length.name] = length.value;
  const Diagnostic& explanation = failure.explanation;
  Value value{{"kind", codeOf(failure.kind)},
              {"unknowns", unknowns},
              {"line", positiveOrNull(explanation.span.line)},
              {"extra", listCells(failure.extra)},
              {"missing", listCells(failure.missing)},
              {"extra_count", failure.extraCount},
              {"missing_count", failure.missingCount},
              {"robot", describeCell(failure.robot)},
              {"code", explanation.message.code()},
              {"message", explanation.message.text(language)},
              {"hint", explanation.message.hint(language)}};
  if (!explanation.file.empty()) value["file"] = explanation.file;
  if (failure.seed) value["seed"] = *failure.seed;
  return value;
}

Value describeVerdict(const Task& task, const Compilation& compilation, const Verdict& verdict, Language language) {
  const auto failureOrNull = [&](const std::optional<Failure>& failure) {
    return failure ? describeFailure(task, *failure, language) : Value();
  };
  std::vector<Diagnostic> errors = compilation.errors;
  if (const Failure* failure = verdict.decisiveFailure(); failure && failure->error) errors.push_back(*failure->error);
  Value value{{"verdict", codeOf(verdict.kind)},
              {"points", numberOrNull(verdict.points)},
              {"points_certain", verdict.pointsAreCertain},
              {"task", task.name},
              {"summary", summarize(task, compilation, verdict).text(language)},
              {"fields_checked", verdict.fieldsChecked},
              {"fields_left_out", verdict.leftOut ? verdict.leftOut->count : 0},
              {"failure", failureOrNull(verdict.failure)},
              {"failure_is_smallest", verdict.failureIsSmallest},
              {"grave_failure", failureOrNull(verdict.graveFailure)},
              {"reason", verdict.reason ? describe(*verdict.reason, language) : Value()},
              {"assumes_no_overflow", verdict.assumesNoOverflow},
              {"errors", describe(errors, language)},
              {"repairs", describe(compilation.repairs, language)}};
  addWarnings(value, compilation, language);
  return value;
}

std::string quoted(std::string_view text) { return toLine(text); }

std::string runLine(const RunResult& result, Language language) {
  const Outcome* outcome = result.outcome;
  Value value{{"status", statusCode(outcome)},
              {"output", result.output},
              {"errors", describe(result.compilation.errors, language)},
              {"repairs", describe(result.compilation.repairs, language)},
              {"robot", describeCell(result.field.robot())},
              {"moves", result.field.moves()}};
  if (outcome && outcome->error) value["errors"].push_back(describe(*outcome->error, language));
  addWarnings(value, result.compilation, language);
  if (result.tested) value["mark"] = outcome ? numberOrNull(outcome->mark) : Value();

  std::string line = toLine(value);
  line.pop_back();
  return line.append(",\"painted\":").append(paintedText(result.field)).append("}");
}

std::string checkLine(std::string_view file, const Compilation& compilation, Language language) {
  Value value{{"file", file}};
  value.update(describeCheck(compilation, language));
  return toLine(value);
}

std::string verdictLine(const Task& task, const Compilation& compilation, const Verdict& verdict, Language language) {
  return toLine(describeVerdict(task, compilation, verdict, language));
}

}  // namespace kletka::json
