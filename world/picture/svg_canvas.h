#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kletka::picture {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// The outline of any number of shapes that are drawn alike.
class SvgPath {
 public:
  void line(Point from, Point to) { polyline({from, to}); }
  void polyline(const std::vector<Point>& points);
  void polygon(const std::vector<Point>& points);
  void box(Point corner, Point size);
  void circle(Point centre, double radius);

  const std::string& data() const { return data_; }

 private:
  std::string data_;
};

/// Colours are "#rrggbb"; an empty one is not drawn.
struct Pen {
  std::string_view fill{};
  std::string_view stroke{};
  double width = 1;
  std::string_view dashes{};
};

enum class Anchor { Start, Middle, End };

struct Font {
  double size;
  std::string_view colour;
  Anchor anchor = Anchor::Middle;
  bool bold = false;

  /// An estimate on the wide side, since the viewer chooses the typeface.
  double widthOf(std::string_view text) const;
};

/// Collects SVG elements. Everything is set by attributes, so that nothing leaks into a page around it.
class SvgCanvas {
 public:
  void draw(const SvgPath& path, const Pen& pen);
  /// `at` is level with the middle of the letters. The text is escaped.
  void write(Point at, std::string_view text, const Font& font);
  void place(const SvgCanvas& part, Point at, double scale = 1);

  /// The whole <svg> element, on white. `description` is for screen readers.
  std::string document(Point size, std::string_view description) const;

 private:
  std::string elements_;
};

}  // namespace kletka::picture
