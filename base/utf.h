#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kletka {

/// Stands for bytes that are not a character.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Conversions never fail: what is malformed becomes kReplacementCharacter.
std::u32string toUtf32(std::string_view text);
std::string toUtf8(std::u32string_view text);
std::string toUtf8(char32_t character);
void appendUtf8(std::string& text, char32_t character);

/// Removes the first character from `text`, which must not be empty, and returns it.
char32_t takeCharacter(std::string_view& text);

bool isValidUtf8(std::string_view text);
std::size_t countCharacters(std::string_view text);

/// At most `limit` characters of `text`, the last being "…" if any were dropped. For quoting input in a message.
std::string shortened(std::string_view text, std::size_t limit = 40);

constexpr bool isCyrillicLetter(char32_t c) { return c >= 0x400 && c <= 0x481; }
constexpr bool isLatinLetter(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }

/// Space, tab, and Unicode's other spaces such as the no-break one; not line ends.
constexpr bool isBlank(char32_t c) {
  return c == ' ' || c == '\t' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F ||
         c == 0x3000;
}

/// Case of Latin-1 and Cyrillic letters, ё included; other characters are kept.
char32_t toLower(char32_t character);
char32_t toUpper(char32_t character);
std::string toLower(std::string_view text);
std::string toUpper(std::string_view text);

/// Terminal columns: 0 for combining marks and controls, 2 for East Asian characters and emoji, else 1.
int displayWidth(char32_t character);
int displayWidth(std::string_view text);

/// `text` cut (ending in "…") or padded with spaces to exactly `width` columns.
std::string fitToWidth(std::string_view text, int width);

}  // namespace kletka
