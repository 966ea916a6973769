#include "app/cli/grade/progress_bar.h"

#include <algorithm>
#include <cstdio>
#include <string>

#include "app/cli/grade/messages.h"
#include "base/utf.h"

namespace kletka::cli {

ProgressBar::~ProgressBar() {
  if (drawnWidth_ > 0) writeText(stderr, '\r' + std::string(static_cast<std::size_t>(drawnWidth_), ' ') + '\r');
}

void ProgressBar::advance() {
  constexpr std::chrono::milliseconds kPeriod(80);
  ++done_;
  const Clock::time_point now = Clock::now();
  if (now - drawn_ >= kPeriod) draw(now);
}

void ProgressBar::draw(Clock::time_point now) {
  constexpr int kWordsWidth = 42;
  constexpr int kWidestBar = 30;
  Stream& err = console_.err();
  const int columns = err.size().columns - 1;
  const int wordsWidth = std::clamp(columns, 1, kWordsWidth);
  const int barWidth = std::clamp(columns - wordsWidth, 0, kWidestBar);

  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const double secondsLeft = std::chrono::duration<double>(now - started_).count() * (1 - share) / share;
  const Message words(msg::kGradeProgress,
                      {{"done", done_}, {"total", total_}, {"seconds", static_cast<int>(secondsLeft) + 1}});
  const auto filled = static_cast<std::size_t>(share * barWidth);
  const std::u32string full(filled, U'█');
  const std::u32string empty(static_cast<std::size_t>(barWidth) - filled, U'░');
  err.write('\r' + err.style()(Ink::Green, toUtf8(full)) + err.style()(Ink::Faint, toUtf8(empty)) +
            fitToWidth(' ' + console_.word(words), wordsWidth));
  err.flush();
  drawn_ = now;
  drawnWidth_ = barWidth + wordsWidth;
}

}  // namespace kletka::cli
