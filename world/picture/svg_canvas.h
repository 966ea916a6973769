#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/picture/display_list.h"

namespace kletka::picture {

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

/// An estimate on the wide side, since the viewer chooses the typeface.
double widthOf(const Font& font, std::string_view text);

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
