#ifndef _WIN32

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "app/cli/system/platform.h"

namespace kletka::cli {

std::vector<std::string> startProcess(int argc, char** argv) { return {argv, argv + argc}; }

std::filesystem::path executablePath() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool ownsItsConsole() { return false; }

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool acceptsEscapeCodes(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isTerminal(stream) && (kind == nullptr || std::string_view(kind) != "dumb");
}

TerminalSize terminalSize(std::FILE* stream) {
  winsize size{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
  return {size.ws_col, size.ws_row};
}

bool writeText(std::FILE* stream, std::string_view text) {
  return text.empty() || std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

std::string readStandardInput() {
  std::array<char, 16384> block{};
  ssize_t count = 0;
  do {
    count = read(STDIN_FILENO, block.data(), block.size());
  } while (count < 0 && errno == EINTR);
  return {block.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
}

}  // namespace kletka::cli

#endif
