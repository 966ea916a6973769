#include "world/picture/list_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/escape.h"
#include "base/utf.h"

namespace kletka::picture {
namespace {

constexpr int kDotsAcross = 2;
constexpr int kDotsDown = 4;
/// Room for the numbers beside a picture, which are wider here than the list expects.
constexpr int kTextMargin = 2;
/// A picture without a grid has no fine detail to spend more rows on.
constexpr int kMostRowsWithoutGrid = 16;
/// A pen this many pixels wide draws two dots wide.
constexpr double kBoldPixels = 4;

/// The terminal's nearest colour; nothing for one as pale as paper.
std::optional<Ink> terminalInkOf(std::string_view colour) {
  const auto rgb = static_cast<unsigned>(std::strtoul(std::string(colour.substr(1)).c_str(), nullptr, 16));
  const std::array<unsigned, 3> parts{rgb >> 16U, rgb >> 8U & 255U, rgb & 255U};
  const auto [least, most] = std::minmax({parts[0], parts[1], parts[2]});
  if (least >= 0xd8) return std::nullopt;
  if (most - least < 0x30) return most < 0x50 ? Ink::Plain : Ink::Faint;
  constexpr Ink kByStrongParts[] = {Ink::Plain, Ink::Blue, Ink::Green, Ink::Cyan, Ink::Red, Ink::Magenta, Ink::Yellow};
  unsigned strong = 0;
  for (const unsigned part : parts) strong = strong * 2 + (part * 5 > least * 2 + most * 3 ? 1 : 0);
  return kByStrongParts[strong];
}

/// Characters, addressed by the dots that they hold. Whatever lies outside is dropped.
class DotCanvas {
 public:
  DotCanvas(int columns, int rows)
      : columns_(columns), rows_(rows), places_(static_cast<std::size_t>(columns) * rows) {}

  static int columnOf(Point dot) { return characterOf(dot.x, kDotsAcross); }
  static int rowOf(Point dot) { return characterOf(dot.y, kDotsDown); }

  /// No ink rubs out.
  void line(Point from, Point to, std::optional<Ink> ink, bool isDashed = false) {
    const Point way = to - from;
    double first = 0;
    double last = 1;
    if (!clip(from.x, way.x, columns_ * kDotsAcross, first, last)) return;
    if (!clip(from.y, way.y, rows_ * kDotsDown, first, last)) return;
    const auto steps = static_cast<int>(std::ceil(std::max(std::abs(way.x), std::abs(way.y)) * (last - first) - 1e-6));
    const Point step = steps > 0 ? way * ((last - first) / steps) : Point{};
    Point at = from + way * first + Point{kRounding, kRounding};
    for (int count = 0; count <= steps; ++count, at = at + step) {
      if (isDashed && count % 4 >= 2) continue;
      if (at.x >= 0 && at.y >= 0) dot(static_cast<int>(at.x), static_cast<int>(at.y), ink);
    }
  }

  void fill(const std::vector<Point>& corners, std::optional<Ink> ink) {
    std::vector<double> crossings;
    for (int row = 0; row < rows_ * kDotsDown; ++row) {
      const double y = row;
      crossings.clear();
      for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point a = corners[index];
        const Point b = corners[(index + 1) % corners.size()];
        if ((a.y <= y) != (b.y <= y)) crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
      }
      std::sort(crossings.begin(), crossings.end());
      for (std::size_t index = 1; index < crossings.size(); index += 2) {
        line({crossings[index - 1], y}, {crossings[index], y}, ink);
      }
    }
  }

  /// It shows only where there is nothing else.
  void putBehind(int column, int row, char32_t sign) {
    if (Place* place = find(column, row)) place->behind = sign;
  }

  void write(int column, int row, std::string_view text, Ink ink) {
    while (!text.empty()) {
      const char32_t letter = takeCharacter(text);
      const int width = displayWidth(letter);
      if (column >= 0 && column + width <= columns_) {
        for (int part = 0; part < width; ++part) put(column + part, row, part == 0 ? letter : kSecondHalf, ink);
      }
      column += width;
    }
  }

  bool hasTextIn(int first, int last, int row) {
    for (int column = first; column <= last; ++column) {
      if (const Place* place = find(column, row); place != nullptr && place->letter != 0) return true;
    }
    return false;
  }

  int columns() const { return columns_; }
  int rows() const { return rows_; }

  /// Without blank lines at either end, and without blanks at the ends of lines.
  std::string text(const TerminalStyle& style) {
    std::string text;
    for (int row = 0; row < rows_; ++row) {
      const std::string line = textOfRow(row, style);
      if (!line.empty() || !text.empty()) text += line + '\n';
    }
    while (text.ends_with("\n\n")) text.pop_back();
    return text;
  }

 private:
  /// A little over a half, so that noise does not decide where a point halfway between two dots goes.
  static constexpr double kRounding = 0.501;
  static constexpr char32_t kSecondHalf = 1;  ///< Of a wide letter.

  struct Place {
    char32_t letter = 0;
    char32_t behind = U' ';
    std::uint8_t dots = 0;
    Ink ink = Ink::Plain;

    char32_t sign() const {
      if (letter != 0) return letter;
      return dots != 0 ? U'\u2800' + dots : behind;
    }
  };

  static int characterOf(double dot, int dots) {
    return static_cast<int>(std::floor(std::clamp(dot + kRounding, -1e6, 1e6) / dots));
  }

  /// Narrows `first..last` to the part of a way that lies within `0..size` on one axis.
  static bool clip(double start, double way, int size, double& first, double& last) {
    if (way == 0) return start >= -1 && start <= size;
    const double entry = (-1 - start) / way;
    const double exit = (size - start) / way;
    first = std::max(first, std::min(entry, exit));
    last = std::min(last, std::max(entry, exit));
    return first <= last;
  }

  Place* find(int column, int row) {
    if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return nullptr;
    return &places_[static_cast<std::size_t>(row) * columns_ + column];
  }

  void dot(int x, int y, std::optional<Ink> ink) {
    static constexpr std::uint8_t kBits[kDotsDown][kDotsAcross] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    Place* place = find(x / kDotsAcross, y / kDotsDown);
    if (place == nullptr) return;
    const std::uint8_t bit = kBits[y % kDotsDown][x % kDotsAcross];
    place->dots = static_cast<std::uint8_t>(ink ? place->dots | bit : place->dots & ~bit);
    if (ink && place->letter == 0) place->ink = *ink;
  }

  void put(int column, int row, char32_t letter, Ink ink) {
    Place* place = find(column, row);
    if (place == nullptr) return;
    // A wide letter that is half covered goes altogether.
    if (place->letter == kSecondHalf) find(column - 1, row)->letter = U' ';
    if (Place* next = find(column + 1, row); next != nullptr && next->letter == kSecondHalf) next->letter = U' ';
    place->letter = letter;
    place->ink = ink;
  }

  std::string textOfRow(int row, const TerminalStyle& style) {
    int end = columns_;
    while (end > 0 && find(end - 1, row)->sign() == U' ') --end;
    std::string text;
    std::string run;
    Ink runInk = Ink::Plain;
    for (int column = 0; column < end; ++column) {
      const Place& place = *find(column, row);
      const Ink ink = place.letter != 0 || place.dots != 0 ? place.ink : Ink::Faint;
      if (ink != runInk && place.sign() != U' ') text += style(std::exchange(runInk, ink), std::exchange(run, {}));
      if (place.letter != kSecondHalf) appendUtf8(run, place.sign());
    }
    return text + style(runInk, run);
  }

  int columns_;
  int rows_;
  std::vector<Place> places_;
};

/// Dots to a unit of the list. A unit grid gets a whole number of rows to a square if it can, to look even.
double dotsPerUnit(const DisplayList& list, const ListTextOptions& options) {
  const Point size{std::max(list.bounds.size.x, 1e-9), std::max(list.bounds.size.y, 1e-9)};
  const double scale = std::min(std::max(options.columns - 2 * kTextMargin - 1, 1) * kDotsAcross / size.x,
                                std::max(options.rows - 2, 1) * kDotsDown / size.y);
  const bool hasGrid =
      std::any_of(list.layers.begin(), list.layers.end(), [](const Layer& layer) { return layer.role == "grid"; });
  if (!hasGrid) return std::min(scale, kMostRowsWithoutGrid * kDotsDown / size.y);
  if (scale < kDotsDown) return scale;
  return scale >= 2 * kDotsDown && size.y < 10 ? 2 * kDotsDown : kDotsDown;
}

class ListSetter {
 public:
  ListSetter(const DisplayList& list, const ListTextOptions& options)
      : list_(list),
        scale_(dotsPerUnit(list, options)),
        // The list's origin falls on the same dot of a character whatever the bounds.
        shift_{(std::ceil(-list.bounds.corner.x * scale_ / kDotsAcross) + kTextMargin) * kDotsAcross,
               std::ceil(-list.bounds.corner.y * scale_ / kDotsDown) * kDotsDown + 1},
        canvas_(std::min(DotCanvas::columnOf(dotOf(farCorner())) + 1 + kTextMargin, std::max(options.columns, 0)),
                std::min(DotCanvas::rowOf(dotOf(farCorner())) + 2, std::max(options.rows, 0))) {}

  std::string draw(const TerminalStyle& style) {
    for (const Layer& layer : list_.layers) {
      layer_ = &layer;
      if (layer.role == "grid" || layer.role == "axis") {
        addRuling(layer.role == "axis");
        continue;
      }
      if (layer.role.ends_with("-point") && scale_ < kDotsDown) continue;
      stroke_ = layer.pen.stroke.empty() ? std::nullopt : terminalInkOf(layer.pen.stroke);
      fill_ = layer.pen.fill.empty() ? std::nullopt : terminalInkOf(layer.pen.fill);
      for (const Shape& shape : layer.shapes) std::visit([this](const auto& each) { add(each); }, shape);
    }
    return canvas_.text(style);
  }

 private:
  Point farCorner() const { return list_.bounds.corner + list_.bounds.size; }
  Point dotOf(Point point) const { return point * scale_ + shift_; }

  void addRuling(bool isAxis) {
    std::vector<int> columns;
    std::vector<int> rows;
    for (const Shape& shape : layer_->shapes) {
      if (const auto* number = std::get_if<Text>(&shape)) add(*number);
      const auto* line = std::get_if<Polyline>(&shape);
      if (line == nullptr || line->points.size() != 2) continue;
      const Point from = dotOf(line->points[0]);
      const Point to = dotOf(line->points[1]);
      if (from.x == to.x) columns.push_back(DotCanvas::columnOf(from));
      if (from.y == to.y) rows.push_back(DotCanvas::rowOf(from));
      if (isAxis) addAxis(from, to);
    }
    if (!isAxis && scale_ < kDotsDown) return;
    for (const int column : columns) {
      for (const int row : rows) canvas_.putBehind(column, row, isAxis ? U'┼' : U'·');
    }
  }

  void addAxis(Point from, Point to) {
    const int top = std::max(DotCanvas::rowOf({0, std::min(from.y, to.y)}), 0);
    const int bottom = std::min(DotCanvas::rowOf({0, std::max(from.y, to.y)}), canvas_.rows());
    const int left = std::max(DotCanvas::columnOf({std::min(from.x, to.x), 0}), 0);
    const int right = std::min(DotCanvas::columnOf({std::max(from.x, to.x), 0}), canvas_.columns());
    for (int row = top; row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) canvas_.putBehind(column, row, from.y == to.y ? U'─' : U'│');
    }
  }

  void add(const Polyline& line) {
    if (layer_->pen.stroke.empty()) return;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
      const Point from = dotOf(line.points[index - 1]);
      const Point to = dotOf(line.points[index]);
      canvas_.line(from, to, stroke_, !layer_->pen.dashes.empty());
      if (layer_->pen.width < kBoldPixels) continue;
      const Point aside = std::abs(to.x - from.x) < std::abs(to.y - from.y) ? Point{1, 0} : Point{0, 1};
      canvas_.line(from + aside, to + aside, stroke_);
    }
  }

  void add(const Polygon& polygon) {
    if (polygon.corners.empty()) return;
    if (layer_->role == "turtle") return addArrow(polygon);
    if (!layer_->pen.fill.empty()) {
      std::vector<Point> dots;
      dots.reserve(polygon.corners.size());
      for (const Point corner : polygon.corners) dots.push_back(dotOf(corner));
      canvas_.fill(dots, fill_);
    }
    add(Polyline{polygon.corners});
    add(Polyline{{polygon.corners.back(), polygon.corners.front()}});
  }

  /// For a dart that is too small for dots. Its first corner is its tip, and the opposite one its place.
  void addArrow(const Polygon& dart) {
    constexpr std::string_view kArrows[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    const Point place = dart.corners[dart.corners.size() / 2];
    const Point way = dart.corners.front() - place;
    const auto eighths = static_cast<std::size_t>(std::lround(std::atan2(way.y, way.x) / std::atan(1.0)) + 8);
    canvas_.write(DotCanvas::columnOf(dotOf(place)), DotCanvas::rowOf(dotOf(place)), kArrows[eighths % 8],
                  stroke_.value_or(Ink::Plain));
  }

  void add(const Box& box) { add(box.outline()); }

  void add(const Disc& disc) {
    const double radius = disc.radius * scale_;
    if (radius > 2.5) {
      constexpr int kCorners = 48;
      Polygon outline;
      for (int corner = 0; corner < kCorners; ++corner) {
        const double angle = corner * 8 * std::atan(1.0) / kCorners;
        outline.corners.push_back(disc.centre + Point{std::cos(angle), std::sin(angle)} * disc.radius);
      }
      add(outline);
    } else if (const std::optional<Ink> ink = fill_ ? fill_ : stroke_) {
      const Point dot = dotOf(disc.centre);
      canvas_.write(DotCanvas::columnOf(dot), DotCanvas::rowOf(dot), fill_ ? "●" : "○", *ink);
    }
  }

  void add(const Cells& cells) {
    const Tiling& tiling = list_.tiling;
    const auto cellNear = [&](Point point) {
      return Rect::of({std::llround(point.x / tiling.pitch.x), std::llround(point.y / tiling.pitch.y)});
    };
    const Rect shown = cellNear(list_.bounds.corner).joinedWith(cellNear(farCorner()));
    forEachCell(cells.area.clippedTo(shown.grown(1)), [&](Cell cell) {
      const Tile tile = tiling.tileAt(cell);
      if (cells.side) {
        add(Polyline{tile.sides[indexOf(*cells.side)]});
      } else {
        add(Polygon{tile.corners});
      }
    });
  }

  void add(const Text& text) {
    const Font& font = layer_->font;
    const bool isLabel = layer_->role == "axis-label";
    const std::string shown =
        escapeTerminalLine(shortened(text.text, static_cast<std::size_t>(std::max(canvas_.columns(), 1))));
    const int width = displayWidth(shown);
    Point dot = dotOf(text.at);
    // A label is nearer to its axis than a character is large, and must not cover it.
    if (isLabel) dot = dot + (font.anchor == Anchor::End ? Point{-kDotsAcross, 0} : Point{0, kDotsDown / 2.0});
    int column = DotCanvas::columnOf(dot);
    if (font.anchor != Anchor::Start) column -= font.anchor == Anchor::End ? width - 1 : width / 2;
    const int row = DotCanvas::rowOf(dot);
    if (column > -width) column = std::max(std::min(column, canvas_.columns() - width), 0);
    if ((isLabel || layer_->role == "axis") && canvas_.hasTextIn(column - 1, column + width, row)) return;
    const std::optional<Ink> ink = font.colour.empty() ? Ink::Plain : terminalInkOf(font.colour);
    canvas_.write(column, row, shown, ink.value_or(Ink::Plain));
  }

  const DisplayList& list_;
  double scale_;
  Point shift_;
  DotCanvas canvas_;
  // Of the layer being set.
  const Layer* layer_ = nullptr;
  std::optional<Ink> stroke_;
  std::optional<Ink> fill_;
};

}  // namespace

std::string drawText(const DisplayList& list, const ListTextOptions& options) {
  return ListSetter(list, options).draw(options.style);
}

}  // namespace kletka::picture
