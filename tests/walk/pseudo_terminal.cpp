#include "tests/walk/pseudo_terminal.h"

#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>

#include "tests/support/scratch_folder.h"

namespace kletka::test {

PseudoTerminal::PseudoTerminal(const std::filesystem::path& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), kletkaBinary());
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) words[index] = arguments[index].data();
  std::array<std::string, 2> settings{"LANG=C.UTF-8", "TERM=xterm"};
  const std::array<char*, 3> environment{settings[0].data(), settings[1].data(), nullptr};
  const winsize size{30, 100, 0, 0};
  child_ = forkpty(&master_, nullptr, nullptr, &size);
  if (child_ < 0) throw std::runtime_error("no pseudo-terminal");
  if (child_ > 0) return;
  // A test run in the background inherits these as ignored.
  for (const int number : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP}) std::signal(number, SIG_DFL);
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  if (chdir(folder.c_str()) == 0) execve(words[0], words.data(), environment.data());
  _exit(127);
}

PseudoTerminal::~PseudoTerminal() {
  if (child_ > 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(master_);
}

void PseudoTerminal::type(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("the terminal is closed");
}

void PseudoTerminal::send(int signal) const { kill(child_, signal); }

void PseudoTerminal::resize(int columns, int rows) const {
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
  ioctl(master_, TIOCSWINSZ, &size);
}

bool PseudoTerminal::readMore() {
  pollfd watched{master_, POLLIN, 0};
  std::array<char, 65536> block{};
  const bool inTime = std::chrono::steady_clock::now() < deadline_ && poll(&watched, 1, 60'000) > 0;
  if (!inTime) throw std::runtime_error("the terminal timed out after:\n" + received_.substr(awaited_, 4000));
  const ssize_t count = read(master_, block.data(), block.size());
  if (count > 0) received_.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

bool PseudoTerminal::await(std::string_view text) {
  while (received_.find(text, awaited_) == std::string::npos) {
    if (!readMore()) return false;
  }
  awaited_ = received_.find(text, awaited_) + text.size();
  return true;
}

int PseudoTerminal::finish() {
  while (readMore()) {
  }
  int status = 0;
  waitpid(child_, &status, 0);
  child_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool PseudoTerminal::isCooked() const {
  termios modes{};
  return tcgetattr(master_, &modes) == 0 && (modes.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO);
}

}  // namespace kletka::test
