#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "interpreter/syntax/ast.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

// Both functions recurse as deep as the tokens nest, so the caller checks the nesting first.

/// Parses whole statements as a program; nothing if the grammar rejects them. The tree points into `tokens`.
std::optional<ParsedFile> parseProgram(std::span<const Token> tokens);

/// Where the grammar stopped in a statement.
struct Mismatch {
  std::size_t index = 0;
  std::vector<TokenKind> expected{};  ///< What had to come there; things that merely could have are left out.
};

/// Tries one statement by itself, wherever it may stand.
std::optional<Mismatch> findMismatch(Sentence sentence);

}  // namespace kletka::syntax
