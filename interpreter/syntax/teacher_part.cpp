#include "interpreter/syntax/teacher_part.h"

#include <algorithm>
#include <vector>

#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/sentences.h"

namespace kletka::syntax {
namespace {

constexpr std::string_view kHiddenMark = "|@hidden";

/// The offset in `text` at which its teacher's part starts.
std::size_t teacherPartOffset(std::string_view text) {
  if (text.find('@') == std::string_view::npos && text.find(kTeacherPartMark) == std::string_view::npos)
    return text.size();
  TextStore store;
  const std::vector<Token> statements = splitIntoStatements(lex(text), store);
  const std::size_t start = findTeacherPart(statements);
  return start < statements.size() ? static_cast<std::size_t>(statements[start].text.data() - text.data())
                                   : text.size();
}

bool opensTeachersAlgorithm(Sentence sentence) {
  return sentence.front().kind == TokenKind::Algorithm && algorithmName(sentence).starts_with('@');
}

/// Whether `hidden` starts with algorithms for the pupil: they stand above a `|#%%`, or the visible text calls one.
bool startsWithPupilsHelpers(std::string_view hidden, std::string_view visible) {
  TextStore store;
  const std::vector<Token> statements = splitIntoStatements(lex(hidden), store);
  const std::size_t start = findTeacherPart(statements);
  if (start == statements.size() || !isAnyOf(statements[0].kind, TokenKind::Algorithm, TokenKind::Module)) return false;
  if (statements[start].kind == TokenKind::TeacherPart) return true;
  const auto used = namesIn(visible);
  for (std::size_t at = 0; at < start; ++at) {
    const Sentence rest = Sentence(statements).subspan(at);
    if (rest.front().kind == TokenKind::Algorithm && used.contains(algorithmName(rest))) return true;
  }
  return false;
}

}  // namespace

SortedLines sortLines(std::string_view text) {
  SortedLines lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const bool hidden = line.ends_with(kHiddenMark);
    if (hidden && line.starts_with("|@signature")) continue;
    (hidden ? lines.hidden : lines.visible).append(line) += '\n';
  }
  return lines;
}

std::string withHiddenLinesLast(std::string_view text) {
  if (text.find(kHiddenMark) == std::string_view::npos) return std::string(text);
  const SortedLines lines = sortLines(text);
  return lines.visible + lines.hidden;
}

std::string pupilPart(std::string_view text) {
  std::string part = sortLines(text).visible;
  part.resize(teacherPartOffset(part));
  part.resize(teacherPartOffset(part));  // An algorithm named with `@` may have stood above the `|#%%`.
  if (!part.empty() && part.back() != '\n') part += '\n';
  return part;
}

std::string teacherPart(std::string_view text) {
  const SortedLines lines = sortLines(text);
  const std::size_t offset = teacherPartOffset(lines.visible);
  std::string part = lines.visible.substr(offset) + lines.hidden;
  const bool needsMark = !part.empty() && !part.starts_with(kTeacherPartMark) &&
                         !startsWithPupilsHelpers(part, std::string_view(lines.visible).substr(0, offset));
  if (needsMark) part.insert(0, "|#%%\n");
  return part;
}

std::size_t findTeacherPart(std::span<const Token> statements) {
  std::size_t firstAlgorithm = statements.size();
  bool inModule = false;
  for (std::size_t at = 0; at < statements.size();) {
    const Sentence sentence = firstSentence(statements.subspan(at));
    const TokenKind kind = sentence.front().kind;
    if (kind == TokenKind::TeacherPart) return at;
    if (kind == TokenKind::Module || kind == TokenKind::ModuleEnd) inModule = kind == TokenKind::Module;
    if (!inModule && opensTeachersAlgorithm(sentence)) firstAlgorithm = std::min(firstAlgorithm, at);
    at += sentence.size();
  }
  return firstAlgorithm;
}

std::string_view algorithmName(std::span<const Token> header) {
  const Token& name = header[isType(header[1].kind) ? 2 : 1];
  return name.kind == TokenKind::Name ? name.text : std::string_view();
}

std::set<std::string, std::less<>> namesIn(std::string_view text) {
  TextStore store;
  std::set<std::string, std::less<>> names;
  for (const Token& token : splitIntoStatements(lex(text), store)) {
    if (isName(token.kind)) names.emplace(token.text);
  }
  return names;
}

}  // namespace kletka::syntax
