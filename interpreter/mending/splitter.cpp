#include "interpreter/mending/splitter.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/mending/typography.h"
#include "interpreter/mending/vocabulary.h"
#include "interpreter/syntax/token.h"

namespace kletka::mending {
namespace {

constexpr bool isSignCharacter(char32_t c) { return !isCyrillicLetter(c) && isOneOf(c, U"+-*/=<>≠≤≥()[]{},:"); }
constexpr bool isHexDigit(char32_t c) { return isDigit(c) || isOneOf(c, U"abcdefABCDEF"); }

Keyword keywordSpelt(std::string_view word) {
  for (const KeywordSpelling& spelling : keywordSpellings())
    if (spelling.text == word) return spelling.keyword;
  return Keyword::None;
}

class Splitter {
 public:
  /// With `nameMarks`, the typographic characters that stay letters, the reading is lenient.
  explicit Splitter(std::optional<std::u32string> nameMarks, bool barsAreMark = false)
      : nameMarks_(std::move(nameMarks)), barsAreMark_(barsAreMark) {}

  Tokens split(std::string_view text) && {
    while (!text.empty()) splitLine(takeLine(text));
    return std::move(tokens_);
  }

 private:
  void splitLine(std::string_view line) {
    line_ = toUtf32(line);
    const std::size_t closer = line.find("*/");
    endsWithCloser_ = closer != std::string_view::npos && trimmed(line.substr(closer)) == "*/";
    ++lineNumber_;
    position_ = 0;
    for (bool first = true;; first = false) {
      const std::size_t gap = position_;
      position_ = skip(position_, isBlank);
      spaced_ = first || position_ > gap;
      if (position_ == line_.size() || atComment(first)) break;
      takeToken();
    }
    take(Kind::LineEnd, line_.size());
  }

  bool atComment(bool firstOnLine) const {
    const std::u32string_view rest = std::u32string_view(line_).substr(position_);
    if (barsAreMark_ && rest.starts_with(U"||")) return false;
    if (rest[0] == '|' || rest[0] == '#') return true;
    if (!nameMarks_) return false;
    if (rest.starts_with(U"/*")) return endsWithCloser_ && rest.size() >= 4 && rest[2] != '/';
    return rest.starts_with(U"//") || (firstOnLine && rest.starts_with(U"! "));
  }

  void takeToken() {
    const char32_t c = line_[position_];
    if (c == ';') {
      take(Kind::Break, position_ + 1);
    } else if (c == '"' || c == '\'' || (isCurlyQuote(c) && standsApart(c))) {
      take(Kind::String, endOfString());
    } else if (const std::size_t end = endOfNumber(); end > position_) {
      take(Kind::Number, end);
    } else if (isSignCharacter(c)) {
      const std::u32string_view pair = std::u32string_view(line_).substr(position_, 2);
      const bool paired = among<std::u32string_view>(pair, {U":=", U"<=", U">=", U"<>", U"**"});
      take(Kind::Sign, position_ + (paired ? 2 : 1));
    } else if (isLetter(c)) {
      takeWord();
    } else {
      take(Kind::Mark, position_ + (c == '|' ? 2 : 1));
    }
  }

  void takeWord() {
    take(Kind::Word, skip(position_, [this](char32_t c) { return isLetter(c); }));
    Token& word = tokens_.back();
    word.keyword = keywordSpelt(word.text);
    if (!word.is(Keyword::None)) word.kind = Kind::Keyword;
  }

  /// A string that nothing closes takes the rest of the line.
  std::size_t endOfString() const {
    const char32_t opening = line_[position_];
    if (!isCurlyQuote(opening)) {
      const std::size_t closing = line_.find(opening, position_ + 1);
      if (closing != std::u32string::npos) return closing + 1;
      if (!nameMarks_) return line_.size();
    }
    const bool single = isOneOf(opening, U"'‘’‚");
    int depth = 0;  // Of «…» within the string.
    for (std::size_t i = position_ + 1; i < line_.size(); ++i) {
      const char32_t c = line_[i];
      if (c == U'«' || (c == U'»' && depth > 0)) {
        depth += c == U'«' ? 1 : -1;
      } else if (isOneOf(c, single ? U"'‘’" : U"»“”″") || (c == '"' && !single && endsItem(i + 1))) {
        return i + 1;
      }
    }
    return line_.size();
  }

  bool endsItem(std::size_t index) const {
    index = skip(index, isBlank);
    return index == line_.size() || isOneOf(line_[index], U",;)+|");
  }

  std::size_t endOfNumber() const {
    if (at(position_) == '$' && isHexDigit(at(position_ + 1))) return skip(position_ + 1, isHexDigit);
    std::size_t end = skip(position_, isDigit);
    if (at(end) == '.' && (end > position_ || isDigit(at(end + 1)))) end = skip(end + 1, isDigit);
    if (end == position_ || !isOneOf(at(end), U"eEеЕ")) return end;
    const std::size_t exponent = end + (isOneOf(at(end + 1), U"+-") ? 2 : 1);
    return isDigit(at(exponent)) ? skip(exponent, isDigit) : end;
  }

  bool standsApart(char32_t c) const { return nameMarks_ && isTypographic(c) && !isOneOf(c, *nameMarks_); }

  bool isLetter(char32_t c) const {
    if (isCyrillicLetter(c)) return true;
    return !isBlank(c) && !isSignCharacter(c) && !syntax::isForbiddenInNames(c) && !isOneOf(c, U"|#;\"'") &&
           !standsApart(c);
  }

  char32_t at(std::size_t index) const { return index < line_.size() ? line_[index] : U'\n'; }

  template <typename Predicate>
  std::size_t skip(std::size_t index, Predicate matches) const {
    while (index < line_.size() && matches(line_[index])) ++index;
    return index;
  }

  void take(Kind kind, std::size_t end) {
    const std::u32string_view text = std::u32string_view(line_).substr(position_, end - position_);
    const Span origin{lineNumber_, static_cast<int>(position_) + 1, static_cast<int>(text.size())};
    tokens_.push_back({.text = toUtf8(text), .origin = origin, .kind = kind, .spaced = spaced_});
    position_ = end;
  }

  std::optional<std::u32string> nameMarks_;
  bool barsAreMark_;
  Tokens tokens_;
  std::u32string line_;
  int lineNumber_ = 0;
  std::size_t position_ = 0;
  bool spaced_ = true;
  bool endsWithCloser_ = false;  ///< The line's first `*/` is its last word.
};

/// The visible typographic characters that stand within the words of declared names.
std::u32string marksInNames(const Tokens& tokens) {
  std::u32string marks;
  bool inName = false;
  for (const Token& token : tokens) {
    if (!token.is(Kind::Word)) inName = token.is(Keyword::Algorithm) || token.is(Keyword::Type);
    if (!inName) continue;
    const std::u32string word = toUtf32(token.text);
    if (std::all_of(word.begin(), word.end(), isTypographic)) continue;
    for (const char32_t c : word)
      if (isTypographic(c) && !isZeroWidth(c) && !isOddBlank(c) && !isOneOf(c, marks)) marks += c;
  }
  return marks;
}

/// The number of the pupil's last line, if a teacher's part follows it.
std::optional<int> lastLineOfPupil(const Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is(Kind::LineEnd) && tokens[i].text.starts_with(syntax::kTeacherPartMark))
      return tokens[i].origin.line;
    if (!tokens[i].is(Keyword::Algorithm) || !tokenAt(tokens, i - 1).is(Kind::LineEnd)) continue;
    const Token& name = tokenAt(tokens, i + (tokenAt(tokens, i + 1).is(Keyword::Type) ? 2 : 1));
    if (name.text.starts_with('@')) return tokens[i].origin.line - 1;
  }
  return std::nullopt;
}

/// Finds the end of one statement.
class StatementReader {
 public:
  StatementReader(const Tokens& tokens, std::size_t begin)
      : tokens_(tokens), statement_{begin, begin + 1, at(begin).keyword} {}

  Statement read() {
    using K = Keyword;
    if (statement_.is(K::LoopEnd) && at(statement_.end).is(K::Case)) takePair(K::LoopUntil);
    if (statement_.is(K::Finish) && at(statement_.end).is(K::Module)) takePair(K::ModuleEnd);
    if (statement_.is(K::Result)) statement_.head = K::None;
    if (endsAtOnce()) return statement_;
    for (note(at(statement_.begin)); !endsBefore(statement_.end);) {
      const Token& token = at(statement_.end++);
      note(token);
      if (token.is(K::Times) || (statement_.is(K::Case) && depth_ == 0 && token.is(":"))) break;
    }
    return statement_;
  }

 private:
  const Token& at(std::size_t index) const { return tokenAt(tokens_, index); }

  void takePair(Keyword head) {
    statement_.head = head;
    ++statement_.end;
  }

  bool endsAtOnce() const {
    using K = Keyword;
    if (statement_.is(K::Loop)) return bodyFollows();
    return among(statement_.head,
                 {K::Begin, K::Then, K::Else, K::Fi, K::Switch, K::LoopEnd, K::LooseBegin, K::LooseEnd, K::Filler});
  }

  /// Whether a bare `нц` has its first command on the same line.
  bool bodyFollows() const {
    std::size_t i = statement_.end;
    if (!at(i).is(Kind::Word) && !at(i).is(Keyword::Type) && !startsCommand(tokens_, i)) return false;
    while (!at(i).isSeparator() && !opensStatement(at(i).keyword) && !at(i).is(Keyword::Times)) ++i;
    return !at(i).is(Keyword::Times);
  }

  void note(const Token& token) {
    if (token.opensBracket()) ++depth_;
    if (token.closesBracket()) --depth_;
    const bool joinsCalls = token.is(Keyword::And) && hasRole(at(statement_.begin), Role::Procedure);
    if (isPause(token) || (joinsCalls && depth_ == 0)) {
      finished_ = finished_ || afterUnknownWord_;
    } else {
      finished_ = endsValue(token) || among(token.keyword, {Keyword::Exit, Keyword::Pause, Keyword::Stop});
    }
    afterUnknownWord_ = token.is(Kind::Word);
  }

  bool endsBefore(std::size_t i) const {
    using K = Keyword;
    const Token& token = at(i);
    if (token.isSeparator() || opensStatement(token.keyword)) return true;
    if (token.is(K::While) || token.is(K::For)) return !at(i - 1).is(K::Loop) && !statement_.is(K::Algorithm);
    if (token.is(K::Type)) {
      if (statement_.is(K::Algorithm) || statement_.is(K::Type)) return finished_ && depth_ == 0 && !at(i - 1).is(",");
      return finished_ || among(statement_.head, {K::Finish, K::Module, K::ModuleEnd});
    }
    if (!finished_ || depth_ > 0 || !startsCommand(tokens_, i)) return false;
    // In `вывод а, т[1]` the list goes on.
    const bool inList = among(statement_.head, {K::Input, K::Output, K::Assert, K::Given, K::Goal, K::Type});
    return !inList || hasRole(token, Role::Procedure) || at(i + 1).is(":=");
  }

  const Tokens& tokens_;
  Statement statement_;
  int depth_ = 0;
  bool finished_ = false;  ///< The statement could end here, punctuation aside.
  bool afterUnknownWord_ = false;
};

}  // namespace

Tokens splitLiterally(std::string_view text) { return Splitter(std::nullopt).split(text); }

Tokens splitWithBars(std::string_view line) { return Splitter(U"", true).split(line); }

PupilsPart splitLeniently(std::string_view text) {
  std::string_view rest = text;
  std::u32string marks;
  {
    const Tokens literal = splitLiterally(text);
    marks = marksInNames(literal);
    const std::optional<int> lastLine = lastLineOfPupil(literal);
    if (!lastLine) rest = {};
    for (int line = 0; line < lastLine.value_or(0); ++line) takeLine(rest);
  }
  return {Splitter(std::move(marks)).split(text.substr(0, text.size() - rest.size())), rest};
}

std::string_view commentBody(const Token& lineEnd) {
  std::string_view body = lineEnd.text;
  if (body.starts_with("/*")) return body.substr(2, body.rfind("*/") - 2);
  body.remove_prefix(std::min(body.size(), body.find_first_not_of(body.substr(0, 1))));
  return body;
}

Tokens commentAsCode(const Token& lineEnd) {
  const std::string_view body = commentBody(lineEnd);
  Tokens code = splitLiterally(body);
  if (!code.empty()) code.pop_back();
  const int shift = lineEnd.origin.column - 1 + static_cast<int>(body.data() - lineEnd.text.data());
  for (Token& token : code) token.origin = {lineEnd.origin.line, token.origin.column + shift, token.origin.length};
  return code;
}

std::vector<Statement> splitStatements(const Tokens& tokens) {
  std::vector<Statement> statements;
  for (std::size_t i = skipSeparators(tokens, 0); i < tokens.size(); i = skipSeparators(tokens, statements.back().end))
    statements.push_back(StatementReader(tokens, i).read());
  return statements;
}

bool partsWithoutSeparator(const Tokens& tokens, const Statement& first, const Statement& second) {
  using K = Keyword;
  const bool beforeKeyword = opensStatement(second.head);
  switch (first.head) {
    case K::Begin:
    case K::Then:
    case K::Else:
    case K::Case:
      return true;
    case K::Loop:
      return beforeKeyword || first.size() == 1 || tokens[first.end - 1].is(K::Times);
    case K::If:
    case K::Switch:
    case K::Assert:
    case K::LoopEnd:
    case K::LoopUntil:
      return beforeKeyword;
    case K::Fi:
    case K::Finish:
    case K::Module:
    case K::ModuleEnd:
      return beforeKeyword || second.is(K::Type);
    case K::Input:
    case K::Output:
    case K::Exit:
    case K::Pause:
    case K::Stop:
      return second.closesBlock() || second.is(K::Else) || second.is(K::Case);
    case K::None:
      return second.closesBlock() || among(second.head, {K::Else, K::Finish, K::ModuleEnd});
    case K::Algorithm:
      return second.is(K::Begin);
    default:
      return false;
  }
}

std::vector<Statements> splitIntoParts(Statements statements) {
  std::vector<Statements> parts;
  std::size_t first = 0;
  for (std::size_t i = 0; i < statements.size(); ++i) {
    if (!among(statements[i].head, {Keyword::Algorithm, Keyword::Module, Keyword::ModuleEnd})) continue;
    parts.push_back(statements.subspan(first, i - first));
    first = i;
  }
  parts.push_back(statements.subspan(first));
  return parts;
}

bool endsValue(const Token& token) {
  return among(token.kind, {Kind::Name, Kind::Number, Kind::String}) || token.closesBracket() ||
         token.is(Keyword::Constant) || token.is(Keyword::Result);
}

bool isPause(const Token& token) {
  if (!token.is(Kind::Mark)) return token.isAny({",", ":"});
  std::string_view text = token.text;
  return token.isAny({".", "…", "!"}) || isBullet(takeCharacter(text));
}

bool startsCommand(const Tokens& tokens, std::size_t index) {
  const Token& token = tokenAt(tokens, index);
  if (token.declares) return false;
  const bool isPlace = hasRole(token, Role::Variable) || token.is(Keyword::Result);
  return hasRole(token, Role::Procedure) || (isPlace && tokenAt(tokens, index + 1).isAny({":=", "=", "["}));
}

bool followsCommand(const Tokens& tokens, const Statement& statement) {
  const Token& previous = tokenAt(tokens, statement.begin - 1);
  const bool wasComma = previous.is(Kind::Break) && previous.touched;
  return hasRole(wasComma ? tokenAt(tokens, statement.begin - 2) : previous, Role::Procedure);
}

}  // namespace kletka::mending
