#pragma once

#include <string_view>

#include "base/utf.h"

/// Characters that word processors, PDF files and Kumir's own editor leave in a pasted program.
namespace kletka::mending {

constexpr bool isOneOf(char32_t c, std::u32string_view characters) {
  return characters.find(c) != std::u32string_view::npos;
}

/// Soft hyphens, zero-width characters and marks of writing direction.
constexpr bool isZeroWidth(char32_t c) {
  return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || c == 0x2060 || c == 0xFEFF;
}

/// Page and paragraph breaks, and the end-of-file mark of DOS.
constexpr bool isOddBlank(char32_t c) {
  return c == '\f' || c == '\v' || c == 0x1A || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// Indentation dots and the bullets of lists, with those of Word's symbol fonts.
constexpr bool isBullet(char32_t c) { return isOneOf(c, U"·•∙⋅◦▪‣●○■►➢│") || (c >= 0xF000 && c <= 0xF0FF); }

constexpr bool isCurlyQuote(char32_t c) { return isOneOf(c, U"«»“”„‟‘’‚″"); }

/// The sign that a typographic one stands for; empty for any other character.
constexpr std::string_view plainSignFor(char32_t c) {
  if ((c >= 0x2010 && c <= 0x2015) || c == U'−') return "-";
  if (isOneOf(c, U"×∗")) return "*";
  if (isOneOf(c, U"÷∕")) return "/";
  if (isOneOf(c, U"‹⟨〈＜")) return "<";
  if (isOneOf(c, U"›⟩〉＞")) return ">";
  if (c == U'⩽') return "<=";
  if (c == U'⩾') return ">=";
  return "";
}

/// Kumir takes these for letters, but a pupil hardly ever means one as part of a name.
constexpr bool isTypographic(char32_t c) {
  if (isCyrillicLetter(c) || (c > '!' && c < 0x7F)) return false;
  return c == '!' || c == U'…' || isZeroWidth(c) || isOddBlank(c) || isBullet(c) || isCurlyQuote(c) ||
         !plainSignFor(c).empty();
}

}  // namespace kletka::mending
