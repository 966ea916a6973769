#include "world/picture/svg_writer.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <variant>
#include <vector>

#include "base/escape.h"

namespace kletka::picture {
namespace {

constexpr Point kListMargin{8, 8};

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

/// The elements of one layer: a single path for all its outlines, and then its texts.
class SvgLayer {
 public:
  SvgLayer(const DisplayList& list, const Layer& layer, Point origin, double unit)
      : list_(list), layer_(layer), origin_(origin), unit_(unit) {
    for (const Shape& shape : layer.shapes) std::visit([this](const auto& each) { add(each); }, shape);
  }

  std::string elements() const {
    if (path_.empty()) return texts_;
    const Pen& pen = layer_.pen;
    return "<path" + svgAttribute("fill", pen.fill.empty() ? "none" : pen.fill) + svgAttribute("stroke", pen.stroke) +
           svgAttribute("stroke-width", pen.stroke.empty() ? "" : svgNumber(pen.width)) +
           svgAttribute("stroke-dasharray", pen.dashes) + svgAttribute("d", path_) + "/>\n" + texts_;
  }

 private:
  Point pixelOf(Point point) const { return origin_ + point * unit_; }

  void trace(const std::vector<Point>& points) {
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Point pixel = pixelOf(points[index]);
      if (index == 0) {
        path_ += "M" + svgPair(pixel);
      } else if (points[index].y == points[index - 1].y) {
        path_ += "H" + svgNumber(pixel.x);
      } else if (points[index].x == points[index - 1].x) {
        path_ += "V" + svgNumber(pixel.y);
      } else {
        path_ += "L" + svgPair(pixel);
      }
    }
  }

  void add(const Polyline& line) { trace(line.points); }

  void add(const Polygon& polygon) {
    trace(polygon.corners);
    path_ += 'Z';
  }

  void add(const Box& box) { add(box.outline()); }

  void add(const Disc& disc) {
    // Rounded first: arcs of a radius over half their chord would make a lens.
    const double radius = std::round(disc.radius * unit_ * 10) / 10;
    path_ += "M" + svgPair(pixelOf(disc.centre) - Point{radius, 0});
    for (const double across : {2 * radius, -2 * radius})
      path_ += "a" + svgPair({radius, radius}) + " 0 0 0 " + svgPair({across, 0});
  }

  void add(const Cells& cells) {
    const auto cellNear = [&](Point point) {
      return Rect::of({std::llround(point.x / list_.tiling.pitch.x), std::llround(point.y / list_.tiling.pitch.y)});
    };
    const Rect shown = cellNear(list_.bounds.corner).joinedWith(cellNear(list_.bounds.corner + list_.bounds.size));
    forEachCell(cells.area.clippedTo(shown.grown(1)), [&](Cell cell) {
      const Tile tile = list_.tiling.tileAt(cell);
      if (cells.side) {
        trace(tile.sides[indexOf(*cells.side)]);
      } else {
        add(Polygon{tile.corners});
      }
    });
  }

  void add(const Text& text) {
    constexpr std::string_view kAnchors[] = {"", "middle", "end"};
    const Font& font = layer_.font;
    const Point at = pixelOf(text.at + Point{0, 0.35 * font.size});
    const bool squeezed = text.maxWidth > 0 && font.widthOf(text.text) > text.maxWidth;
    texts_ += "<text" + svgAttribute("x", svgNumber(at.x)) + svgAttribute("y", svgNumber(at.y)) +
              svgAttribute("font-size", svgNumber(font.size * unit_)) + svgAttribute("fill", font.colour) +
              svgAttribute("text-anchor", kAnchors[static_cast<std::size_t>(font.anchor)]) +
              svgAttribute("font-weight", font.bold ? "bold" : "") +
              svgAttribute("textLength", squeezed ? svgNumber(text.maxWidth * unit_) : "") +
              svgAttribute("lengthAdjust", squeezed ? "spacingAndGlyphs" : "") + ">" + escapeXml(text.text) +
              "</text>\n";
  }

  const DisplayList& list_;
  const Layer& layer_;
  Point origin_;
  double unit_;
  std::string path_;
  std::string texts_;
};

}  // namespace

void SvgWriter::draw(const DisplayList& list, Point origin, double unit) {
  for (const Layer& layer : list.layers) elements_ += SvgLayer(list, layer, origin, unit).elements();
}

Point SvgWriter::fit(const DisplayList& list, Point corner, double pixels) {
  const double longer = std::max(list.bounds.size.x, list.bounds.size.y);
  const double unit = longer > 0 ? pixels / longer : 1;
  draw(list, corner - list.bounds.corner * unit, unit);
  return list.bounds.size * unit;
}

void SvgWriter::place(const SvgWriter& part, Point origin, double scale) {
  elements_ += "<g transform=\"translate(" + svgPair(origin) + ")" +
               (scale == 1 ? "" : " scale(" + svgNumber(scale, 4) + ")") + "\">\n" + part.elements_ + "</g>\n";
}

std::string SvgWriter::document(Point size, std::string_view description) const {
  size = {std::ceil(size.x), std::ceil(size.y)};
  const std::string extent = svgAttribute("width", svgNumber(size.x)) + svgAttribute("height", svgNumber(size.y));
  return R"(<svg xmlns="http://www.w3.org/2000/svg")" + extent + svgAttribute("viewBox", "0 0 " + svgPair(size)) +
         R"( role="img")" + svgAttribute("aria-label", escapeXml(description)) +
         R"( font-family="Segoe UI, Roboto, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">)" +
         "\n<rect" + extent + " fill=\"#fff\"/>\n" + elements_ + "</svg>\n";
}

std::string drawSvg(const DisplayList& list, double pixels, std::string_view description) {
  SvgWriter writer;
  const Point size = writer.fit(list, kListMargin, pixels);
  return writer.document(size + kListMargin * 2, description);
}

std::string drawSvg(const std::vector<DisplayList>& lists, double pixels, std::string_view description) {
  SvgWriter writer;
  Point size;
  for (const DisplayList& list : lists) {
    const Point added = writer.fit(list, Point{size.x, 0} + kListMargin, pixels) + kListMargin * 2;
    size = {size.x + added.x, std::max(size.y, added.y)};
  }
  return writer.document(size, description);
}

}  // namespace kletka::picture
