#include "base/lines.h"

#include <algorithm>

#include "base/utf.h"

namespace kletka {
namespace {

/// Removes the leading characters that are, or that are not, blanks and line ends; returns them.
std::string_view takeWhileSpace(std::string_view& text, bool space) {
  const std::string_view whole = text;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t character = takeCharacter(rest);
    if ((isBlank(character) || character == '\n' || character == '\r') != space) break;
  }
  return whole.substr(0, whole.size() - text.size());
}

}  // namespace

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(takeLine(text));
  return lines;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string_view takeWord(std::string_view& text) {
  takeWhileSpace(text, true);
  return takeWhileSpace(text, false);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

}  // namespace kletka
