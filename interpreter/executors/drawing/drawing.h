#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "interpreter/library/colour.h"

// What Черепаха and Чертежник have in common: a pen on a plane, and what it has left there.
namespace kletka::drawing {

/// A run may draw this many strokes and captions in all.
inline constexpr std::size_t kMaxStrokes = 2'000'000;
/// The pen may go this far from either axis. Here a double still tells points 10⁻⁶ apart.
inline constexpr std::int64_t kMaxCoordinate = 1'000'000'000;

/// x grows rightwards and y upwards.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// Its ends differ, and its colour is not the transparent one.
struct Stroke {
  Point from;
  Point to;
  /// Strokes drawn between one lowering of the pen and the next lifting share this number. It counts from 0, without
  /// gaps. Transparent ink or a caption can leave a stroke starting elsewhere than the one before it ended.
  std::uint32_t figure = 0;
  Colour colour = Colour::Black;
};

struct Caption {
  Point at;  ///< The left end of its base line.
  double width = 0;
  std::string text;
  Colour colour = Colour::Black;
};

/// A change that would pass a limit throws library::LimitReached, and changes nothing.
class Drawing {
 public:
  Point pen() const { return pen_; }
  bool isPenDown() const { return isPenDown_; }
  Colour ink() const { return ink_; }
  /// In the order of drawing.
  std::span<const Stroke> strokes() const { return strokes_; }
  std::span<const Caption> captions() const { return captions_; }
  std::size_t bytes() const { return strokes_.size() * sizeof(Stroke) + captionBytes_; }

  void lowerPen() { isPenDown_ = true; }
  void liftPen() { isPenDown_ = isInFigure_ = false; }
  void chooseInk(Colour ink) { ink_ = ink; }
  void moveTo(Point target);
  /// Puts the text at the pen, and moves the pen right by `width` without drawing.
  void write(double width, std::string text);

 private:
  void requireRoom() const;

  Point pen_;
  bool isPenDown_ = false;
  bool isInFigure_ = false;  ///< Something was drawn since the pen was lowered.
  Colour ink_ = Colour::Black;
  std::vector<Stroke> strokes_;
  std::vector<Caption> captions_;
  std::size_t captionBytes_ = 0;
};

}  // namespace kletka::drawing

namespace kletka {
class ExecutorStates;

/// The drawing of the run's Черепаха or Чертежник; null if it has neither.
const drawing::Drawing* drawingIn(const ExecutorStates& states);
}  // namespace kletka
