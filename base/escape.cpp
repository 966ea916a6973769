#include "base/escape.h"

#include <fmt/core.h>

#include <cstdint>

#include "base/utf.h"

namespace kletka {
namespace {

/// DEL and the C1 controls, which a terminal may obey; Unicode's line separators; and the controls of direction, with
/// which a name can turn round the text that follows it.
bool isHiddenControl(char32_t c) {
  return (c >= 0x7F && c <= 0x9F) || c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x206F);
}

char32_t visibleSign(char32_t character) {
  if (character < ' ') return U'␀' + character;
  if (character == 0x7F) return U'␡';
  return isHiddenControl(character) ? kReplacementCharacter : character;
}

std::string withVisibleSigns(std::string_view text, bool keepLayout) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character == '\n' || character == '\t') {
      appendUtf8(result, keepLayout ? character : U' ');
    } else {
      appendUtf8(result, visibleSign(character));
    }
  }
  return result;
}

std::string_view xmlEntity(char32_t character) {
  switch (character) {
    case '&':
      return "&amp;";
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '"':
      return "&quot;";
    case '\'':
      return "&#39;";
    default:
      return {};
  }
}

bool xmlForbids(char32_t c) { return (c < ' ' && c != '\n' && c != '\t' && c != '\r') || c == 0xFFFE || c == 0xFFFF; }

}  // namespace

std::string escapeXml(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (const std::string_view entity = xmlEntity(character); !entity.empty()) {
      result += entity;
    } else {
      appendUtf8(result, xmlForbids(character) || isHiddenControl(character) ? kReplacementCharacter : character);
    }
  }
  return result;
}

std::string escapeControlsInJson(std::string_view json) {
  std::string result;
  result.reserve(json.size());
  while (!json.empty()) {
    const char32_t character = takeCharacter(json);
    if (isHiddenControl(character)) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      appendUtf8(result, character);
    }
  }
  return result;
}

std::string escapeTerminal(std::string_view text) { return withVisibleSigns(text, true); }

std::string escapeTerminalLine(std::string_view text) { return withVisibleSigns(text, false); }

}  // namespace kletka
