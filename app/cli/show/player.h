#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/cli/framework/console.h"
#include "app/cli/show/screen.h"

namespace kletka::cli {

/// A run or a walk that can be shown a step at a time.
class Performance {
 public:
  enum class State { Running, AsksForPause, AsksForInput, Finished };

  virtual ~Performance() = default;

  virtual State step() = 0;
  /// A few milliseconds' worth of steps.
  virtual State hurry() = 0;

  virtual std::string title() const = 0;
  virtual ScreenView view() const = 0;

  /// Answers AsksForInput with a line, or with nothing for the end of the input.
  virtual void giveInput(const std::optional<std::string>& /*line*/) {}
  /// How long the last step asked to wait.
  virtual std::chrono::milliseconds takeDelay() { return {}; }
};

/// Throws InputError unless there is a terminal to show things on.
void requireTerminal();

/// Animates it on the whole screen until the user leaves. False if that was before its end.
bool play(Performance& performance, Console& console);

}  // namespace kletka::cli
