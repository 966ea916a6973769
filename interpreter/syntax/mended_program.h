#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// Collects the statements that recovery keeps or makes up.
class MendedProgram {
 public:
  void keep(Sentence sentence) { insert(tokens_.size(), sentence); }

  void insert(std::size_t position, Sentence sentence) {
    tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(position), sentence.begin(), sentence.end());
  }

  /// Adds the plainest statement that starts with `keyword`, placed at `near`.
  void assume(TokenKind keyword, const Token& near) {
    const auto add = [&](TokenKind kind) { tokens_.push_back({kind, true, near.file, near.span}); };
    add(keyword);
    if (keyword == TokenKind::Module) add(TokenKind::Name);
    if (keyword == TokenKind::If || keyword == TokenKind::Case) add(TokenKind::Yes);
    if (keyword == TokenKind::Case) add(TokenKind::Colon);
    add(TokenKind::End);
  }

  std::size_t size() const { return tokens_.size(); }
  void truncate(std::size_t size) { tokens_.resize(size); }
  std::vector<Token> take() { return std::move(tokens_); }

 private:
  std::vector<Token> tokens_;
};

}  // namespace kletka::syntax
