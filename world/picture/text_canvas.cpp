#include "world/picture/text_canvas.h"

#include <cstddef>

#include "base/utf.h"

namespace kletka::picture {

void TextCanvas::put(Cell at, Glyph glyph) {
  if (at.x < 0 || at.y < 0) return;
  const auto x = static_cast<std::size_t>(at.x);
  const auto y = static_cast<std::size_t>(at.y);
  if (y >= lines_.size()) lines_.resize(y + 1);
  if (x >= lines_[y].size()) lines_[y].resize(x + 1);
  lines_[y][x] = glyph;
}

void TextCanvas::put(Cell at, std::u32string_view text, Ink ink) {
  for (const char32_t character : text) {
    put(at, {character, ink});
    ++at.x;
  }
}

std::string TextCanvas::text(const TerminalStyle& style) const {
  std::string result;
  for (const std::vector<Glyph>& line : lines_) {
    std::size_t end = line.size();
    while (end > 0 && line[end - 1].character == ' ') --end;
    for (std::size_t at = 0; at < end;) {
      const Ink ink = line[at].ink;
      std::string run;
      for (; at < end && (line[at].ink == ink || line[at].character == ' '); ++at) appendUtf8(run, line[at].character);
      result += style(ink, run);
    }
    if (!result.empty()) result += '\n';
  }
  return result;
}

}  // namespace kletka::picture
