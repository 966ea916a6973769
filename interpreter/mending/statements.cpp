#include "interpreter/mending/statements.h"

#include "interpreter/mending/typography.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {
namespace {

/// Finds the end of one statement.
class StatementReader {
 public:
  StatementReader(const Tokens& tokens, std::size_t begin)
      : tokens_(tokens), statement_{begin, begin + 1, at(begin).keyword} {}

  Statement read() {
    using K = Keyword;
    if (statement_.is(K::EndLoop) && at(statement_.end).is(K::Case)) takePair(K::EndLoopIf);
    if (statement_.is(K::End) && at(statement_.end).is(K::Module)) takePair(K::EndModule);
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
                 {K::Begin, K::Then, K::Else, K::EndIf, K::Switch, K::EndLoop, K::LooseBegin, K::LooseEnd, K::Filler});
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
      return finished_ || among(statement_.head, {K::End, K::Module, K::EndModule});
    }
    if (!finished_ || depth_ > 0 || !startsCommand(tokens_, i)) return false;
    // In `вывод а, т[1]` the list goes on.
    const bool inList = among(statement_.head, {K::Input, K::Output, K::Assert, K::Given, K::Required, K::Type});
    return !inList || hasRole(token, Role::Procedure) || at(i + 1).is(":=");
  }

  const Tokens& tokens_;
  Statement statement_;
  int depth_ = 0;
  bool finished_ = false;  ///< The statement could end here, punctuation aside.
  bool afterUnknownWord_ = false;
};

}  // namespace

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
    case K::EndLoop:
    case K::EndLoopIf:
      return beforeKeyword;
    case K::EndIf:
    case K::End:
    case K::Module:
    case K::EndModule:
      return beforeKeyword || second.is(K::Type);
    case K::Input:
    case K::Output:
    case K::Exit:
    case K::Pause:
    case K::Stop:
      return second.closesBlock() || second.is(K::Else) || second.is(K::Case);
    case K::None:
      return second.closesBlock() || among(second.head, {K::Else, K::End, K::EndModule});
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
    if (!among(statements[i].head, {Keyword::Algorithm, Keyword::Module, Keyword::EndModule})) continue;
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
