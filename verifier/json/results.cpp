#include "verifier/json/results.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "base/escape.h"
#include "interpreter/executors/executor.h"
#include "interpreter/vm/outcome.h"
#include "verifier/exercise/exercise.h"
#include "verifier/task/family.h"
#include "verifier/verdict/rect_sets.h"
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

Value listLines(const std::vector<std::array<double, 4>>& lines) {
  Value list = Value::array();
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), kMaxListedCells); ++i) list.push_back(lines[i]);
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

using NumberBuffer = std::array<char, 24>;

/// The shortest text of a number that is a whole count of billionths, as a drawing's millions of coordinates are.
/// Empty for any other, and for one that needs an exponent or over 15 digits.
std::string_view billionthsText(double value, NumberBuffer& buffer) {
  const double size = std::abs(value);
  if (value == 0) return "0";
  if (!(size >= 1e-4 && size < 1e6)) return {};
  const auto count = static_cast<std::uint64_t>(std::llrint(size * 1e9));
  if (static_cast<double>(count) / 1e9 != size) return {};
  auto whole = static_cast<std::uint32_t>(count / 1'000'000'000);
  auto fraction = static_cast<std::uint32_t>(count % 1'000'000'000);
  std::size_t begin = buffer.size();
  std::size_t end = buffer.size();
  if (fraction != 0) {
    for (int place = 0; place < 9; ++place, fraction /= 10) buffer[--begin] = static_cast<char>('0' + fraction % 10);
    buffer[--begin] = '.';
    while (buffer[end - 1] == '0') --end;
  }
  do {
    buffer[--begin] = static_cast<char>('0' + whole % 10);
    whole /= 10;
  } while (whole != 0);
  if (value < 0) buffer[--begin] = '-';
  return {buffer.data() + begin, end - begin};
}

/// Appends keys to a record that has some already. With a `sink`, the text is handed on whenever it is long.
class FactText final : public FactWriter {
 public:
  FactText(std::string& text, TextSink sink) : text_(text), sink_(std::move(sink)) {}

  void key(std::string_view name) override {
    append(toLine(name) + ':');
    isFirst_ = true;
  }
  void number(double value) override {
    NumberBuffer buffer;
    const std::string_view text = billionthsText(value, buffer);
    if (text.empty()) return append(fmt::format("{}", value));
    append(text);
  }
  void text(std::string_view value) override {
    const auto isPlain = [](char c) { return c >= '#' && c <= 'z' && c != '\\'; };
    if (!std::all_of(value.begin(), value.end(), isPlain)) return append(toLine(value));
    append("\"");
    text_.append(value) += '"';
  }
  void beginList() override { open("[", ']'); }
  void beginRecord() override { open("{", '}'); }
  void end() override {
    text_ += closers_.back();
    closers_.pop_back();
    isFirst_ = false;
  }

 private:
  void append(std::string_view piece) {
    constexpr std::size_t kPieceBytes = 1U << 16U;
    if (sink_ && text_.size() > kPieceBytes) {
      sink_(text_);
      text_.clear();
    }
    if (!std::exchange(isFirst_, false)) text_ += ',';
    text_ += piece;
  }
  void open(std::string_view opener, char closer) {
    append(opener);
    closers_ += closer;
    isFirst_ = true;
  }

  std::string& text_;
  TextSink sink_;
  std::string closers_;
  bool isFirst_ = false;
};

template <typename Word>
Value worded(Languages languages, Word word) {
  if (languages) return word(*languages);
  return {{"ru", word(Language::Russian)}, {"en", word(Language::English)}};
}

void addMessage(Value& value, const Diagnostic& diagnostic, Languages languages) {
  const Message& message = diagnostic.message;
  value["code"] = message.code();
  value["message"] = textOf(message, languages);
  value["hint"] = worded(languages, [&](Language language) { return message.hint(language); });
  if (!diagnostic.file.empty()) value["file"] = diagnostic.file;
}

void addWarnings(Value& value, const Compilation& compilation, Languages languages) {
  if (!compilation.warnings.empty()) value["warnings"] = describe(compilation.warnings, languages);
}

}  // namespace

std::string toLine(const Value& value) {
  return escapeControlsInJson(value.dump(-1, ' ', false, Value::error_handler_t::replace));
}

Value textOf(const Message& message, Languages languages) {
  return worded(languages, [&](Language language) { return message.text(language); });
}

Value describe(const Diagnostic& diagnostic, Languages languages) {
  const Span& span = diagnostic.span;
  Value value{{"line", span.line}, {"column", span.column}, {"length", span.length}};
  addMessage(value, diagnostic, languages);
  return value;
}

Value describe(const std::vector<Diagnostic>& diagnostics, Languages languages) {
  Value list = Value::array();
  for (const Diagnostic& diagnostic : diagnostics) list.push_back(describe(diagnostic, languages));
  return list;
}

Value describeCheck(const Compilation& compilation, Languages languages) {
  Value value{{"status", compilation.ok() ? "ok" : "compile_error"},
              {"errors", describe(compilation.errors, languages)},
              {"repairs", describe(compilation.repairs, languages)}};
  addWarnings(value, compilation, languages);
  return value;
}

std::string_view statusOf(const Outcome& outcome) {
  constexpr std::string_view kCodes[] = {"ok", "crash", "runtime_error", "endless", "limit"};
  return kCodes[static_cast<std::size_t>(outcome.status)];
}

/// A chain's field has no unknowns to name it by.
void addWord(Value& value, const Task& task, const FieldId& field) {
  if (std::string word = task.family->wordFor(field); !word.empty()) value["word"] = std::move(word);
}

Value describeFailure(const Task& task, const std::optional<Failure>& failure, Languages languages) {
  if (!failure) return {};
  Value unknowns = Value::object();
  for (const task::Length& length : task.family->lengthsOf(failure->field)) unknowns[length.name] = length.value;
  Value value{{"kind", codeOf(failure->kind)},
              {"unknowns", unknowns},
              {"line", positiveOrNull(failure->explanation.span.line)},
              {"extra", listCells(failure->extra)},
              {"missing", listCells(failure->missing)},
              {"extra_count", failure->extraCount},
              {"missing_count", failure->missingCount},
              {"robot", describeCell(failure->robot)}};
  addMessage(value, failure->explanation, languages);
  addWord(value, task, failure->field);
  if (failure->kind == FailureKind::WrongLines) {
    value["extra_lines"] = listLines(failure->extraLines);
    value["missing_lines"] = listLines(failure->missingLines);
  }
  if (failure->seed) value["seed"] = *failure->seed;
  if (const std::optional<Transcript>& texts = failure->transcript) {
    value["transcript"] = {{"input", texts->input}, {"expected", texts->expected}, {"printed", texts->printed}};
  }
  return value;
}

Value describeVerdict(const Task& task, const Compilation& compilation, const Verdict& verdict, Languages languages) {
  std::vector<Diagnostic> errors = compilation.errors;
  if (const Failure* failure = verdict.decisiveFailure(); failure && failure->error) errors.push_back(*failure->error);
  Value value{{"verdict", codeOf(verdict.kind)},
              {"points", numberOrNull(verdict.points)},
              {"points_certain", verdict.pointsAreCertain},
              {"task", task.name},
              {"summary", textOf(summarize(task, compilation, verdict), languages)},
              {"fields_checked", verdict.fieldsChecked},
              {"fields_left_out", verdict.leftOut ? verdict.leftOut->count : 0},
              {"failure", describeFailure(task, verdict.failure, languages)},
              {"failure_is_smallest", verdict.failureIsSmallest},
              {"grave_failure", describeFailure(task, verdict.graveFailure, languages)},
              {"reason", verdict.reason ? describe(*verdict.reason, languages) : Value()},
              {"assumes_no_overflow", verdict.assumesNoOverflow},
              {"errors", describe(errors, languages)},
              {"repairs", describe(compilation.repairs, languages)}};
  if (!task.tests.empty()) value["failed_tests"] = verdict.failedTests;
  if (!task.rules.empty()) value["breaches"] = describe(verdict.breaches, languages);
  if (verdict.commands) {
    value["commands"] = verdict.commands->used;
    value["least_commands"] = numberOrNull(verdict.commands->least);
  }
  addWarnings(value, compilation, languages);
  return value;
}

Value describeInBrief(const Task& task, const VerdictView& view, Languages languages) {
  constexpr std::string_view kTones[] = {"good", "partial", "bad", "open"};
  Value failures = Value::array();
  for (const ShownFailure& shown : view.failures) {
    failures.push_back({{"values", task.family->valuesOf(shown.field)},
                        {"title", textOf(shown.title, languages)},
                        {"label", textOf(shown.label, languages)},
                        {"caption", shown.caption ? textOf(*shown.caption, languages) : Value()},
                        {"explanation", describe(shown.failure.explanation, languages)}});
  }
  return {{"tone", kTones[static_cast<std::size_t>(view.tone)]},
          {"title", textOf(view.title, languages)},
          {"remarks", describe(view.remarks, languages)},
          {"failures", failures}};
}

std::string quoted(std::string_view text) { return toLine(text); }

namespace {

Value describeRun(const Compilation& compilation, const Outcome* outcome, std::string_view output, Language language) {
  Value value{{"status", outcome ? statusOf(*outcome) : "compile_error"},
              {"output", output},
              {"errors", describe(compilation.errors, language)},
              {"repairs", describe(compilation.repairs, language)}};
  if (outcome && outcome->error) value["errors"].push_back(describe(*outcome->error, language));
  return value;
}

}  // namespace

std::string factsLine(const Compilation& compilation, const Outcome* outcome, std::string_view output,
                      Language language, const std::function<void(FactWriter&)>& report) {
  Value value = describeRun(compilation, outcome, output, language);
  addWarnings(value, compilation, language);
  std::string line = toLine(value);
  line.pop_back();
  FactText facts(line, {});
  report(facts);
  return line += '}';
}

std::string runLine(const RunResult& result, Language language, const TextSink& sink) {
  const Outcome* outcome = result.outcome;
  Value value = describeRun(result.compilation, outcome, result.output, language);
  value["robot"] = describeCell(result.field.robot());
  value["moves"] = result.field.moves();
  addWarnings(value, result.compilation, language);
  if (result.tested) value["mark"] = outcome ? numberOrNull(outcome->mark) : Value();

  std::string line = toLine(value);
  line.pop_back();
  line.append(",\"painted\":").append(paintedText(result.field));
  if (result.states != nullptr) {
    FactText facts(line, sink);
    for (const ExecutorStates::Entry& entry : result.states->all()) entry.state->report(facts);
  }
  line += '}';
  return line;
}

std::string checkLine(std::string_view file, const Compilation& compilation, Language language) {
  Value value{{"file", file}};
  value.update(describeCheck(compilation, language));
  return toLine(value);
}

std::string verdictLine(const Task& task, const Compilation& compilation, const Verdict& verdict, Language language) {
  return toLine(describeVerdict(task, compilation, verdict, language));
}

std::string taskLine(const Task& task, const std::optional<FieldId>& field) {
  std::vector<std::string> names;
  Value named = Value::object();
  for (const task::Length& length : task.family->lengthsOf(field ? *field : task.family->example())) {
    names.push_back(length.name);
    named[length.name] = length.value;
  }
  Value value{{"name", task.name},       {"title", task.title},
              {"text", task.text},       {"endless", task.family->overview().endless},
              {"partial", task.partial}, {"unknowns", names},
              {"values", named},         {"topic", task.topic}};
  if (task.exercise) value["executor"] = nameOf(task.exercise->executor());
  addWord(value, task, field ? *field : task.family->example());
  return toLine(value);
}

std::string auditLine(const Task& task, const std::vector<authoring::Finding>& findings, Language language) {
  constexpr std::array<const char*, 3> kStatuses{"ok", "unchecked", "failed"};
  Value checks = Value::array();
  for (const authoring::Finding& finding : findings) {
    Value check{{"check", finding.check}, {"status", kStatuses.at(static_cast<std::size_t>(finding.soundness))}};
    check.update(describe(finding.what, language));
    checks.push_back(check);
  }
  return toLine({{"name", task.name}, {"status", hasFault(findings) ? "failed" : "ok"}, {"checks", checks}});
}

}  // namespace kletka::json
