// What the editor asks about a program's text.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "interpreter/library/builtins.h"
#include "interpreter/syntax/format.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/teacher_part.h"
#include "verifier/verdict/verify.h"

namespace kletka::web {
namespace {

using syntax::Lexeme;
using syntax::LexemeKind;

constexpr std::string_view kLexemeColours[] = {"keyword", "type",     "name",    "number",
                                               "string",  "operator", "comment", "invalid"};

/// The end of the name whose first word is `lexemes[first]`.
std::size_t endOfName(const std::vector<Lexeme>& lexemes, std::size_t first) {
  std::size_t end = first + 1;
  while (end < lexemes.size() && lexemes[end].span.line == lexemes[first].span.line &&
         (lexemes[end].kind == LexemeKind::Word || lexemes[end].kind == LexemeKind::Number)) {
    ++end;
  }
  return end;
}

std::string_view colourOfName(const std::vector<Lexeme>& lexemes, std::size_t first, std::size_t end,
                              const Json& commands) {
  std::string name(lexemes[first].text);
  for (std::size_t word = first + 1; word < end; ++word) name.append(" ").append(lexemes[word].text);
  if (std::find(commands.begin(), commands.end(), name) != commands.end()) return "command";
  const Builtin* known = findBuiltin(name);
  if (!known) return "name";
  return known->effect == Effect::ChangesState ? "command" : "builtin";
}

Json describeTokens(std::string_view program, const Json& commands) {
  const std::vector<Lexeme> lexemes = syntax::splitIntoLexemes(program);
  Json tokens = Json::array();
  for (std::size_t first = 0, end = 0; first < lexemes.size(); first = end) {
    const bool isName = lexemes[first].kind == LexemeKind::Word;
    end = isName ? endOfName(lexemes, first) : first + 1;
    const Span from = lexemes[first].span;
    const Span to = lexemes[end - 1].span;
    const std::string_view colour =
        isName ? colourOfName(lexemes, first, end, commands) : kLexemeColours[static_cast<int>(lexemes[first].kind)];
    tokens.push_back(Json::array({from.line, from.column, to.column + to.length - from.column, colour}));
  }
  return tokens;
}

/// Hidden lines that no longer fit, such as a test of an algorithm that is gone, do not stop a program that is whole.
Compilation compileWithHiddenLines(const std::string& program, const std::string& hidden,
                                   const CompileOptions& options) {
  Compilation joined = compile(program + (program.ends_with('\n') ? "" : "\n") + hidden, options);
  if (joined.ok()) return joined;
  Compilation alone = compile(program, options);
  return alone.ok() ? std::move(alone) : std::move(joined);
}

}  // namespace

Compilation compileRequested(const Json& request) {
  const auto program = request.at("program").get<std::string>();
  const Json task = request.value("task", Json());
  CompileOptions options{.fileName = request.value("name", "")};
  ExecutorStates environments;
  addEnvironments(environments, request);
  options.renamings = environments.renamings();
  options.loader = [files = request.value("files", Json::object())](const std::string& path) {
    return files.contains(path) ? std::optional(files[path].get<std::string>()) : std::nullopt;
  };
  if (!task.is_null()) return compile(program, answerOptions(readTaskFile(task), options));
  if (const std::string hidden = request.value("hidden", ""); !hidden.empty()) {
    return compileWithHiddenLines(program, hidden, options);
  }
  Compilation alone = compile(program, options);
  if (alone.ok() || request.value("template", "").empty()) return alone;
  // An answer to a course may call the algorithms that its template hides.
  options.teacherSource = request.at("template").get<std::string>();
  Compilation joined = compile(program, options);
  return joined.ok() ? std::move(joined) : std::move(alone);
}

Json listBuiltins(const Json& request, Session& /*session*/) {
  const std::vector<Renaming> renamings = (request.is_null() ? ExecutorStates() : requestedStates(request)).renamings();
  Json list = Json::array();
  for (const Builtin& known : builtins()) {
    if (known.isTeacherOnly()) continue;
    const auto renaming =
        std::find_if(renamings.begin(), renamings.end(), [&](const Renaming& one) { return one.builtin == known.id; });
    const ExecutorDescriptor& executor = descriptorOf(known.executor);
    list.push_back({{"name", renaming == renamings.end() ? known.name : std::string_view(renaming->name)},
                    {"signature", signatureOf(known)},
                    {"executor", executor.name},
                    {"takesArguments", !known.parameters().empty()}});
  }
  return list;
}

Json listKeywords(const Json& /*request*/, Session& /*session*/) { return syntax::suggestedKeywords(); }

Json outlineProgram(const Json& request, Session& /*session*/) {
  const auto program = request.at("program").get<std::string>();
  std::vector<int> indents = syntax::indentLevels(program);
  for (int& indent : indents) indent *= syntax::kIndentWidth;
  return {{"tokens", describeTokens(program, request.value("commands", Json::array()))}, {"indents", indents}};
}

Json checkProgram(const Json& request, Session& /*session*/) {
  return json::describeCheck(compileRequested(request), json::kBothLanguages);
}

Json tidyProgram(const Json& request, Session& /*session*/) {
  const std::string mended = compileRequested(request).repairedText;
  // Hidden lines that were typed stay in the text, and those of the request stay out of it.
  const std::string typed = syntax::sortLines(request.at("program").get_ref<const std::string&>()).hidden;
  return syntax::formatProgram(syntax::sortLines(mended).visible + typed);
}

}  // namespace kletka::web
