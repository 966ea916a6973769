#pragma once

#include <deque>
#include <string>
#include <vector>

#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// Owns the texts that tokens point into.
using TextStore = std::deque<std::string>;

/// Turns the lexer's tokens into the parser's: words become names, comments go, and an `End` follows every statement.
/// Each `|#%%` comment becomes a statement of one `TeacherPart`.
std::vector<Token> splitIntoStatements(std::vector<Token> tokens, TextStore& store);

}  // namespace kletka::syntax
