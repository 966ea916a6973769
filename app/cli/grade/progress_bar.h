#pragma once

#include <chrono>
#include <cstddef>

#include "app/cli/framework/console.h"

namespace kletka::cli {

/// One line on standard error, redrawn in place and wiped at the end. Work that ends at once never shows it.
class ProgressBar {
 public:
  ProgressBar(Console& console, std::size_t total) : console_(console), total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance();

 private:
  using Clock = std::chrono::steady_clock;

  void draw(Clock::time_point now);

  Console& console_;
  std::size_t total_;
  std::size_t done_ = 0;
  int drawnWidth_ = 0;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_ = started_;
};

}  // namespace kletka::cli
