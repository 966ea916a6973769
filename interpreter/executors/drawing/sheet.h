#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interpreter/executors/drawing/drawing.h"
#include "world/picture/display_list.h"

// Drawings as display lists. A unit of the list is a unit of the drawing, and its y is the drawing's −y.
namespace kletka::drawing {

/// Up to this many strokes are pictured exactly. More are moved to the finest lattice on which only so many differ.
inline constexpr std::size_t kMaxPicturedStrokes = 200'000;
/// Later captions are not pictured.
inline constexpr std::size_t kMaxPicturedCaptions = 10'000;

/// An upright rectangle, empty until it has taken a point.
struct Extent {
  Point low{1, 1};
  Point high{0, 0};

  bool isEmpty() const { return low.x > high.x; }
  double longerSide() const;
  void take(Point point);
  void take(const Extent& other);
};

/// What is worth showing: the strokes and captions, and the origin and the pen unless they are far from those.
Extent extentOf(const Drawing& drawing);

inline picture::Point onSheet(Point point) { return {point.x, 0 - point.y}; }

/// With at most four digits after the point, and no trailing zeros.
std::string shortNumber(double value);

/// Squared paper with axes, and whatever is added to it, from the bottom up. Its own layers have the roles "grid",
/// "axis" and "axis-label". The grid's step is 1 while the extent is at most 100 across.
class Sheet {
 public:
  explicit Sheet(Extent extent);

  /// Layers of the roles "stroke" and "caption", each in the colour of its ink.
  void addDrawing(const Drawing& drawing);
  /// Strokes all in one pen, whatever their ink.
  void addStrokes(std::span<const Stroke> strokes, const picture::Pen& pen, std::string_view role);
  /// The role "turtle" if there is a heading, and "pen" otherwise. It is filled while the pen is down.
  void addPen(const Drawing& drawing, std::optional<double> heading);
  void addShapes(std::vector<picture::Shape> shapes, const picture::Pen& pen, std::string_view role) {
    list_.draw(std::move(shapes), pen, role);
  }

  void addUnderGrid(std::vector<picture::Shape> shapes, const picture::Pen& pen, std::string_view role) {
    list_.layers.insert(list_.layers.begin(), {role, pen, {}, std::move(shapes)});
  }

  picture::DisplayList finish() && { return std::move(list_); }

 private:
  void addGrid(double step);
  void addAxes();
  void addLabels(double step);
  void addInked(std::span<const Stroke> strokes);
  void addCaption(const Caption& caption);

  Extent paper_;
  picture::DisplayList list_;
};

}  // namespace kletka::drawing
