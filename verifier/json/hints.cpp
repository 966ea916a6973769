#include "verifier/json/hints.h"

#include <cstddef>
#include <nlohmann/json.hpp>

#include "verifier/task/family.h"

namespace kletka::json {

Value describeDiff(const std::vector<hint::DiffLine>& diff) {
  constexpr std::string_view kKinds[] = {"same", "removed", "added"};
  Value lines = Value::array();
  for (const hint::DiffLine& line : diff) {
    lines.push_back({{"kind", kKinds[static_cast<std::size_t>(line.kind)]},
                     {"line", line.line > 0 ? Value(line.line) : Value()},
                     {"text", line.text}});
  }
  return lines;
}

Value describeFix(const std::optional<hint::Fix>& fix, Languages languages) {
  if (!fix) return {{"fixed", nullptr}, {"proved", false}, {"edits", Value::array()}, {"diff", Value::array()}};
  Value edits = Value::array();
  for (const hint::Correction& correction : fix->corrections) {
    const Message sentence = sentenceOf(correction.mistake);
    edits.push_back({{"line", correction.span.line},
                     {"after", correction.isAfter},
                     {"code", sentence.code()},
                     {"message", textOf(sentence, languages)},
                     {"lesson", lessonOf(correction.mistake).code()}});
  }
  return {{"fixed", fix->text}, {"proved", fix->isProved}, {"edits", edits}, {"diff", describeDiff(fix->diff)}};
}

Value describeRung(const Task& task, const hint::Rung& rung, Languages languages) {
  Value field;
  if (rung.field) {
    field = {{"values", task.family->valuesOf(rung.field->field)},
             {"caption", rung.field->caption ? textOf(*rung.field->caption, languages) : Value()},
             {"failure", describeFailure(task, rung.field->failure, languages)}};
  }
  return {{"rung", codeOf(rung.kind)},
          {"title", textOf(rung.title, languages)},
          {"remarks", describe(rung.remarks, languages)},
          {"field", field},
          {"diff", describeDiff(rung.diff)}};
}

Value describeHint(const Task& task, const Verdict& verdict, const std::optional<hint::Fix>& fix,
                   const std::vector<hint::Rung>& ladder, Languages languages) {
  Value value{{"verdict", codeOf(verdict.kind)}, {"points", verdict.points ? Value(*verdict.points) : Value()}};
  value.update(describeFix(fix, languages));
  value["ladder"] = Value::array();
  for (const hint::Rung& rung : ladder) value["ladder"].push_back(describeRung(task, rung, languages));
  return value;
}

std::string hintLine(const Task& task, const Verdict& verdict, const std::optional<hint::Fix>& fix,
                     const std::vector<hint::Rung>& ladder, Language language) {
  return toLine(describeHint(task, verdict, fix, ladder, language));
}

}  // namespace kletka::json
