#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace kletka::cli {

/// Switches to the terminal's second screen, with no cursor and no line wrapping; and back.
inline constexpr std::string_view kEnterFullScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
inline constexpr std::string_view kLeaveFullScreen = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/// While it lives, standard error is a full screen and keys arrive as they are pressed. The terminal is put back by
/// the destructor, and by any signal that ends or suspends the process. Only one may live at a time.
class FullScreenTerminal {
 public:
  /// Whether standard error is a terminal that can be drawn on, with a keyboard to read.
  static bool isAvailable();

  FullScreenTerminal();
  FullScreenTerminal(const FullScreenTerminal&) = delete;
  FullScreenTerminal& operator=(const FullScreenTerminal&) = delete;
  ~FullScreenTerminal();

  /// What was typed, as UTF-8 and escape sequences; empty if nothing came in time. Nothing once the terminal is gone.
  std::optional<std::string> readTyped(std::chrono::milliseconds patience);

  /// Whether the screen was wiped since the last call, as after Ctrl+Z and `fg`.
  bool takeWiped();

 private:
  struct State;
  State& state_;  ///< Static, for the signal handlers to reach.
};

}  // namespace kletka::cli
