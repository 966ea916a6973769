#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <boost/nowide/args.hpp>
#include <boost/nowide/convert.hpp>
#include <cstdlib>
#include <string>

#include "app/cli/system/platform.h"

namespace kletka::cli {
namespace {

HANDLE handleOf(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

/// ShellExecute starts the program that is registered for a file; no command interpreter takes part.
bool launches(const wchar_t* file, const wchar_t* arguments) {
  constexpr INT_PTR kLastErrorCode = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, nullptr, file, arguments, nullptr, SW_SHOWNORMAL)) >
         kLastErrorCode;
}

}  // namespace

std::vector<std::string> startProcess(int argc, char** argv) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  const boost::nowide::args inUtf8(argc, argv);
  return {argv, argv + argc};
}

std::filesystem::path executablePath() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

bool ownsItsConsole() {
  std::array<DWORD, 2> processes{};
  return GetConsoleProcessList(processes.data(), processes.size()) == 1 && isTerminal(stdout);
}

bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) != 0;
}

bool acceptsEscapeCodes(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) != 0 &&
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

TerminalSize terminalSize(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handleOf(stream), &screen) == 0) return {};
  return {screen.srWindow.Right - screen.srWindow.Left + 1, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

bool writeText(std::FILE* stream, std::string_view text) {
  if (text.empty()) return true;
  if (!isTerminal(stream)) return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  // UTF-16 reaches the console whatever its code page is. Old consoles refuse long writes.
  constexpr std::size_t kLongestWrite = 8192;
  const std::wstring wide = boost::nowide::widen(text.data(), text.size());
  for (std::wstring_view rest = wide; !rest.empty();) {
    const std::wstring_view part = rest.substr(0, kLongestWrite);
    DWORD written = 0;
    if (WriteConsoleW(handleOf(stream), part.data(), static_cast<DWORD>(part.size()), &written, nullptr) == 0) {
      return false;
    }
    rest.remove_prefix(part.size());
  }
  return true;
}

std::string readStandardInput() {
  DWORD count = 0;
  if (!isTerminal(stdin)) {
    std::array<char, 16384> bytes{};
    ReadFile(handleOf(stdin), bytes.data(), bytes.size(), &count, nullptr);
    return {bytes.data(), count};
  }
  constexpr wchar_t kControlZ = 0x1A;
  std::array<wchar_t, 4096> line{};
  ReadConsoleW(handleOf(stdin), line.data(), line.size(), &count, nullptr);
  return line[0] == kControlZ ? "" : boost::nowide::narrow(line.data(), count);
}

bool openInBrowser(const std::filesystem::path& page) {
  const wchar_t* chosen = _wgetenv(L"BROWSER");
  const std::wstring quoted = L'"' + page.wstring() + L'"';
  return (chosen && launches(chosen, quoted.c_str())) || launches(page.c_str(), nullptr);
}

std::filesystem::path pageFolder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder ? std::filesystem::path(folder) / "kletka" : std::filesystem::path();
}

}  // namespace kletka::cli

#endif
