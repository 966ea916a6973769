#include "base/utf.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <span>

namespace kletka {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
};

constexpr CharacterRange kZeroWidth[] = {{0, 0x1F},        {0x7F, 0x9F},     {0x300, 0x36F},   {0x483, 0x489},
                                         {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200F}, {0x202A, 0x202E},
                                         {0x2060, 0x206F}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
constexpr CharacterRange kDoubleWidth[] = {{0x1100, 0x115F},  {0x2705, 0x2705}, {0x274C, 0x274C},   {0x2B50, 0x2B50},
                                           {0x2E80, 0xA4CF},  {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
                                           {0xFF00, 0xFF60},  {0xFFE0, 0xFFE6}, {0x1F300, 0x1F64F}, {0x1F680, 0x1FAFF},
                                           {0x20000, 0x3FFFD}};

bool isInRanges(char32_t character, std::span<const CharacterRange> ranges) {
  for (const CharacterRange range : ranges) {
    if (character <= range.last) return character >= range.first;
  }
  return false;
}

std::string mapCharacters(std::string_view text, char32_t (*map)(char32_t)) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) appendUtf8(result, map(takeCharacter(text)));
  return result;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const char* next = text.data();
  const auto lead = static_cast<unsigned char>(*next);
  if (lead < 0x80) {
    text.remove_prefix(1);
    return lead;
  }
  // Russian letters, without the general check.
  if (lead >= 0xC2 && lead < 0xE0 && text.size() > 1 && (next[1] & 0xC0) == 0x80) {
    text.remove_prefix(2);
    return (lead & 0x1FU) << 6U | (next[1] & 0x3FU);
  }
  const char* end = next + std::min<std::size_t>(text.size(), lead < 0xE0 ? 2 : 3 + static_cast<int>(lead >= 0xF0));
  if (!utf8::is_valid(next, end)) {
    text.remove_prefix(1);
    return kReplacementCharacter;
  }
  text.remove_prefix(static_cast<std::size_t>(end - next));
  return utf8::unchecked::next(next);
}

void appendUtf8(std::string& text, char32_t character) {
  const bool valid = character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
  utf8::unchecked::append(valid ? character : kReplacementCharacter, std::back_inserter(text));
}

std::u32string toUtf32(std::string_view text) {
  std::u32string result;
  result.reserve(countCharacters(text));
  while (!text.empty()) result += takeCharacter(text);
  return result;
}

std::string toUtf8(std::u32string_view text) {
  std::string result;
  result.reserve(text.size());
  for (const char32_t character : text) appendUtf8(result, character);
  return result;
}

std::string toUtf8(char32_t character) { return toUtf8(std::u32string_view(&character, 1)); }

bool isValidUtf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::size_t countCharacters(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string shortened(std::string_view text, std::size_t limit) {
  std::string result;
  for (std::size_t count = 1; count <= limit && !text.empty(); ++count) {
    const char32_t character = takeCharacter(text);
    appendUtf8(result, count == limit && !text.empty() ? U'…' : character);
  }
  return result;
}

char32_t toLower(char32_t character) {
  const bool latin =
      (character >= 'A' && character <= 'Z') || (character >= U'À' && character <= U'Þ' && character != U'×');
  if (latin || (character >= U'А' && character <= U'Я')) return character + 0x20;
  return character >= U'Ѐ' && character <= U'Џ' ? character + 0x50 : character;
}

char32_t toUpper(char32_t character) {
  const bool latin =
      (character >= 'a' && character <= 'z') || (character >= U'à' && character <= U'þ' && character != U'÷');
  if (latin || (character >= U'а' && character <= U'я')) return character - 0x20;
  return character >= U'ѐ' && character <= U'џ' ? character - 0x50 : character;
}

std::string toLower(std::string_view text) { return mapCharacters(text, toLower); }

std::string toUpper(std::string_view text) { return mapCharacters(text, toUpper); }

int displayWidth(char32_t character) {
  if (isInRanges(character, kZeroWidth)) return 0;
  return isInRanges(character, kDoubleWidth) ? 2 : 1;
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += displayWidth(takeCharacter(text));
  return width;
}

std::string fitToWidth(std::string_view text, int width) {
  if (width <= 0) return {};
  const bool fits = displayWidth(text) <= width;
  int room = fits ? width : width - 1;
  std::string result;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (displayWidth(character) > room) break;
    room -= displayWidth(character);
    appendUtf8(result, character);
  }
  if (!fits) result += "…";
  return result.append(static_cast<std::size_t>(room), ' ');
}

}  // namespace kletka
