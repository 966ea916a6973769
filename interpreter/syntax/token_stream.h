#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "grammar/KumirParser.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// One of our tokens as ANTLR's parser sees it. The parser reads only the type.
class TokenView final : public antlr4::Token {
 public:
  /// Null stands for the end of the text.
  explicit TokenView(const syntax::Token* token) : token_(token) {}

  /// The token behind `view`, which came from a `TokenStream` and may be null.
  static const syntax::Token* behind(const antlr4::Token* view) {
    return view ? static_cast<const TokenView*>(view)->token_ : nullptr;
  }

  std::size_t getType() const override { return token_ ? static_cast<std::size_t>(token_->kind) : antlr4::Token::EOF; }
  std::string getText() const override { return {}; }
  std::size_t getLine() const override { return 0; }
  std::size_t getCharPositionInLine() const override { return 0; }
  std::size_t getChannel() const override { return DEFAULT_CHANNEL; }
  std::size_t getTokenIndex() const override { return 0; }
  std::size_t getStartIndex() const override { return 0; }
  std::size_t getStopIndex() const override { return 0; }
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  antlr4::CharStream* getInputStream() const override { return nullptr; }
  std::string toString() const override { return {}; }

 private:
  const syntax::Token* token_;
};

/// Feeds our tokens to ANTLR's parser, at a tenth of the memory that its own tokens would take.
class TokenStream final : public antlr4::TokenStream {
 public:
  explicit TokenStream(std::span<const Token> tokens) {
    views_.reserve(tokens.size() + 1);
    for (const Token& token : tokens) views_.emplace_back(&token);
    views_.emplace_back(nullptr);
  }

  antlr4::Token* LT(ssize_t offset) override {
    const ssize_t at = static_cast<ssize_t>(index_) + (offset > 0 ? offset - 1 : offset);
    return at < 0 ? nullptr : get(static_cast<std::size_t>(at));
  }
  std::size_t LA(ssize_t offset) override { return LT(offset)->getType(); }
  antlr4::Token* get(std::size_t index) const override { return &views_[std::min(index, views_.size() - 1)]; }
  void consume() override { ++index_; }
  void seek(std::size_t index) override { index_ = index; }
  std::size_t index() override { return index_; }
  std::size_t size() override { return views_.size(); }
  ssize_t mark() override { return 0; }
  void release(ssize_t /*marker*/) override {}
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  std::string getSourceName() const override { return {}; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string getText(antlr4::RuleContext* /*context*/) override { return {}; }
  std::string getText(antlr4::Token* /*first*/, antlr4::Token* /*last*/) override { return {}; }

 private:
  mutable std::vector<TokenView> views_;  // ANTLR hands out mutable tokens from a const stream.
  std::size_t index_ = 0;
};

}  // namespace kletka::syntax
