#include "app/cli/framework/wrap.h"

#include <algorithm>

#include "base/utf.h"

namespace kletka::cli {

std::vector<std::string_view> wrapped(std::string_view text, int width) {
  std::vector<std::string_view> lines;
  std::size_t lineStart = 0;
  int used = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(' ', start), text.size());
    const int wordWidth = displayWidth(text.substr(start, end - start));
    if (used > 0 && used + wordWidth > width) {
      lines.push_back(text.substr(lineStart, start - 1 - lineStart));
      lineStart = start;
      used = 0;
    }
    used += wordWidth + 1;
    start = end + 1;
  }
  lines.push_back(text.substr(lineStart));
  return lines;
}

}  // namespace kletka::cli
