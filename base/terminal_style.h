#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kletka {

/// The terminal's own palette, so that text reads on light and dark themes alike.
enum class Ink { Plain, Bold, Faint, Inverse, Red, Green, Yellow, Blue, Magenta, Cyan };

/// Whether text for a terminal may carry colour.
struct TerminalStyle {
  bool colour = false;

  /// `text` between escape sequences, or as it is without colour. It is not escaped.
  std::string operator()(Ink ink, std::string_view text) const {
    static constexpr std::string_view kCodes[] = {"0", "1", "2", "7", "1;31", "32", "33", "34", "35", "36"};
    if (!colour || ink == Ink::Plain || text.empty()) return std::string(text);
    return std::string("\x1b[")
        .append(kCodes[static_cast<std::size_t>(ink)])
        .append("m")
        .append(text)
        .append("\x1b[0m");
  }
};

}  // namespace kletka
