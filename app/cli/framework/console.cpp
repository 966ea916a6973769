#include "app/cli/framework/console.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "base/encoding.h"
#include "base/escape.h"
#include "base/utf.h"
#include "world/picture/list_text.h"

namespace kletka::cli {

Stream::Stream(std::FILE* file) : file_(file), isTerminal_(cli::isTerminal(file)) {
  const char* noColour = std::getenv("NO_COLOR");
  style_.colour = acceptsEscapeCodes(file) && (noColour == nullptr || *noColour == '\0');
}

void Stream::write(std::string_view text) { check(writeText(file_, text)); }

void Stream::writeLine(std::string_view text) { write(std::string(text) + '\n'); }

void Stream::writeForeign(std::string_view text) { write(isTerminal_ ? escapeTerminal(text) : text); }

void Stream::writeProgram(std::string_view text) {
  if (!isTerminal_) write(kUtf8Mark);
  writeForeign(text);
}

void Stream::flush() { check(std::fflush(file_) == 0); }

void Stream::check(bool succeeded) const {
  // A failure of standard error has nowhere to be reported.
  if (!succeeded && file_ == stdout) throw OutputLost{errno != ENOSPC && errno != EFBIG};
}

Stream& Console::err() {
  std::fflush(stdout);
  return err_;
}

std::string Console::word(const Message& message) const { return escapeTerminal(message.text(language_)); }

std::string Console::draw(const Scene& scene, const Stream& stream) const {
  return drawText(scene, {.language = language_, .style = stream.style(), .columns = stream.size().columns});
}

std::string Console::draw(const picture::DisplayList& list, const Stream& stream) {
  return picture::drawText(list, {.style = stream.style(), .columns = std::min(stream.size().columns - 1, 100)});
}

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
