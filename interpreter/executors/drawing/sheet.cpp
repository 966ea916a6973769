#include "interpreter/executors/drawing/sheet.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <variant>

#include "base/utf.h"
#include "interpreter/executors/drawing/drawer.h"
#include "interpreter/library/value_text.h"

namespace kletka::drawing {
namespace {

using picture::Polyline;
using picture::Shape;

constexpr picture::Pen kSheetGridPen{.stroke = "#dfe4ea"};
constexpr picture::Pen kSheetAxisPen{.stroke = "#8793a1", .width = 1.4};
constexpr std::string_view kSheetLabelColour = "#5b6775";
constexpr double kStrokePixels = 2.4;
constexpr double kLeastSheetSide = 4;
constexpr std::size_t kLongestPicturedCaption = 1000;
/// With more changes of ink than this, each ink is one layer, so that a later stroke may lie under an earlier one.
constexpr std::size_t kMostInkLayers = 2000;

/// The least of 1, 2, 5, 10, 20, … that cuts `length` into at most `parts`.
double roundStep(double length, double parts) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      const auto step = static_cast<double>(power * digit);
      if (length <= step * parts) return step;
    }
  }
}

std::vector<double> multiplesWithin(double low, double high, double step) {
  std::vector<double> multiples;
  for (auto count = std::llround(std::ceil(low / step)); static_cast<double>(count) * step <= high; ++count) {
    multiples.push_back(static_cast<double>(count) * step);
  }
  return multiples;
}

/// Lengthens a side to `least`, and then to the next lines of the grid, leaving a margin.
void widenToGrid(double& low, double& high, double least, double step) {
  const double margin = std::max(least - (high - low), 0.0) / 2 + step * 0.499;
  low = std::floor((low - margin) / step) * step;
  high = std::ceil((high + margin) / step) * step;
}

std::string picturedText(const Caption& caption) { return shortened(caption.text, kLongestPicturedCaption); }

/// The size at which the text is a little wider than was asked, so that it is squeezed to just that in any typeface.
double fontSizeOf(std::string_view text, double width) {
  return 1.001 * width / std::max(picture::Font{.size = 1}.widthOf(text), 0.6);
}

std::span<const Caption> picturedCaptions(const Drawing& drawing) {
  return drawing.captions().first(std::min(drawing.captions().size(), kMaxPicturedCaptions));
}

void appendJoining(std::vector<Shape>& lines, const Stroke& stroke) {
  std::vector<picture::Point>* last = lines.empty() ? nullptr : &std::get<Polyline>(lines.back()).points;
  if (last != nullptr && last->back() == onSheet(stroke.from)) {
    last->push_back(onSheet(stroke.to));
  } else {
    lines.emplace_back(Polyline{{onSheet(stroke.from), onSheet(stroke.to)}});
  }
}

/// A set of up to `kMaxPicturedStrokes` + 1 keys in one block, which spares a vast drawing a node for each.
class StrokeKeys {
 public:
  /// False if it was there already.
  bool insert(std::uint64_t key) {
    auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15U >> (64U - kBits));
    while (slots_[slot] != kFree && slots_[slot] != key) slot = (slot + 1) % kSlots;
    return std::exchange(slots_[slot], key) == kFree;
  }

 private:
  static constexpr unsigned kBits = 19;
  static constexpr std::size_t kSlots = std::size_t{1} << kBits;
  static constexpr std::uint64_t kFree = ~std::uint64_t{0};
  static_assert(kSlots > 2 * kMaxPicturedStrokes);

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kSlots, kFree);
};

/// The strokes with their ends on a lattice of so many `parts` to the paper's side, keeping the last of those that
/// then coincide. Nothing if too many are left.
std::optional<std::vector<Stroke>> onLattice(std::span<const Stroke> strokes, const Extent& paper, int parts) {
  const double pitch = paper.longerSide() / parts;
  // In half steps, so that a cast does the rounding. A point off the paper goes to its edge.
  const double halves = 2 / pitch;
  const auto nearest = [&](double offset) {
    return (static_cast<std::int32_t>(std::clamp(offset * halves, 0.0, 2.0 * parts)) + 1) / 2;
  };
  const auto snap = [&](Point& point) {
    const std::int32_t column = nearest(point.x - paper.low.x);
    const std::int32_t row = nearest(point.y - paper.low.y);
    point = {paper.low.x + column * pitch, paper.low.y + row * pitch};
    return static_cast<std::uint64_t>(row) * static_cast<std::uint64_t>(parts + 1) + static_cast<std::uint64_t>(column);
  };
  StrokeKeys seen;
  std::vector<Stroke> kept;
  kept.reserve(kMaxPicturedStrokes);
  for (std::size_t index = strokes.size(); index-- > 0;) {
    Stroke stroke = strokes[index];
    const std::uint64_t from = snap(stroke.from);
    const std::uint64_t to = snap(stroke.to);
    if (!seen.insert(std::min(from, to) << 32U | std::max(from, to))) continue;
    if (kept.size() == kMaxPicturedStrokes) return std::nullopt;
    kept.push_back(stroke);
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

/// `strokes` themselves if they are few enough, or else a coarser copy of them in `storage`.
std::span<const Stroke> fewEnough(std::span<const Stroke> strokes, const Extent& paper, std::vector<Stroke>& storage) {
  for (int parts = 1024; strokes.size() > kMaxPicturedStrokes; parts /= 2) {
    if (auto coarse = onLattice(strokes, paper, parts)) strokes = storage = std::move(*coarse);
  }
  return strokes;
}

}  // namespace

double Extent::longerSide() const { return std::max(high.x - low.x, high.y - low.y); }

void Extent::take(Point point) {
  if (isEmpty()) low = high = point;
  low = {std::min(low.x, point.x), std::min(low.y, point.y)};
  high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

void Extent::take(const Extent& other) {
  if (other.isEmpty()) return;
  take(other.low);
  take(other.high);
}

Extent extentOf(const Drawing& drawing) {
  Extent extent;
  for (const Stroke& stroke : drawing.strokes()) {
    extent.take(stroke.from);
    extent.take(stroke.to);
  }
  for (const Caption& caption : picturedCaptions(drawing)) {
    extent.take(caption.at);
    extent.take(Point{caption.at.x + caption.width, caption.at.y + fontSizeOf(picturedText(caption), caption.width)});
  }
  if (extent.isEmpty()) extent.take(drawing.pen());
  const double longest = std::max(2 * extent.longerSide(), 20.0);
  for (const Point point : {Point{}, drawing.pen()}) {
    Extent wider = extent;
    wider.take(point);
    if (wider.longerSide() <= longest) extent = wider;
  }
  return extent;
}

std::string shortNumber(double value) {
  std::string text = library::formatFixed(value, 4);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

Sheet::Sheet(Extent extent) : paper_(extent) {
  if (paper_.isEmpty()) paper_.take(Point{});
  const double step = roundStep(paper_.longerSide(), 100);
  const double least = std::max(kLeastSheetSide, paper_.longerSide() / 5);
  widenToGrid(paper_.low.x, paper_.high.x, least, step);
  widenToGrid(paper_.low.y, paper_.high.y, least, step);
  addGrid(step);
  addAxes();
  addLabels(step);
}

void Sheet::addGrid(double step) {
  std::vector<Shape> lines;
  for (const double x : multiplesWithin(paper_.low.x, paper_.high.x, step)) {
    lines.emplace_back(Polyline{{onSheet({x, paper_.low.y}), onSheet({x, paper_.high.y})}});
  }
  for (const double y : multiplesWithin(paper_.low.y, paper_.high.y, step)) {
    lines.emplace_back(Polyline{{onSheet({paper_.low.x, y}), onSheet({paper_.high.x, y})}});
  }
  list_.draw(std::move(lines), kSheetGridPen, "grid");
}

void Sheet::addAxes() {
  std::vector<Shape> axes;
  if (paper_.low.x <= 0 && paper_.high.x >= 0) {
    axes.emplace_back(Polyline{{onSheet({0, paper_.low.y}), onSheet({0, paper_.high.y})}});
  }
  if (paper_.low.y <= 0 && paper_.high.y >= 0) {
    axes.emplace_back(Polyline{{onSheet({paper_.low.x, 0}), onSheet({paper_.high.x, 0})}});
  }
  list_.draw(std::move(axes), kSheetAxisPen, "axis");
}

// The numbers stand beside the paper, where no stroke can cross them. They also settle the bounds.
void Sheet::addLabels(double step) {
  const double side = paper_.longerSide();
  picture::Layer below{.role = "axis-label", .font = {.size = side / 48, .colour = kSheetLabelColour}};
  picture::Layer beside = below;
  beside.font.anchor = picture::Anchor::End;
  const double gap = below.font.size;
  const auto widest = [&](double low, double high) {
    return std::max(below.font.widthOf(shortNumber(low)), below.font.widthOf(shortNumber(high)));
  };
  const double across = widest(paper_.low.x, paper_.high.x);
  double labelStep = roundStep(side, std::min(16.0, side / (across + gap)));
  if (std::fmod(labelStep, step) != 0) labelStep *= 2;
  for (const double x : multiplesWithin(paper_.low.x, paper_.high.x, labelStep)) {
    below.shapes.emplace_back(picture::Text{onSheet({x, paper_.low.y - gap}), shortNumber(x)});
  }
  for (const double y : multiplesWithin(paper_.low.y, paper_.high.y, labelStep)) {
    beside.shapes.emplace_back(picture::Text{onSheet({paper_.low.x - gap / 2, y}), shortNumber(y)});
  }
  const picture::Point corner = onSheet(
      {paper_.low.x - gap / 2 - std::max(widest(paper_.low.y, paper_.high.y), across / 2), paper_.high.y + gap / 2});
  list_.bounds = {corner, onSheet({paper_.high.x + across / 2, paper_.low.y - gap * 1.5}) - corner};
  list_.layers.push_back(std::move(below));
  list_.layers.push_back(std::move(beside));
}

void Sheet::addDrawing(const Drawing& drawing) {
  std::vector<Stroke> coarse;
  addInked(fewEnough(drawing.strokes(), paper_, coarse));
  for (const Caption& caption : picturedCaptions(drawing)) addCaption(caption);
}

void Sheet::addInked(std::span<const Stroke> strokes) {
  std::size_t changes = 0;
  for (std::size_t index = 1; index < strokes.size(); ++index) {
    if (strokes[index].colour != strokes[index - 1].colour) ++changes;
  }
  std::vector<picture::Layer>& layers = list_.layers;
  const std::size_t first = layers.size();
  for (const Stroke& stroke : strokes) {
    const std::string_view ink = factsOf(stroke.colour).rgb;
    std::size_t layer = changes > kMostInkLayers ? first : std::max(first, layers.size() - 1);
    while (layer < layers.size() && layers[layer].pen.stroke != ink) ++layer;
    if (layer == layers.size()) list_.draw({}, {.stroke = ink, .width = kStrokePixels}, "stroke");
    appendJoining(layers[layer].shapes, stroke);
  }
}

void Sheet::addCaption(const Caption& caption) {
  std::string text = picturedText(caption);
  const double size = fontSizeOf(text, caption.width);
  const picture::Point middle = onSheet({caption.at.x + caption.width / 2, caption.at.y + 0.35 * size});
  list_.layers.push_back({.role = "caption",
                          .font = {.size = size, .colour = factsOf(caption.colour).rgb},
                          .shapes = {picture::Text{middle, std::move(text), caption.width}}});
}

void Sheet::addStrokes(std::span<const Stroke> strokes, const picture::Pen& pen, std::string_view role) {
  std::vector<Stroke> coarse;
  std::vector<Shape> lines;
  for (const Stroke& stroke : fewEnough(strokes, paper_, coarse)) appendJoining(lines, stroke);
  list_.draw(std::move(lines), pen, role);
}

void Sheet::addPen(const Drawing& drawing, std::optional<double> heading) {
  const Point pen = drawing.pen();
  if (pen.x < paper_.low.x || pen.x > paper_.high.x || pen.y < paper_.low.y || pen.y > paper_.high.y) return;
  const picture::Pen look{.fill = drawing.isPenDown() ? "#2f9e5b" : "#ffffff", .stroke = "#1c7a41", .width = 1.6};
  const double size = paper_.longerSide() / 60;
  const picture::Point at = onSheet(pen);
  if (!heading) {
    list_.draw({picture::Disc{at, size / 2}}, look, "pen");
    return;
  }
  const picture::Point ahead = onSheet(stepAlong(*heading)) * size;
  const picture::Point aside{-ahead.y * 0.7, ahead.x * 0.7};
  list_.draw({picture::Polygon{{at + ahead * 1.4, at - ahead * 0.5 + aside, at, at - ahead * 0.5 - aside}}}, look,
             "turtle");
}

}  // namespace kletka::drawing
