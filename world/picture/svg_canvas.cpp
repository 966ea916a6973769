#include "world/picture/svg_canvas.h"

#include <cmath>
#include <cstddef>
#include <cstdlib>

#include "base/escape.h"
#include "base/utf.h"

namespace kletka::picture {
namespace {

/// With at most `decimals` digits after the point, and no trailing zeros.
std::string svgNumber(double value, int decimals = 1) {
  const long long unit = std::llround(std::pow(10, decimals));
  const long long scaled = std::llround(std::abs(value) * static_cast<double>(unit));
  std::string text = (value < 0 && scaled != 0 ? "-" : "") + std::to_string(scaled / unit);
  if (scaled % unit == 0) return text;
  text += "." + std::to_string(unit + scaled % unit).substr(1);
  return text.erase(text.find_last_not_of('0') + 1);
}

std::string svgPair(Point point) { return svgNumber(point.x) + " " + svgNumber(point.y); }

std::string svgAttribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : std::string(" ").append(name).append("=\"").append(value).append("\"");
}

}  // namespace

void SvgPath::polyline(const std::vector<Point>& points) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Point point = points[index];
    if (index == 0) {
      data_ += "M" + svgPair(point);
    } else if (point.y == points[index - 1].y) {
      data_ += "H" + svgNumber(point.x);
    } else if (point.x == points[index - 1].x) {
      data_ += "V" + svgNumber(point.y);
    } else {
      data_ += "L" + svgPair(point);
    }
  }
}

void SvgPath::polygon(const std::vector<Point>& points) {
  polyline(points);
  data_ += 'Z';
}

void SvgPath::box(Point corner, Point size) {
  polygon({corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}});
}

void SvgPath::circle(Point centre, double radius) {
  data_ += "M" + svgPair(centre - Point{radius, 0});
  for (const double across : {2 * radius, -2 * radius})
    data_ += "a" + svgPair({radius, radius}) + " 0 0 0 " + svgPair({across, 0});
}

double widthOf(const Font& font, std::string_view text) {
  return displayWidth(text) * font.size * (font.bold ? 0.68 : 0.6);
}

void SvgCanvas::draw(const SvgPath& path, const Pen& pen) {
  if (path.data().empty()) return;
  elements_ += "<path" + svgAttribute("fill", pen.fill.empty() ? "none" : pen.fill) +
               svgAttribute("stroke", pen.stroke) +
               svgAttribute("stroke-width", pen.stroke.empty() ? "" : svgNumber(pen.width)) +
               svgAttribute("stroke-dasharray", pen.dashes) + svgAttribute("d", path.data()) + "/>\n";
}

void SvgCanvas::write(Point at, std::string_view text, const Font& font) {
  constexpr std::string_view kAnchors[] = {"", "middle", "end"};
  elements_ += "<text" + svgAttribute("x", svgNumber(at.x)) + svgAttribute("y", svgNumber(at.y + 0.35 * font.size)) +
               svgAttribute("font-size", svgNumber(font.size)) + svgAttribute("fill", font.colour) +
               svgAttribute("text-anchor", kAnchors[static_cast<std::size_t>(font.anchor)]) +
               svgAttribute("font-weight", font.bold ? "bold" : "") + ">" + escapeXml(text) + "</text>\n";
}

void SvgCanvas::place(const SvgCanvas& part, Point at, double scale) {
  elements_ += "<g transform=\"translate(" + svgPair(at) + ")" +
               (scale == 1 ? "" : " scale(" + svgNumber(scale, 4) + ")") + "\">\n" + part.elements_ + "</g>\n";
}

std::string SvgCanvas::document(Point size, std::string_view description) const {
  size = {std::ceil(size.x), std::ceil(size.y)};
  const std::string extent = svgAttribute("width", svgNumber(size.x)) + svgAttribute("height", svgNumber(size.y));
  return R"(<svg xmlns="http://www.w3.org/2000/svg")" + extent + svgAttribute("viewBox", "0 0 " + svgPair(size)) +
         R"( role="img")" + svgAttribute("aria-label", escapeXml(description)) +
         R"( font-family="Segoe UI, Roboto, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">)" +
         "\n<rect" + extent + " fill=\"#fff\"/>\n" + elements_ + "</svg>\n";
}

}  // namespace kletka::picture
