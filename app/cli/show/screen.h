#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/framework/console.h"
#include "world/picture/scene.h"

namespace kletka::cli {

/// One line of plain text, escaped and cut to fit when drawn.
struct ScreenLine {
  std::string text;
  Ink ink = Ink::Plain;
};

/// What a show has on the screen at one moment.
struct ScreenView {
  std::vector<ScreenLine> source;                ///< On the left, scrolled to keep `currentLine` in sight.
  int currentLine = 0;                           ///< From 0.
  std::vector<ScreenLine> details;               ///< Under the source: variables, counts.
  const Scene* scene = nullptr;                  ///< On the right, following the Robot.
  std::vector<picture::DisplayList> pictures{};  ///< Of other executors: whole, under the field.
  std::vector<ScreenLine> output;                ///< Under both.
};

/// Lays views out on standard error, sending only the lines that changed.
class Screen {
 public:
  explicit Screen(Console& console) : console_(console) {}

  /// `header` takes the first line and `footer` the last.
  void draw(const ScreenView& view, const ScreenLine& header, const ScreenLine& footer);

  /// The next draw sends everything.
  void forget() { shown_.clear(); }

 private:
  std::string fitted(const ScreenLine& line, int width) const;
  std::vector<std::string> leftPane(const ScreenView& view, TerminalSize room);
  std::string fieldPane(const Scene& scene, TerminalSize room);
  std::string rightPane(const ScreenView& view, TerminalSize room);
  void send(std::vector<std::string> lines);

  Console& console_;
  TerminalSize size_;
  std::vector<std::string> shown_;
  int firstSourceLine_ = 0;
  std::optional<Cell> camera_;
};

}  // namespace kletka::cli
