#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// Splits any text with the grammar's lexer, leaving out only blanks. The tokens point into `text`.
std::vector<Token> lex(std::string_view text, int file = 0);

/// What a piece of text is, as far as an editor's colours care.
enum class LexemeKind : std::uint8_t { Keyword, Type, Word, Number, String, Operator, Comment, Invalid };

struct Lexeme {
  LexemeKind kind;
  Span span;
  std::string_view text;  ///< Points into the text that was split.
};

/// The keywords that an editor offers while a pupil types, in the grammar's order.
std::vector<std::string_view> suggestedKeywords();

/// Splits any valid UTF-8 with the grammar's lexer, leaving out blanks and line ends. A name comes word by word.
std::vector<Lexeme> splitIntoLexemes(std::string_view text);

}  // namespace kletka::syntax
