#include "base/terminal_style.h"

#include <cstddef>

namespace kletka {

std::string TerminalStyle::operator()(Ink ink, std::string_view text) const {
  static constexpr std::string_view kCodes[] = {"0", "1", "2", "7", "1;31", "32", "33", "34", "35", "36"};
  if (!colour || ink == Ink::Plain || text.empty()) return std::string(text);
  return std::string("\x1b[").append(kCodes[static_cast<std::size_t>(ink)]).append("m").append(text).append("\x1b[0m");
}

}  // namespace kletka
