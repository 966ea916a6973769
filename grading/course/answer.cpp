#include "grading/course/answer.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "grading/course/messages.h"
#include "interpreter/syntax/lexemes.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::course {
namespace {

/// Where the name of a text's first algorithm stands, or would stand.
struct MainName {
  std::size_t begin;
  std::size_t end;
  int line;
};

std::optional<MainName> findMainName(std::string_view text) {
  const std::vector<syntax::Lexeme> lexemes = syntax::splitIntoLexemes(text);
  auto lexeme =
      std::find_if(lexemes.begin(), lexemes.end(), [](const syntax::Lexeme& each) { return each.text == "алг"; });
  if (lexeme == lexemes.end()) return std::nullopt;
  const auto endOf = [text](const syntax::Lexeme& each) {
    return static_cast<std::size_t>(each.text.data() - text.data()) + each.text.size();
  };
  MainName name{endOf(*lexeme), endOf(*lexeme), lexeme->span.line};
  while (++lexeme != lexemes.end() && lexeme->span.line == name.line &&
         (lexeme->kind == syntax::LexemeKind::Word || lexeme->kind == syntax::LexemeKind::Number)) {
    name.end = endOf(*lexeme);
  }
  return name;
}

void adoptMainName(CompiledAnswer& answer, const CourseTask& task, CompileOptions options) {
  std::string text = syntax::pupilPart(answer.compilation.repairedText);
  const std::optional<MainName> written = findMainName(text);
  const std::optional<MainName> wanted = findMainName(task.templateText);
  if (!written || !wanted || wanted->begin == wanted->end) return;
  const std::string name = task.templateText.substr(wanted->begin + 1, wanted->end - wanted->begin - 1);
  text.replace(written->begin, written->end - written->begin, ' ' + name);
  options.strict = true;
  Compilation renamed = compile(text, options);
  if (!renamed.ok()) return;
  renamed.repairs = std::move(answer.compilation.repairs);
  renamed.repairs.push_back({Message(msg::kCourseMainRenamed, {{"name", name}}), {written->line}});
  answer.compilation = std::move(renamed);
}

/// A file that only the test names may hold the solution. Gives the errors of an answer that names one too.
std::optional<Compilation> refuseTestFiles(std::string_view program, const AnswerRules& rules, CompileOptions options) {
  if (!rules.hasTestFiles()) return std::nullopt;
  bool asked = false;
  options.teacherSource = "";
  options.loader = [&, all = std::move(options.loader)](const std::string& path) -> std::optional<std::string> {
    if (!rules.isTestFile(path)) return all(path);
    asked = true;
    return std::nullopt;
  };
  Compilation alone = compile(program, options);
  if (!asked || alone.ok()) return std::nullopt;
  return alone;
}

void refuseBreach(Compilation& compilation, const AnswerRules& rules) {
  std::optional<Diagnostic> breach = compilation.ok() ? rules.findBreach(compilation) : std::nullopt;
  if (!breach) return;
  compilation.errors.push_back(std::move(*breach));
  compilation.bytecode.reset();
  compilation.program.reset();
}

}  // namespace

CompiledAnswer compileAnswer(std::string_view text, const CourseTask& task, CompileOptions options) {
  options.teacherSource = task.templateText;
  task.rules.applyTo(options);
  options.loader = [&task, own = std::move(options.loader)](const std::string& path) -> std::optional<std::string> {
    if (std::optional<std::string> ofCourse = task.loader(path)) return ofCourse;
    return own ? own(path) : std::nullopt;
  };
  CompiledAnswer answer{syntax::pupilPart(text)};
  answer.lines = static_cast<int>(std::count(answer.program.begin(), answer.program.end(), '\n'));
  if (std::optional<Compilation> refused = refuseTestFiles(answer.program, task.rules, options)) {
    answer.compilation = std::move(*refused);
    return answer;
  }
  answer.compilation = compile(answer.program, options);
  const bool onlyTestFails = !answer.compilation.ok() && !answer.holds(answer.compilation.errors.front());
  if (onlyTestFails && !options.strict) adoptMainName(answer, task, options);
  refuseBreach(answer.compilation, task.rules);
  return answer;
}

}  // namespace kletka::course
