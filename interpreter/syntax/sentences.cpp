#include "interpreter/syntax/sentences.h"

#include <cstddef>
#include <span>

namespace kletka::syntax {
namespace {

/// Rewrites the lexer's tokens in place, making one token of each name and of each keyword written in two words.
class WordJoiner {
 public:
  WordJoiner(std::vector<Token>& tokens, TextStore& store) : tokens_(tokens), store_(store) {}

  void run() {
    std::size_t kept = 0;
    while (next_ < tokens_.size()) {
      const Token token = isNamePiece(tokens_[next_].kind) ? takeName() : takeOther();
      if (token.kind != TokenKind::Comment) tokens_[kept++] = token;
    }
    tokens_.resize(kept);
  }

 private:
  TokenKind kindAt(std::size_t index) const { return index < tokens_.size() ? tokens_[index].kind : TokenKind::End; }

  static std::string_view through(const Token& first, const Token& last) {
    return {first.text.data(), static_cast<std::size_t>(last.text.data() - first.text.data()) + last.text.size()};
  }

  Token takeOther() {
    Token token = tokens_[next_++];
    if (token.kind == TokenKind::Comment && token.text.starts_with(kTeacherPartMark))
      token.kind = TokenKind::TeacherPart;
    const bool until = token.kind == TokenKind::LoopEnd && kindAt(next_) == TokenKind::Case;
    const bool moduleEnd = token.kind == TokenKind::Finish && kindAt(next_) == TokenKind::Module;
    if (until || moduleEnd) {
      const Token& second = tokens_[next_++];
      token.kind = until ? TokenKind::LoopUntil : TokenKind::ModuleEnd;
      token.span = spanning(token.span, second.span);
      token.text = through(token, second);
    }
    return token;
  }

  Token takeName() {
    const std::size_t first = next_;
    Token name = tokens_[first];
    bool negated = false;
    for (++next_;; ++next_) {
      if (isNamePiece(kindAt(next_))) continue;
      if (negated || isNumber(name.kind) || kindAt(next_) != TokenKind::Not || !isNamePiece(kindAt(next_ + 1))) break;
      negated = true;
    }
    if (next_ == first + 1 && isNumber(name.kind)) return name;
    name.kind = negated ? TokenKind::NegatedName : TokenKind::Name;
    if (next_ > first + 1) {
      name.span = spanning(name.span, tokens_[next_ - 1].span);
      name.text = spell(first);
    }
    return name;
  }

  /// The pieces from `first` to here, with one space wherever they do not touch.
  std::string_view spell(std::size_t first) {
    spelling_.clear();
    const char* end = tokens_[first].text.data();
    for (std::size_t i = first; i < next_; ++i) {
      const Token& piece = tokens_[i];
      if (piece.kind == TokenKind::Not) continue;
      if (piece.text.data() != end) spelling_ += ' ';
      spelling_ += piece.text;
      end = piece.text.data() + piece.text.size();
    }
    const std::string_view written = through(tokens_[first], tokens_[next_ - 1]);
    return written == spelling_ ? written : std::string_view(store_.emplace_back(spelling_));
  }

  std::vector<Token>& tokens_;
  TextStore& store_;
  std::size_t next_ = 0;
  std::string spelling_;
};

bool separates(TokenKind kind) { return kind == TokenKind::NewLine || kind == TokenKind::Semicolon; }
bool standsAlone(TokenKind kind) { return kind == TokenKind::Description || kind == TokenKind::TeacherPart; }

/// Whether a statement that starts with `first` ends by itself before the keyword `next`.
bool endsBefore(TokenKind first, TokenKind next) {
  using K = TokenKind;
  switch (first) {
    case K::If:
    case K::Switch:
    case K::Assert:
    case K::Loop:
    case K::LoopEnd:
    case K::LoopUntil:
      return opensStatement(next);
    case K::Fi:
    case K::Finish:
    case K::Module:
    case K::ModuleEnd:
      return true;
    case K::Input:
    case K::Output:
    case K::Exit:
    case K::Pause:
    case K::Stop:
      return isAnyOf(next, K::Else, K::Case, K::Fi, K::LoopEnd, K::LoopUntil);
    case K::Name:
    case K::Result:
      return isAnyOf(next, K::Else, K::Fi, K::LoopEnd, K::LoopUntil, K::Finish, K::ModuleEnd);
    case K::Algorithm:
      return next == K::Begin;
    default:
      return false;
  }
}

/// For a keyword `next` that may not stand inside a statement: whether it seems to open the next statement, with the
/// `;` forgotten. Ending the statement there lets the keyword's block still be matched.
bool lacksSeparator(TokenKind first, TokenKind previous, TokenKind next) {
  using K = TokenKind;
  if (!opensStatement(next) || isType(first)) return false;
  if (first == K::Algorithm) return isAnyOf(next, K::Given, K::Goal);
  if (first != K::Use && isAnyOf(next, K::Algorithm, K::Module)) return false;
  return isValue(previous) || closesBracket(previous) || isAnyOf(previous, K::Exit, K::Pause, K::Stop, K::Times);
}

/// Whether the `нц` at the front of `tokens` has no head, so that what follows on its line is the loop's body.
bool isBareLoop(std::span<const Token> tokens) {
  if (tokens.size() > 1 && isAnyOf(tokens[1].kind, TokenKind::While, TokenKind::For)) return false;
  for (const Token& token : tokens.subspan(1)) {
    if (token.kind == TokenKind::Times) return false;
    if (separates(token.kind) || opensStatement(token.kind)) break;
  }
  return true;
}

struct Extent {
  std::size_t size;
  bool lacksSeparator = false;
};

/// How far the statement at the front of `tokens` reaches.
Extent measureStatement(std::span<const Token> tokens) {
  using K = TokenKind;
  const K first = tokens.front().kind;
  if (standsAlone(first) || isAnyOf(first, K::Begin, K::Then, K::Else)) return {1};
  if (first == K::Loop && isBareLoop(tokens)) return {1};
  const bool counted = first == K::Loop && !isAnyOf(tokens[1].kind, K::While, K::For);
  int brackets = 0;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const K kind = tokens[i].kind;
    if (separates(kind) || standsAlone(kind)) return {i};
    if (opensStatement(kind) || isType(kind)) {
      if (endsBefore(first, kind)) return {i};
      if (lacksSeparator(first, tokens[i - 1].kind, kind)) return {i, true};
    }
    if (opensBracket(kind)) ++brackets;
    if (closesBracket(kind)) --brackets;
    if ((counted && kind == K::Times) || (first == K::Case && kind == K::Colon && brackets <= 0)) return {i + 1};
  }
  return {tokens.size()};
}

}  // namespace

std::vector<Token> splitIntoStatements(std::vector<Token> tokens, TextStore& store) {
  WordJoiner(tokens, store).run();
  std::vector<Token> statements;
  statements.reserve(tokens.size() + 1);
  std::span<const Token> rest = tokens;
  while (!rest.empty()) {
    if (separates(rest.front().kind)) {
      rest = rest.subspan(1);
      continue;
    }
    const Extent extent = measureStatement(rest);
    for (const Token& token : rest.first(extent.size)) statements.push_back(token);
    // A missing separator is shown at the keyword that needed it.
    Token end = rest[extent.lacksSeparator ? extent.size : extent.size - 1];
    end.kind = TokenKind::End;
    end.assumed = extent.lacksSeparator;
    statements.push_back(end);
    rest = rest.subspan(extent.size);
  }
  return statements;
}

}  // namespace kletka::syntax
