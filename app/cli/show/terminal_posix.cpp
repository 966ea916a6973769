#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>

#include "app/cli/show/terminal.h"
#include "app/cli/system/platform.h"

namespace kletka::cli {
namespace {

/// Those that end or suspend a process unless handled.
constexpr std::array kLeavingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGABRT, SIGSEGV,
                                     SIGBUS, SIGFPE,  SIGILL, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/// Standard input may be a file of data, so keys come from the terminal itself.
int openKeyboard() { return open("/dev/tty", O_RDWR | O_CLOEXEC); }

void sendToScreen(std::string_view codes) {
  [[maybe_unused]] const ssize_t sent = write(STDERR_FILENO, codes.data(), codes.size());
}

}  // namespace

/// Everything here is safe to call from a signal handler.
struct FullScreenTerminal::State {
  int keyboard = -1;
  termios usual{};
  std::array<struct sigaction, kLeavingSignals.size()> earlierActions{};
  std::atomic<bool> wiped{false};

  static State& only() {
    static State state;
    return state;
  }

  /// Leaves the screen, lets the signal do what it would have done, and comes back if the process lives on.
  static void onSignal(int number) {
    const int earlierError = errno;
    only().leave();
    std::raise(number);
    only().enter();
    errno = earlierError;
  }

  void enter() {
    tcgetattr(keyboard, &usual);
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_NODEFER | SA_RESTART;
    for (std::size_t index = 0; index < kLeavingSignals.size(); ++index) {
      sigaction(kLeavingSignals[index], nullptr, &earlierActions[index]);
      if (earlierActions[index].sa_handler != SIG_IGN) sigaction(kLeavingSignals[index], &action, nullptr);
    }
    termios raw = usual;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &raw);
    sendToScreen(kEnterFullScreen);
    wiped = true;
  }

  void leave() {
    sendToScreen(kLeaveFullScreen);
    tcsetattr(keyboard, TCSANOW, &usual);
    for (std::size_t index = 0; index < kLeavingSignals.size(); ++index) {
      sigaction(kLeavingSignals[index], &earlierActions[index], nullptr);
    }
  }
};

bool FullScreenTerminal::isAvailable() {
  const int keyboard = acceptsEscapeCodes(stderr) ? openKeyboard() : -1;
  return keyboard >= 0 && close(keyboard) == 0;
}

FullScreenTerminal::FullScreenTerminal() : state_(State::only()) {
  state_.keyboard = openKeyboard();
  state_.enter();
}

FullScreenTerminal::~FullScreenTerminal() {
  state_.leave();
  close(state_.keyboard);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it takes the keys away.
std::optional<std::string> FullScreenTerminal::readTyped(std::chrono::milliseconds patience) {
  pollfd watched{state_.keyboard, POLLIN, 0};
  if (poll(&watched, 1, static_cast<int>(patience.count())) <= 0) return "";
  std::array<char, 4096> typed{};
  const ssize_t count = read(state_.keyboard, typed.data(), typed.size());
  if (count <= 0) return std::nullopt;
  return std::string(typed.data(), static_cast<std::size_t>(count));
}

bool FullScreenTerminal::takeWiped() { return state_.wiped.exchange(false); }

}  // namespace kletka::cli

#endif
