#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "grammar/token_kind.h"

namespace kletka::syntax {

struct Token {
  TokenKind kind = TokenKind::End;
  /// The text lacks this token; it was made up so that reading can go on. An assumed `End` is a missing `;`.
  bool assumed = false;
  int file = 0;  ///< An index into the program's files; 0 is the main text.
  Span span{};
  std::string_view text{};  ///< As written, except that a name has single spaces and lacks its inner `не`.
};

/// A comment that starts with this starts the teacher's part.
inline constexpr std::string_view kTeacherPartMark = "|#%%";

/// The tokens of one statement, the last being its `End`.
using Sentence = std::span<const Token>;

constexpr bool opensStatement(TokenKind kind) { return kind >= TokenKind::Algorithm && kind <= TokenKind::Stop; }
constexpr bool isType(TokenKind kind) {
  return (kind >= TokenKind::IntType && kind <= TokenKind::StringTable) || kind == TokenKind::ColourType;
}
constexpr bool isKeyword(TokenKind kind) { return kind >= TokenKind::Algorithm && kind <= TokenKind::Include; }
constexpr bool isOperator(TokenKind kind) { return kind >= TokenKind::Plus && kind <= TokenKind::Semicolon; }
constexpr bool isArithmetic(TokenKind kind) { return kind >= TokenKind::Plus && kind <= TokenKind::Power; }
constexpr bool isNamePiece(TokenKind kind) { return kind >= TokenKind::Integer && kind <= TokenKind::Mark; }
constexpr bool isNumber(TokenKind kind) { return kind == TokenKind::Integer || kind == TokenKind::Real; }
constexpr bool isName(TokenKind kind) { return kind == TokenKind::Name || kind == TokenKind::NegatedName; }

/// The usual spelling of a keyword; empty for any other kind.
constexpr std::string_view spellingOf(TokenKind keyword) {
  for (const KeywordSpelling& spelling : kKeywords) {
    if (spelling.kind == keyword) return spelling.text;
  }
  return {};
}

/// Kumir takes every other character for a letter, unless it is a blank or has a meaning of its own.
constexpr bool isForbiddenInNames(char32_t c) {
  return !isCyrillicLetter(c) && std::u32string_view(U"&?%^$.№~`\\").find(c) != std::u32string_view::npos;
}

template <typename... Kinds>
constexpr bool isAnyOf(TokenKind kind, Kinds... kinds) {
  return ((kind == kinds) || ...);
}

constexpr bool opensBracket(TokenKind kind) {
  return isAnyOf(kind, TokenKind::LeftParen, TokenKind::LeftBracket, TokenKind::LeftBrace);
}
constexpr bool closesBracket(TokenKind kind) {
  return isAnyOf(kind, TokenKind::RightParen, TokenKind::RightBracket, TokenKind::RightBrace);
}

/// A token that is a value by itself.
constexpr bool isValue(TokenKind kind) {
  return isName(kind) || isNumber(kind) ||
         isAnyOf(kind, TokenKind::Text, TokenKind::OpenText, TokenKind::Yes, TokenKind::No, TokenKind::LineFeed,
                 TokenKind::Length, TokenKind::Result);
}

/// From the start of `first` to the end of `last`, if they stand in that order on one line; otherwise `first`.
constexpr Span spanning(Span first, Span last) {
  if (first.line == last.line && last.column >= first.column) first.length = last.column + last.length - first.column;
  return first;
}

constexpr Span spanOf(Sentence sentence) {
  return spanning(sentence.front().span, sentence[sentence.size() > 1 ? sentence.size() - 2 : 0].span);
}

/// The statement that starts at the front of `tokens`, which must hold an `End`.
constexpr Sentence firstSentence(std::span<const Token> tokens) {
  std::size_t size = 1;
  while (tokens[size - 1].kind != TokenKind::End) ++size;
  return tokens.first(size);
}

/// What stands between the quotes of a `Text`.
constexpr std::string_view unquoted(const Token& token) { return token.text.substr(1, token.text.size() - 2); }

/// The token's text, short enough for a message.
inline std::string shown(const Token& token) { return shortened(token.text); }

using Number = std::variant<std::int32_t, double>;

/// The value of an `Integer` or `Real` token, after a minus if `negated`. A decimal integer that does not fit цел is a
/// вещ. Nothing if the number is too large.
std::optional<Number> numberOf(const Token& token, bool negated = false);

}  // namespace kletka::syntax
