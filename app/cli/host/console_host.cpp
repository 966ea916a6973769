#include "app/cli/host/console_host.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <random>
#include <thread>
#include <utility>

#include "app/cli/system/platform.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

/// The length of `bytes` without a UTF-8 sequence that is cut off at the end.
std::size_t wholeUtf8Length(std::string_view bytes) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, bytes.size()); ++back) {
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - back]);
    if (byte < 0x80) break;
    if (byte < 0xC0) continue;
    const std::size_t needed = 2U + (byte >= 0xE0 ? 1U : 0U) + (byte >= 0xF0 ? 1U : 0U);
    return needed > back ? bytes.size() - back : bytes.size();
  }
  return bytes.size();
}

std::size_t wholeLength(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be) return bytes.size() / 2 * 2;
  return encoding == Encoding::Utf8 ? wholeUtf8Length(bytes) : bytes.size();
}

bool isPlainAscii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::string InputDecoder::feed(std::string_view bytes) {
  waiting_ += bytes;
  if (!encoding_) {
    const std::string_view whole = std::string_view(waiting_).substr(0, wholeUtf8Length(waiting_));
    if (!isPlainAscii(whole)) encoding_ = isValidUtf8(whole) ? Encoding::Utf8 : detectEncoding(waiting_);
  }
  const Encoding encoding = encoding_.value_or(Encoding::Utf8);
  const std::size_t length = wholeLength(waiting_, encoding);
  std::string text = decode(std::string_view(waiting_).substr(0, length), encoding);
  waiting_.erase(0, length);
  return text;
}

std::string InputDecoder::finish() {
  const std::string rest = std::exchange(waiting_, "");
  return rest.empty() ? "" : decode(rest, encoding_.value_or(detectEncoding(rest)));
}

ConsoleHost::ConsoleHost(Console& console, DiskFileSystem files, std::optional<std::uint64_t> seed, bool capture)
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
