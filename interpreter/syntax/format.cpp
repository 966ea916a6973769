#include "interpreter/syntax/format.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "base/lines.h"
#include "interpreter/compile_options.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/sentences.h"

namespace kletka::syntax {
namespace {

/// The lexer's tokens of one statement, without its comment and its `;`.
struct WrittenStatement {
  TokenKind head;  ///< Its first token, with `кц при` and `кон исп` as one.
  std::span<const Token> words;
};

struct WrittenLine {
  std::vector<WrittenStatement> statements;
  std::string_view comment;
};

bool isComment(TokenKind kind) {
  return isAnyOf(kind, TokenKind::Comment, TokenKind::Description, TokenKind::TeacherPart);
}
bool closesBlock(TokenKind kind) { return isAnyOf(kind, TokenKind::LoopEnd, TokenKind::LoopUntil, TokenKind::Fi); }

/// The first token of each statement. In a faulty text a keyword may stand in mid-statement; it counts too, so that
/// its block is still followed.
std::vector<Token> statementHeads(const std::vector<Token>& words) {
  TextStore store;
  std::vector<Token> heads;
  bool isFirst = true;
  for (const Token& token : splitIntoStatements(words, store)) {
    if ((isFirst || opensStatement(token.kind)) && !isComment(token.kind))
      heads.push_back({.kind = token.kind, .span = token.span});
    isFirst = token.kind == TokenKind::End;
  }
  return heads;
}

/// A final LF starts one more line.
std::vector<WrittenLine> splitIntoLines(const std::vector<Token>& words) {
  const std::vector<Token> heads = statementHeads(words);
  auto head = heads.begin();
  std::vector<WrittenLine> lines(1);
  for (const Token& word : words) {
    std::vector<WrittenStatement>& statements = lines.back().statements;
    if (word.kind == TokenKind::NewLine) {
      lines.emplace_back();
    } else if (isComment(word.kind)) {
      lines.back().comment = trimmed(word.text);
    } else if (head != heads.end() && head->span.line == word.span.line && head->span.column == word.span.column) {
      statements.push_back({head++->kind, {&word, 1}});
    } else if (word.kind != TokenKind::Semicolon) {
      statements.back().words = {statements.back().words.data(), &word + 1};
    }
  }
  return lines;
}

/// Follows the blocks of a program, which need not be balanced.
class Nesting {
 public:
  /// The level of a command, or of a comment, that would come next.
  int level() const { return std::min(static_cast<int>(open_.size()), kMaxNesting); }

  /// Moves past a statement and returns its level.
  int pass(TokenKind head) {
    using K = TokenKind;
    switch (head) {
      case K::Module:
      case K::ModuleEnd:
        open_.clear();
        break;
      case K::Algorithm:
      case K::Begin:
      case K::Finish:
        open_.resize(!open_.empty() && open_[0] == K::Module ? 1 : 0);
        break;
      case K::Then:
        return std::max(0, level() - (innermost() == K::If ? 1 : 0));
      case K::Else:
        if (innermost() == K::If) return std::max(0, level() - 1);
        [[fallthrough]];
      case K::Case:
        close(K::Case);
        break;
      case K::Fi:
        close(K::Case);
        if (!close(K::Switch)) close(K::If);
        break;
      case K::LoopEnd:
      case K::LoopUntil:
        close(K::Loop);
        break;
      default:
        break;
    }
    const int own = level();
    if (isAnyOf(head, K::Loop, K::If, K::Switch, K::Module, K::Algorithm, K::Begin)) open_.push_back(head);
    if (isAnyOf(head, K::Case, K::Else) && innermost() == K::Switch) open_.push_back(K::Case);
    return own;
  }

 private:
  TokenKind innermost() const { return open_.empty() ? TokenKind::End : open_.back(); }

  bool close(TokenKind block) {
    if (innermost() != block) return false;
    open_.pop_back();
    return true;
  }

  std::vector<TokenKind> open_;
};

bool isStrayMark(const Token& token) {
  std::string_view text = token.text;
  return token.kind == TokenKind::Mark && isForbiddenInNames(takeCharacter(text));
}

bool isWordlike(const Token& token) { return isKeyword(token.kind) || isNamePiece(token.kind); }

bool endsOperand(const Token& token) {
  return isValue(token.kind) || closesBracket(token.kind) || (isNamePiece(token.kind) && !isStrayMark(token));
}

/// Whether a space goes before `words[i]`, which is not the first.
bool needsSpace(std::span<const Token> words, std::size_t i) {
  using K = TokenKind;
  const Token& token = words[i];
  const Token& previous = words[i - 1];
  if (isStrayMark(token) || isStrayMark(previous) || (isWordlike(token) && isWordlike(previous))) {
    return token.span.column > previous.span.column + previous.span.length;
  }
  if (previous.kind == K::Comma) return true;
  if (closesBracket(token.kind) || isAnyOf(token.kind, K::Comma, K::Colon) || opensBracket(previous.kind)) return false;
  if (previous.kind == K::Colon) return token.kind == K::Equal;
  if (isAnyOf(token.kind, K::LeftParen, K::LeftBracket) && endsOperand(previous)) return false;
  return !isAnyOf(previous.kind, K::Plus, K::Minus) || (i > 1 && endsOperand(words[i - 2]));
}

/// The editor's mark that ends a comment, which every piece of the line must keep.
std::string_view editorMarkOf(std::string_view comment) {
  for (const std::string_view mark : {"|@hidden", "|@protected"})
    if (comment.ends_with(mark)) return mark;
  return "";
}

class Formatter {
 public:
  std::string format(std::string_view text) && {
    const std::vector<Token> words = lex(text);
    for (const WrittenLine& line : splitIntoLines(words)) addLine(line.statements, line.comment);
    if (!text_.empty()) text_ += '\n';
    return std::move(text_);
  }

 private:
  void addLine(const std::vector<WrittenStatement>& line, std::string_view comment) {
    if (line.empty()) {
      blankPending_ = blankPending_ || comment.empty();
      if (comment.empty()) return;
      startLine(nesting_.level());
      text_ += comment;
      awaitsThen_ = false;
      return;
    }
    // The comment speaks of the command, not of the closing words after it.
    std::size_t commented = line.size() - 1;
    const auto isCloser = [](const WrittenStatement& statement) {
      return closesBlock(statement.head) || statement.head == TokenKind::Finish;
    };
    while (commented > 0 && isCloser(line[commented]) && !comment.starts_with(kTeacherPartMark)) --commented;

    const std::string_view mark = editorMarkOf(comment);
    awaitsThen_ = awaitsThen_ && comment.empty() && !blankPending_;
    for (std::size_t i = 0; i < line.size(); ++i) {
      addStatement(line[i]);
      const bool joinsNext = awaitsThen_ && i + 1 < line.size() && line[i + 1].head == TokenKind::Then;
      const std::string_view ending = i == commented ? comment : mark;
      if (joinsNext || ending.empty()) continue;
      text_.append(ending == mark ? "" : "  ").append(ending);
      awaitsThen_ = false;
    }
  }

  void addStatement(const WrittenStatement& statement) {
    const int level = nesting_.pass(statement.head);
    if (awaitsThen_ && statement.head == TokenKind::Then) {
      text_ += ' ';
    } else {
      startLine(level);
    }
    for (std::size_t i = 0; i < statement.words.size(); ++i) {
      if (i > 0 && needsSpace(statement.words, i)) text_ += ' ';
      text_ += statement.words[i].text;
    }
    awaitsThen_ = statement.head == TokenKind::If;
  }

  void startLine(int level) {
    if (!text_.empty()) text_ += blankPending_ ? "\n\n" : "\n";
    blankPending_ = false;
    text_.append(static_cast<std::size_t>(level) * kIndentWidth, ' ');
  }

  Nesting nesting_;
  std::string text_;
  bool blankPending_ = false;
  bool awaitsThen_ = false;  ///< The text ends in a condition that a `то` may join.
};

}  // namespace

std::string formatProgram(std::string_view text) { return Formatter().format(text); }

std::vector<int> indentLevels(std::string_view text) {
  std::vector<int> levels;
  Nesting nesting;
  const std::vector<Token> words = lex(text);
  for (const auto& [statements, comment] : splitIntoLines(words)) {
    levels.push_back(statements.empty() ? nesting.level() : nesting.pass(statements[0].head));
    for (std::size_t i = 1; i < statements.size(); ++i) nesting.pass(statements[i].head);
  }
  return levels;
}

}  // namespace kletka::syntax
