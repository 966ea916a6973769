#include "interpreter/syntax/lexer.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

#include "grammar/KumirLexer.h"

namespace kletka::syntax {
namespace {

LexemeKind lexemeKindOf(TokenKind kind) {
  if (isType(kind) || kind == TokenKind::Table) return LexemeKind::Type;
  if (isKeyword(kind)) return LexemeKind::Keyword;
  if (isOperator(kind)) return LexemeKind::Operator;
  if (isNumber(kind)) return LexemeKind::Number;
  if (isNamePiece(kind)) return LexemeKind::Word;
  if (kind == TokenKind::Text) return LexemeKind::String;
  return kind == TokenKind::OpenText ? LexemeKind::Invalid : LexemeKind::Comment;
}

/// Reads UTF-8 in place. An index is a byte offset.
class Utf8Stream final : public antlr4::CharStream {
 public:
  explicit Utf8Stream(std::string_view text) : text_(text) { seek(0); }

  void seek(std::size_t index) override {
    index_ = index;
    std::string_view rest = text_.substr(index);
    current_ = rest.empty() ? antlr4::IntStream::EOF : takeCharacter(rest);
    next_ = text_.size() - rest.size();
  }
  void consume() override { seek(next_); }
  /// A lexer without predicates looks only at the next character.
  std::size_t LA(ssize_t /*offset*/) override { return current_; }
  std::size_t index() override { return index_; }
  std::size_t size() override { return text_.size(); }
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string toString() const override { return {}; }

 private:
  std::string_view text_;
  std::size_t index_ = 0;
  std::size_t next_ = 0;
  std::size_t current_ = 0;
};

/// ANTLR's own automaton is shared under a lock and remembers moves only for ASCII, so it works out every Cyrillic
/// letter anew. This one belongs to one caller at a time and remembers every move.
class CachingSimulator final : public antlr4::atn::LexerATNSimulator {
 public:
  using LexerATNSimulator::LexerATNSimulator;

  /// Consumes one token and returns its type.
  std::size_t matchToken(antlr4::CharStream& input) {
    reset();
    _startIndex = input.index();
    antlr4::dfa::DFAState* start = _decisionToDFA.front().s0;
    return start ? execATN(&input, start) : matchATN(&input);
  }

 protected:
  antlr4::dfa::DFAState* getExistingTargetState(antlr4::dfa::DFAState* from, std::size_t character) override {
    const auto move = moves_.find(keyOf(from, character));
    return move == moves_.end() ? nullptr : move->second;
  }

  antlr4::dfa::DFAState* computeTargetState(antlr4::CharStream* input, antlr4::dfa::DFAState* from,
                                            std::size_t character) override {
    if (moves_.size() == kMaxMoves) moves_.clear();
    return moves_[keyOf(from, character)] = LexerATNSimulator::computeTargetState(input, from, character);
  }

 private:
  /// Far more than real programs need; it keeps a text of all of Unicode from growing the cache for ever.
  static constexpr std::size_t kMaxMoves = 100'000;

  static std::uint64_t keyOf(const antlr4::dfa::DFAState* from, std::size_t character) {
    return static_cast<std::uint64_t>(from->stateNumber) << 32U | static_cast<std::uint32_t>(character);
  }

  std::unordered_map<std::uint64_t, antlr4::dfa::DFAState*> moves_;
};

class WarmLexer {
 public:
  WarmLexer() { automata_.emplace_back(generated_.getATN().getDecisionState(0), 0); }

  std::vector<Token> split(std::string_view text, int file) {
    std::vector<Token> tokens;
    Utf8Stream input(text);
    Span span{1, 1, 0};
    while (input.index() < text.size()) {
      const std::size_t start = input.index();
      const auto kind = static_cast<TokenKind>(simulator_.matchToken(input));
      const std::string_view written = text.substr(start, input.index() - start);
      span.length = static_cast<int>(countCharacters(written));
      if (kind != TokenKind::Blank) tokens.push_back({kind, false, file, span, written});
      span = kind == TokenKind::NewLine ? Span{span.line + 1, 1} : Span{span.line, span.column + span.length};
    }
    return tokens;
  }

 private:
  Utf8Stream nothing_{""};
  grammar::KumirLexer generated_{&nothing_};
  std::vector<antlr4::dfa::DFA> automata_;
  antlr4::atn::PredictionContextCache contexts_;
  CachingSimulator simulator_{&generated_, generated_.getATN(), automata_, contexts_};
};

/// Lexers that are not in use, kept for what their automata have learned. They affect only speed.
class LexerPool {
 public:
  std::unique_ptr<WarmLexer> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<WarmLexer>();
    std::unique_ptr<WarmLexer> lexer = std::move(idle_.back());
    idle_.pop_back();
    return lexer;
  }

  void giveBack(std::unique_ptr<WarmLexer> lexer) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(lexer));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<WarmLexer>> idle_;
};

}  // namespace

std::vector<Token> lex(std::string_view text, int file) {
  static auto* const pool = new LexerPool;  // Never destroyed, which spares a short run the time.
  std::unique_ptr<WarmLexer> lexer = pool->take();
  std::vector<Token> tokens = lexer->split(text, file);
  pool->giveBack(std::move(lexer));
  return tokens;
}

std::vector<std::string_view> suggestedKeywords() {
  using K = TokenKind;
  std::vector<std::string_view> words;
  for (const auto& [text, kind] : kKeywords) {
    // School programs seldom need these; `использовать` is offered with each executor's name instead.
    const bool isRare = isAnyOf(kind, K::Module, K::ModuleEnd, K::Use, K::Include, K::FileType, K::Length);
    if (!isRare && kind != K::And && text != "всё") words.push_back(text);
  }
  return words;
}

std::vector<Lexeme> splitIntoLexemes(std::string_view text) {
  std::vector<Lexeme> lexemes;
  for (const Token& token : lex(text)) {
    if (token.kind != TokenKind::NewLine) lexemes.push_back({lexemeKindOf(token.kind), token.span, token.text});
  }
  return lexemes;
}

}  // namespace kletka::syntax
