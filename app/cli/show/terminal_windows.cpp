#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <array>
#include <cstdio>
#include <utility>

#include "app/cli/show/terminal.h"
#include "app/cli/system/platform.h"
#include "base/encoding.h"

namespace kletka::cli {
namespace {

/// Standard input may be a file of data, so keys come from the console itself.
HANDLE openKeyboard() {
  return CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                     OPEN_EXISTING, 0, nullptr);
}

/// The key as a terminal would send it.
std::wstring keyCodes(const KEY_EVENT_RECORD& key) {
  switch (key.wVirtualKeyCode) {
    case VK_UP:
      return L"\x1b[A";
    case VK_DOWN:
      return L"\x1b[B";
    case VK_RIGHT:
      return L"\x1b[C";
    case VK_END:
      return L"\x1b[F";
    default:
      return std::wstring(key.uChar.UnicodeChar == 0 ? 0 : 1, key.uChar.UnicodeChar);
  }
}

}  // namespace

/// Keys are read as events, which needs no change of the console's mode.
struct FullScreenTerminal::State {
  HANDLE keyboard = INVALID_HANDLE_VALUE;
  bool wiped = false;

  static State& only() {
    static State state;
    return state;
  }

  /// Ctrl+C, Ctrl+Break or a closing window. The next handler then ends the process.
  static BOOL WINAPI onControl(DWORD) {
    writeText(stderr, kLeaveFullScreen);
    return FALSE;
  }
};

bool FullScreenTerminal::isAvailable() {
  const HANDLE keyboard = acceptsEscapeCodes(stderr) ? openKeyboard() : INVALID_HANDLE_VALUE;
  return keyboard != INVALID_HANDLE_VALUE && CloseHandle(keyboard) != 0;
}

FullScreenTerminal::FullScreenTerminal() : state_(State::only()) {
  state_.keyboard = openKeyboard();
  state_.wiped = true;
  SetConsoleCtrlHandler(State::onControl, TRUE);
  writeText(stderr, kEnterFullScreen);
}

FullScreenTerminal::~FullScreenTerminal() {
  writeText(stderr, kLeaveFullScreen);
  SetConsoleCtrlHandler(State::onControl, FALSE);
  CloseHandle(state_.keyboard);
}

std::optional<std::string> FullScreenTerminal::readTyped(std::chrono::milliseconds patience) {
  if (WaitForSingleObject(state_.keyboard, static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT) return "";
  std::array<INPUT_RECORD, 128> events{};
  DWORD count = 0;
  if (ReadConsoleInputW(state_.keyboard, events.data(), events.size(), &count) == 0) return std::nullopt;
  std::wstring typed;
  for (DWORD index = 0; index < count; ++index) {
    const INPUT_RECORD& event = events[index];
    if (event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown) typed += keyCodes(event.Event.KeyEvent);
  }
  return decode({reinterpret_cast<const char*>(typed.data()), typed.size() * sizeof(wchar_t)}, Encoding::Utf16Le);
}

bool FullScreenTerminal::takeWiped() { return std::exchange(state_.wiped, false); }

}  // namespace kletka::cli

#endif
