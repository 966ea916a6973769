#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <optional>
#include <string>
#include <system_error>
#include <thread>

#include "app/cli/system/platform.h"

namespace kletka::cli {
namespace {

/// An opener that fails does so at once. One that is still running after these looks is the browser itself.
constexpr int kLooksAtOpener = 50;
constexpr std::chrono::milliseconds kBetweenLooks{20};

std::string environmentText(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool isFolder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

/// In a session of its own and with no terminal, so that the browser outlives both.
std::optional<pid_t> spawnDetached(std::string program, std::string argument) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &streams, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  return error == 0 ? std::optional(child) : std::nullopt;
}

bool opensWith(const std::string& program, const std::filesystem::path& page) {
  const std::optional<pid_t> child = spawnDetached(program, page.string());
  if (!child) return false;
  for (int look = 0; look < kLooksAtOpener; ++look) {
    int status = 0;
    if (waitpid(*child, &status, WNOHANG) == *child) return status == 0;
    std::this_thread::sleep_for(kBetweenLooks);
  }
  return true;
}

}  // namespace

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

bool openInBrowser(const std::filesystem::path& page) {
  const std::string chosen = environmentText("BROWSER");
  return (!chosen.empty() && opensWith(chosen, page)) || opensWith("xdg-open", page);
}

// A browser from a snap, as Ubuntu's are, can read neither /tmp nor the hidden folders of the home.
std::filesystem::path pageFolder() {
  const std::filesystem::path home = environmentText("HOME");
  const std::filesystem::path cache = environmentText("XDG_CACHE_HOME");
  // Version 0.1 wrote there, and work may have been saved under that path.
  std::filesystem::path earlier = (cache.is_absolute() ? cache : home / ".cache") / "kletka";
  const bool hasSnap = isFolder(home / "snap/firefox") || isFolder(home / "snap/chromium");
  if (earlier.is_absolute() && isFolder(earlier) && !hasSnap) return earlier;
  return home.is_absolute() ? home / "kletka-classroom" : std::filesystem::path();
}

}  // namespace kletka::cli

#endif
