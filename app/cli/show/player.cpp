#include "app/cli/show/player.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/show/messages.h"
#include "app/cli/show/terminal.h"
#include "base/diagnostic.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

/// A key is its character; those without one get codes beyond Unicode.
namespace key {
constexpr char32_t kEndOfInput = 0x04;  ///< Ctrl+D
constexpr char32_t kBackspace = 0x08;
constexpr char32_t kEnter = '\n';
constexpr char32_t kEscape = 0x1B;
constexpr char32_t kUp = 0x110000;
constexpr char32_t kDown = 0x110001;
constexpr char32_t kRight = 0x110002;
constexpr char32_t kEnd = 0x110003;
}  // namespace key

/// The keys in what a terminal sent. Other escape sequences are dropped.
std::vector<char32_t> parseKeys(std::string_view typed) {
  static constexpr std::pair<std::string_view, char32_t> kSequences[] = {
      {"A", key::kUp}, {"B", key::kDown}, {"C", key::kRight}, {"F", key::kEnd}, {"4~", key::kEnd}, {"8~", key::kEnd}};
  std::vector<char32_t> keys;
  while (!typed.empty()) {
    if (typed.starts_with("\x1b[") || typed.starts_with("\x1bO")) {
      typed.remove_prefix(2);
      const std::string_view sequence =
          typed.substr(0, std::min(typed.find_first_not_of("0123456789;"), typed.size()) + 1);
      typed.remove_prefix(sequence.size());
      for (const auto& [codes, meaning] : kSequences) {
        if (sequence == codes) keys.push_back(meaning);
      }
      continue;
    }
    const char32_t character = takeCharacter(typed);
    if (character == 0x7F) {
      keys.push_back(key::kBackspace);
    } else {
      keys.push_back(character == '\r' ? key::kEnter : character);
    }
  }
  return keys;
}

/// Steps a second. One past the last is as fast as the machine goes.
constexpr int kShowSpeeds[] = {1, 2, 4, 8, 16, 32, 64, 250, 1000, 10'000};
constexpr std::size_t kFullSpeed = std::size(kShowSpeeds);
constexpr std::size_t kFirstSpeed = 3;

constexpr std::chrono::milliseconds kFrameTime{30};
/// How often an idle show looks at the size of the window.
constexpr std::chrono::milliseconds kIdleTime{200};

class Player {
 public:
  Player(Performance& performance, Console& console) : performance_(performance), console_(console), screen_(console) {}

  bool play() {
    while (!leaving_) {
      draw();
      const std::optional<std::string> typed = terminal_.readTyped(patience());
      if (!typed) break;
      for (const char32_t pressed : parseKeys(*typed)) {
        state_ == State::AsksForInput ? edit(pressed) : obey(pressed);
      }
      if (!leaving_) catchUp();
    }
    return state_ == State::Finished;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using State = Performance::State;

  bool isMoving() const { return state_ == State::Running && !paused_; }

  Clock::duration interval() const {
    return speed_ == kFullSpeed ? Clock::duration{} : Clock::duration(std::chrono::seconds(1)) / kShowSpeeds[speed_];
  }

  std::chrono::milliseconds patience() const {
    if (!isMoving()) return kIdleTime;
    const auto untilDue = std::chrono::ceil<std::chrono::milliseconds>(due_ - Clock::now());
    return std::clamp(untilDue, speed_ == kFullSpeed ? std::chrono::milliseconds{} : kFrameTime, kIdleTime);
  }

  /// Makes the steps that are due, for no longer than a frame.
  void catchUp() {
    const Clock::time_point now = Clock::now();
    due_ = std::max(due_, now - 2 * kFrameTime);
    while (isMoving() && due_ <= now && Clock::now() < now + kFrameTime) {
      accept(speed_ == kFullSpeed ? performance_.hurry() : performance_.step());
    }
  }

  void accept(State state) {
    paused_ = paused_ || state == State::AsksForPause;
    state_ = state == State::AsksForPause ? State::Running : state;
    due_ += interval() + performance_.takeDelay();
  }

  void setSpeed(std::size_t speed) {
    speed_ = speed;
    due_ = Clock::now() + interval();
  }

  /// Letters work in the Latin and in the Russian layout.
  void obey(char32_t pressed) {
    const auto isOneOf = [&](std::u32string_view characters, char32_t special) {
      return pressed == special || characters.find(toLower(pressed)) != std::u32string_view::npos;
    };
    if (isOneOf(U"qй", key::kEscape) || (state_ == State::Finished && pressed == key::kEnter)) {
      leaving_ = true;
    } else if (isOneOf(U" ", key::kEnter)) {
      paused_ = !paused_;
      due_ = Clock::now();
    } else if (isOneOf(U"nт", key::kRight) && state_ == State::Running) {
      paused_ = true;
      accept(performance_.step());
    } else if (isOneOf(U"+=", key::kUp)) {
      setSpeed(std::min(speed_ + 1, kFullSpeed));
    } else if (isOneOf(U"-_", key::kDown)) {
      setSpeed(std::max<std::size_t>(speed_, 1) - 1);
    } else if (isOneOf(U"eу", key::kEnd)) {
      paused_ = false;
      setSpeed(kFullSpeed);
    }
  }

  void edit(char32_t pressed) {
    if (pressed == key::kEscape) {
      leaving_ = true;
    } else if (pressed == key::kBackspace && !typedLine_.empty()) {
      typedLine_.pop_back();
    } else if (pressed == key::kEnter || (pressed == key::kEndOfInput && typedLine_.empty())) {
      performance_.giveInput(pressed == key::kEnter ? std::optional(toUtf8(typedLine_)) : std::nullopt);
      typedLine_.clear();
      accept(performance_.step());
    } else if (pressed >= ' ' && pressed < key::kUp) {
      typedLine_ += pressed;
    }
  }

  std::string status() const {
    if (state_ == State::Finished) return console_.word(msg::kShowFinished);
    if (state_ == State::AsksForInput) return console_.word(msg::kShowAwaitsInput);
    const std::string speed = speed_ == kFullSpeed
                                  ? console_.word(msg::kShowFullSpeed)
                                  : console_.word(Message(msg::kShowSpeed, {{"steps", kShowSpeeds[speed_]}}));
    return console_.word(paused_ ? msg::kShowPaused : msg::kShowRunning) + " · " + speed;
  }

  ScreenLine footer() const {
    if (state_ == State::AsksForInput) return {console_.word(msg::kShowPrompt) + toUtf8(typedLine_) + "_", Ink::Bold};
    return {console_.word(state_ == State::Finished ? msg::kShowKeysAtEnd : msg::kShowKeys), Ink::Faint};
  }

  void draw() {
    if (terminal_.takeWiped()) screen_.forget();
    screen_.draw(performance_.view(), {" " + performance_.title() + " · " + status(), Ink::Inverse}, footer());
  }

  Performance& performance_;
  Console& console_;
  FullScreenTerminal terminal_;
  Screen screen_;
  State state_ = State::Running;
  bool paused_ = false;
  bool leaving_ = false;
  std::size_t speed_ = kFirstSpeed;
  Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);  ///< A wait before the first move.
  std::u32string typedLine_;
};

}  // namespace

void requireTerminal() {
  if (!FullScreenTerminal::isAvailable()) throw InputError(msg::kShowNeedsTerminal);
}

bool play(Performance& performance, Console& console) {
  console.err().flush();
  return Player(performance, console).play();
}

}  // namespace kletka::cli
