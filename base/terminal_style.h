#pragma once

#include <string>
#include <string_view>

namespace kletka {

/// The terminal's own palette, so that text reads on light and dark themes alike.
enum class Ink { Plain, Bold, Faint, Inverse, Red, Green, Yellow, Blue, Magenta, Cyan };

/// Whether text for a terminal may carry colour.
struct TerminalStyle {
  bool colour = false;

  /// `text` between escape sequences, or as it is without colour. It is not escaped.
  std::string operator()(Ink ink, std::string_view text) const;
};

}  // namespace kletka
