#include "app/cli/framework/console.h"

#include <cerrno>
#include <cstdlib>

#include "base/encoding.h"
#include "base/escape.h"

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

}  // namespace kletka::cli
