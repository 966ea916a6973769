#include "interpreter/mending/format.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/lines.h"
#include "interpreter/compile_options.h"
#include "interpreter/mending/splitter.h"

namespace kletka::mending {
namespace {

/// Follows the blocks of a program, which need not be balanced.
class Nesting {
 public:
  /// The level of a command, or of a comment, that would come next.
  int level() const { return std::min(static_cast<int>(open_.size()), kMaxNesting); }

  /// Moves past a statement and returns its level.
  int pass(const Statement& statement) {
    using K = Keyword;
    switch (statement.head) {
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
      default:
        if (statement.closesLoop()) close(K::Loop);
    }
    const int own = level();
    if (statement.opensBlock() || among(statement.head, {K::Module, K::Algorithm, K::Begin}))
      open_.push_back(statement.head);
    if ((statement.is(K::Case) || statement.is(K::Else)) && innermost() == K::Switch) open_.push_back(K::Case);
    return own;
  }

 private:
  Keyword innermost() const { return open_.empty() ? Keyword::None : open_.back(); }

  bool close(Keyword block) {
    if (innermost() != block) return false;
    open_.pop_back();
    return true;
  }

  std::vector<Keyword> open_;
};

/// Calls `visit(statements, lineEnd)` for each line.
template <typename Visit>
void forEachLine(const Tokens& tokens, Visit visit) {
  const std::vector<Statement> statements = splitStatements(tokens);
  std::size_t next = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is(Kind::LineEnd)) continue;
    const std::size_t first = next;
    while (next < statements.size() && statements[next].end <= i) ++next;
    visit(Statements(statements).subspan(first, next - first), tokens[i]);
  }
}

bool isOperand(const Token& token) { return token.is(Kind::Word) || endsValue(token); }

bool needsSpace(const Tokens& tokens, std::size_t i) {
  const Token& token = tokens[i];
  const Token& previous = tokens[i - 1];
  if (token.is(Kind::Mark) || previous.is(Kind::Mark) || (token.isWordlike() && previous.isWordlike()))
    return token.spaced;
  if (previous.is(",")) return true;
  if (token.closesBracket() || token.isAny({",", ":"}) || previous.opensBracket()) return false;
  if (previous.is(":")) return token.is("=");
  if (token.isAny({"(", "["}))
    return !isOperand(previous) && (!previous.isAny({"+", "-"}) || isOperand(tokenAt(tokens, i - 2)));
  return !previous.isAny({"+", "-"}) || isOperand(tokenAt(tokens, i - 2));
}

/// The editor's mark that ends a comment, which every piece of the line must keep.
std::string_view editorMarkOf(std::string_view comment) {
  for (const std::string_view mark : {"|@hidden", "|@protected"})
    if (comment.ends_with(mark)) return mark;
  return "";
}

class Formatter {
 public:
  explicit Formatter(std::string_view text) : tokens_(splitStrictly(text)) {}

  std::string format() && {
    forEachLine(tokens_, [this](Statements line, const Token& lineEnd) { addLine(line, lineEnd); });
    if (!text_.empty()) text_ += '\n';
    return std::move(text_);
  }

 private:
  void addLine(Statements line, const Token& lineEnd) {
    const std::string_view comment = trimmed(lineEnd.text);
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
    const auto isCloser = [](const Statement& statement) {
      return statement.closesBlock() || statement.is(Keyword::Finish);
    };
    while (commented > 0 && isCloser(line[commented]) && !startsTeachersPart(lineEnd)) --commented;

    const std::string_view mark = editorMarkOf(comment);
    awaitsThen_ = awaitsThen_ && comment.empty() && !blankPending_;
    for (std::size_t i = 0; i < line.size(); ++i) {
      addStatement(line[i]);
      const bool joinsNext = awaitsThen_ && i + 1 < line.size() && line[i + 1].is(Keyword::Then);
      const std::string_view ending = i == commented ? comment : mark;
      if (joinsNext || ending.empty()) continue;
      text_.append(ending == mark ? "" : "  ").append(ending);
      awaitsThen_ = false;
    }
  }

  void addStatement(const Statement& statement) {
    const int level = nesting_.pass(statement);
    if (awaitsThen_ && statement.is(Keyword::Then)) {
      text_ += ' ';
    } else {
      startLine(level);
    }
    for (std::size_t i = statement.begin; i < statement.end; ++i) {
      if (i > statement.begin && needsSpace(tokens_, i)) text_ += ' ';
      text_ += tokens_[i].text;
    }
    awaitsThen_ = statement.is(Keyword::If);
  }

  void startLine(int level) {
    if (!text_.empty()) text_ += blankPending_ ? "\n\n" : "\n";
    blankPending_ = false;
    text_.append(static_cast<std::size_t>(level) * kIndentWidth, ' ');
  }

  Tokens tokens_;
  Nesting nesting_;
  std::string text_;
  bool blankPending_ = false;
  bool awaitsThen_ = false;  ///< The text ends in a condition that a `то` may join.
};

}  // namespace

std::string formatProgram(std::string_view text) { return Formatter(text).format(); }

std::vector<int> indentLevels(std::string_view text) {
  std::vector<int> levels;
  Nesting nesting;
  forEachLine(splitStrictly(text), [&](Statements line, const Token& /*lineEnd*/) {
    levels.push_back(line.empty() ? nesting.level() : nesting.pass(line[0]));
    for (std::size_t i = 1; i < line.size(); ++i) nesting.pass(line[i]);
  });
  if (text.empty() || text.back() == '\n') levels.push_back(nesting.level());
  return levels;
}

}  // namespace kletka::mending
