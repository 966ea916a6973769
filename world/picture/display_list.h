#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "world/geometry.h"

// A picture as shapes on a plane, for the SVG writer and the page to draw. It knows no executor.
namespace kletka::picture {

/// In the list's own units. x grows rightwards and y downwards.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// Two points make a segment.
struct Polyline {
  std::vector<Point> points;
};

struct Polygon {
  std::vector<Point> corners;
};

struct Box {
  Point corner;  ///< The top left one.
  Point size;

  Polygon outline() const { return {{corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}}}; }
};

struct Disc {
  Point centre;
  double radius = 0;
};

/// Plain text in the layer's font. `at` is level with the middle of the letters.
struct Text {
  Point at;
  std::string text;
  double maxWidth = 0;  ///< Wider text is squeezed. 0 for no limit.
};

/// Cells of the list's tiling, or one side of each. It is a single shape however many they are, even infinitely many.
struct Cells {
  Rect area;
  std::optional<Side> side{};
};

using Shape = std::variant<Polyline, Polygon, Box, Disc, Text, Cells>;

/// Colours are "#rrggbb", and an empty one is not drawn. The views must be of constants.
struct Pen {
  std::string_view fill{};
  std::string_view stroke{};
  double width = 1;           ///< In pixels, so that a line shows at any zoom.
  std::string_view dashes{};  ///< Lengths of dashes and gaps in pixels: "2 3".
};

enum class Anchor { Start, Middle, End };

struct Font {
  double size = 0;  ///< In the list's units.
  std::string_view colour{};
  Anchor anchor = Anchor::Middle;
  bool bold = false;

  /// An estimate on the wide side, since the viewer chooses the typeface.
  double widthOf(std::string_view text) const;
};

/// Shapes that are drawn alike.
struct Layer {
  /// What the shapes stand for, such as "wall". The page has its own look for some roles; for others, and for none,
  /// it uses the pen and the font.
  std::string_view role{};
  Pen pen{};
  Font font{};
  std::vector<Shape> shapes{};
};

/// Where one cell lies.
struct Tile {
  std::vector<Point> corners;
  Point middle;
  std::array<std::vector<Point>, 4> sides;  ///< The two ends of each Side; none for the tip of a triangle.
};

/// How cells cover the plane: cell (x, y) is `tiles[(x + y) mod 2]`, moved x pitches right and y pitches down.
struct Tiling {
  Point pitch;
  double room = 0;  ///< The width of the largest sign that fits in a cell.
  std::array<Tile, 2> tiles;

  static Tiling squares(double side);
  /// `pitch` is half a triangle's width, and its height. `first` is the cell of the field that lies at (0, 0).
  static Tiling triangles(Point pitch, Cell first = {});

  Tile tileAt(Cell cell) const;
  Box boxOf(Rect cells) const;
};

struct DisplayList {
  Box bounds{};                 ///< What is worth looking at. Shapes may reach beyond it.
  Tiling tiling{};              ///< Needed only for Cells.
  std::vector<Layer> layers{};  ///< From the bottom up.

  void draw(std::vector<Shape> shapes, const Pen& pen, std::string_view role = {}) {
    layers.push_back({role, pen, {}, std::move(shapes)});
  }
  void write(Point at, std::string_view text, const Font& font) {
    layers.push_back({{}, {}, font, {Text{at, std::string(text)}}});
  }
};

/// Without whatever follows the first `most` points. A shape other than a polyline counts as one.
DisplayList cutShort(DisplayList list, std::size_t most);

}  // namespace kletka::picture
