#include "interpreter/syntax/parser.h"

#include <exception>
#include <memory>
#include <utility>

#include "grammar/KumirParser.h"
#include "interpreter/syntax/token_stream.h"
#include "interpreter/syntax/tree_builder.h"

namespace kletka::syntax {
namespace {

struct Rejection : std::exception {};

/// Stops at the first token that does not fit. Finding and wording all the errors is done elsewhere.
class GiveUpStrategy final : public antlr4::DefaultErrorStrategy {
 public:
  void sync(antlr4::Parser* /*parser*/) override {}
  void reportMatch(antlr4::Parser* /*parser*/) override {}
  antlr4::Token* recoverInline(antlr4::Parser* parser) override { reject(*parser); }
  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& /*error*/) override { reject(*parser); }

  /// The state of the grammar's automaton at the rejected token.
  std::size_t state() const { return state_; }

 private:
  [[noreturn]] void reject(const antlr4::Parser& parser) {
    state_ = parser.getState();
    throw Rejection();
  }

  std::size_t state_ = 0;
};

/// The generated parser. ANTLR's nodes are many times larger than ours, so each simple statement is turned into its
/// final form at once and its nodes are freed: a long program never has more than a few of them for a statement.
class FrugalParser final : public grammar::KumirParser {
 public:
  explicit FrugalParser(TokenStream& tokens) : KumirParser(&tokens) {
    setBuildParseTree(false);  // The grammar's labels hold all that the builder reads.
    setErrorHandler(strategy_);
  }
  ~FrugalParser() override { otherNodes_.reset(); }

  void enterRule(antlr4::ParserRuleContext* context, std::size_t state, std::size_t rule) override {
    KumirParser::enterRule(context, state, rule);
    if (rule != RuleSimple) return;
    simple_ = static_cast<SimpleContext*>(context);
    std::swap(_tracker, otherNodes_);
  }

  antlr4::Token* match(std::size_t type) override {
    antlr4::Token* matched = KumirParser::match(type);
    if (type == End && simple_) {
      simples_.push_back(buildSimple(*simple_, *TokenView::behind(matched)));
      simple_ = nullptr;
      _tracker.reset();
      std::swap(_tracker, otherNodes_);
    }
    return matched;
  }

  Block takeSimples() { return std::move(simples_); }

  std::vector<TokenKind> expectedAtRejection() const {
    std::vector<TokenKind> kinds;
    for (const auto type : getATN().nextTokens(getATN().states[strategy_->state()], nullptr).toList()) {
      if (type > 0) kinds.push_back(static_cast<TokenKind>(type));
    }
    return kinds;
  }

 private:
  std::shared_ptr<GiveUpStrategy> strategy_ = std::make_shared<GiveUpStrategy>();
  antlr4::tree::ParseTreeTracker otherNodes_;
  SimpleContext* simple_ = nullptr;
  Block simples_;
};

}  // namespace

std::optional<ParsedFile> parseProgram(std::span<const Token> tokens) {
  TokenStream stream(tokens);
  FrugalParser parser(stream);
  try {
    const auto* program = parser.program();
    return buildTree(*program, parser.takeSimples());
  } catch (const Rejection&) {
    return std::nullopt;
  }
}

std::optional<Mismatch> findMismatch(Sentence sentence) {
  TokenStream stream(sentence);
  FrugalParser parser(stream);
  try {
    parser.anyStatement();
    return std::nullopt;
  } catch (const Rejection&) {
    return Mismatch{stream.index(), parser.expectedAtRejection()};
  }
}

}  // namespace kletka::syntax
