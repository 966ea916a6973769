#pragma once

#include <cstddef>
#include <string>

#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/library/builtins.h"
#include "verifier/exercise/lines.h"
#include "verifier/task/document.h"

// The picture that a task asks for, and how its file writes it.
namespace kletka::exercise {

/// It bounds the time of a comparison, and keeps the task's file within its limit.
inline constexpr std::size_t kMaxWantedLines = 4000;
inline constexpr std::size_t kMaxWantedCaptions = 100;
/// A drawing with more strokes and captions is not compared with anything.
inline constexpr std::size_t kMaxComparedStrokes = 50'000;

inline bool isComparable(const drawing::Drawing& drawn) {
  return drawn.strokes().size() + drawn.captions().size() <= kMaxComparedStrokes;
}

struct WantedPicture {
  drawing::Drawing drawing{};  ///< Its pen is back at the origin.
  /// Every line with each colour that it may show: where colours overlap, the order of drawing decides.
  Lines inked{};
  bool inColour = false;
  std::string table;  ///< The `[goal]` that gives it.
};

/// From the task's `goal.lines`, or else by running its solution. A solution's picture is written out and read back,
/// so that a file without the solution judges alike. Throws InputError.
WantedPicture readWantedPicture(const task::Entry& root, Executor executor);

}  // namespace kletka::exercise
