#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "interpreter/host.h"

namespace kletka::cli {

/// Stands between a program and the real host while the screen is taken: holds output back, leaves typed input and
/// waiting to the player, and passes on the rest.
class ShowHost : public Host {
 public:
  /// Unless `inputIsTyped`, input comes from the real host.
  ShowHost(Host& real, bool inputIsTyped) : real_(real), inputIsTyped_(inputIsTyped) {}

  const std::string& output() const { return output_; }
  /// The end of the output, with the lines typed in between.
  const std::string& recentDialogue() const { return dialogue_; }

  /// Nothing ends the input.
  void giveInput(const std::optional<std::string>& line) {
    inputEnded_ = !line;
    if (line) typed_ = *line + '\n';
    remember(typed_);
  }

  std::chrono::milliseconds takeDelay() { return std::exchange(delay_, {}); }

  InputState read(std::string& text) override {
    if (!inputIsTyped_) return real_.read(text);
    if (typed_.empty()) return inputEnded_ ? InputState::Ended : InputState::Pending;
    text += std::exchange(typed_, {});
    return InputState::Ready;
  }

  void write(std::string_view text) override {
    output_ += text;
    remember(text);
  }

  bool isInteractive() const override { return real_.isInteractive(); }
  FileSystem& files() override { return real_.files(); }
  std::size_t heldBytes() const override { return real_.heldBytes() + output_.size(); }
  std::int32_t millisecondsSinceMidnight() override { return real_.millisecondsSinceMidnight(); }
  void sleep(std::int32_t milliseconds) override { delay_ += std::chrono::milliseconds(milliseconds); }
  std::uint64_t random() override { return real_.random(); }

 private:
  void remember(std::string_view text) {
    constexpr std::size_t kKept = 4096;
    dialogue_ += text;
    if (dialogue_.size() > 2 * kKept) dialogue_.erase(0, dialogue_.size() - kKept);
  }

  Host& real_;
  bool inputIsTyped_;
  bool inputEnded_ = false;
  std::string typed_;
  std::string output_;
  std::string dialogue_;
  std::chrono::milliseconds delay_{};
};

}  // namespace kletka::cli
