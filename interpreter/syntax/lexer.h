#pragma once

#include <string_view>
#include <vector>

#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// Splits any text with the grammar's lexer, leaving out only blanks. The tokens point into `text`.
std::vector<Token> lex(std::string_view text, int file = 0);

}  // namespace kletka::syntax
