#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/terminal_style.h"
#include "world/geometry.h"

namespace kletka::picture {

struct Glyph {
  char32_t character = ' ';
  Ink ink = Ink::Plain;
};

/// Characters on a grid that grows as it is written to. Each must be one column wide.
class TextCanvas {
 public:
  /// What lies left of or above (0, 0) is dropped.
  void put(Cell at, Glyph glyph);
  void put(Cell at, std::u32string_view text, Ink ink);

  /// Lines ending in LF, without trailing spaces or leading empty lines.
  std::string text(const TerminalStyle& style) const;

 private:
  std::vector<std::vector<Glyph>> lines_;
};

}  // namespace kletka::picture
