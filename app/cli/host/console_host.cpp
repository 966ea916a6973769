#include "app/cli/host/console_host.h"

#include <chrono>
#include <ctime>
#include <random>
#include <thread>
#include <utility>

#include "app/cli/system/platform.h"

namespace kletka::cli {

ConsoleHost::ConsoleHost(Console& console, DiskFiles files, std::optional<std::uint64_t> seed, bool capture)
    : out_(console.out()), files_(std::move(files)), capture_(capture) {
  if (seed) random_.emplace(*seed);
}

void ConsoleHost::drive(Machine& machine) {
  // A few hundredths of a second: what Ctrl+C can lose of the output.
  constexpr std::int64_t kStepsBetweenFlushes = 20'000'000;
  while (machine.resume(kStepsBetweenFlushes) != Halt::Finished) out_.flush();
}

InputState ConsoleHost::read(std::string& text) {
  out_.flush();
  if (isInteractive()) midLine_ = false;
  std::string piece;
  for (bool ended = false; piece.empty() && !ended;) {
    const std::string bytes = readStandardInput();
    ended = bytes.empty();
    piece = ended ? input_.finish() : input_.feed(bytes);
  }
  text += piece;
  return piece.empty() ? InputState::Ended : InputState::Ready;
}

void ConsoleHost::write(std::string_view text) {
  if (capture_) {
    captured_ += text;
  } else if (!text.empty()) {
    midLine_ = text.back() != '\n';
    out_.writeForeign(text);
  }
}

bool ConsoleHost::isInteractive() const { return !capture_ && out_.isTerminal() && isTerminal(stdin); }

std::int32_t ConsoleHost::millisecondsSinceMidnight() {
  const auto now = std::chrono::system_clock::now();
  const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
  const std::tm local = *std::localtime(&seconds);
  const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(now.time_since_epoch()).count();
  return ((local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec) * 1000 +
         static_cast<std::int32_t>(milliseconds % 1000);
}

void ConsoleHost::sleep(std::int32_t milliseconds) {
  out_.flush();
  std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

std::uint64_t ConsoleHost::random() {
  if (!random_) random_.emplace(std::random_device()());
  return random_->next();
}

}  // namespace kletka::cli
