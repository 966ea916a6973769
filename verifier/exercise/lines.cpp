#include "verifier/exercise/lines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <limits>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

namespace kletka::exercise {
namespace {

using drawing::Point;
using drawing::Stroke;

/// Points that are closer are one point, which arithmetic has blurred.
constexpr double kBlur = 1e-6;
constexpr double kEndless = std::numeric_limits<double>::infinity();

Point minus(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// A stroke as a ruler: its points by their distance from its start.
struct Ruler {
  explicit Ruler(const Stroke& stroke)
      : origin(stroke.from),
        length(std::hypot(stroke.to.x - origin.x, stroke.to.y - origin.y)),
        way{(stroke.to.x - origin.x) / length, (stroke.to.y - origin.y) / length} {}

  Point at(double distance) const { return {origin.x + way.x * distance, origin.y + way.y * distance}; }
  double along(Point point) const { return dot(way, minus(point, origin)); }
  double across(Point point) const { return cross(way, minus(point, origin)); }

  Point origin;
  double length;
  Point way;
};

/// A stroke on the straight line that it shares with others. Should rounding part two strokes of one line, they merely
/// stay two lines.
struct Placed {
  std::array<std::int64_t, 3> line;
  double low;
  double high;
  std::uint32_t index;
  bool isReversed;
};

Placed placed(const Stroke& stroke, std::uint32_t index) {
  const Point way = Ruler(stroke).way;
  const std::int64_t x = std::llround(way.x * 1e8);
  const std::int64_t y = std::llround(way.y * 1e8);
  const bool isReversed = x < 0 || (x == 0 && y < 0);
  const int sign = isReversed ? -1 : 1;
  const double from = sign * dot(way, stroke.from);
  const double to = sign * dot(way, stroke.to);
  return {{sign * x, sign * y, std::llround(sign * cross(way, stroke.from) / kBlur)},
          std::min(from, to),
          std::max(from, to),
          index,
          isReversed};
}

/// Sweeps along one straight line, whose strokes are sorted by their lower ends, and follows the topmost.
void addVisible(std::span<const Placed> line, std::span<const Stroke> strokes, bool inColour, Lines& visible) {
  const auto isBelow = [](const Placed* a, const Placed* b) { return a->index < b->index; };
  std::priority_queue<const Placed*, std::vector<const Placed*>, decltype(isBelow)> open(isBelow);
  double at = -kEndless;
  double seenUpTo = -kEndless;
  for (std::size_t next = 0; next < line.size() || !open.empty();) {
    if (open.empty()) at = line[next].low;
    for (; next < line.size() && line[next].low <= at; ++next) open.push(&line[next]);
    while (!open.empty() && open.top()->high <= at) open.pop();
    if (open.empty()) continue;
    const Placed& top = *open.top();
    const Stroke& stroke = strokes[top.index];
    const double from = std::exchange(at, next < line.size() ? std::min(top.high, line[next].low) : top.high);
    if (stroke.colour == Colour::White) continue;
    const Ruler ruler(top.isReversed ? Stroke{stroke.to, stroke.from} : stroke);
    const Colour colour = inColour ? stroke.colour : Colour::Black;
    if (from - seenUpTo > kBlur || visible.back().colour != colour) {
      if (at - from < kBlur) continue;
      visible.push_back({ruler.at(from - top.low), {}, 0, colour});
    }
    visible.back().to = ruler.at(at - top.low);
    seenUpTo = at;
  }
}

/// Distances along a ruler. It is empty if `low > high`.
struct Stretch {
  double low = kEndless;
  double high = -kEndless;
};

/// Where `start + slope * distance` lies from `low` to `high`.
Stretch whereBetween(double start, double slope, double low, double high) {
  if (std::abs(slope) < 1e-15) return start >= low && start <= high ? Stretch{-kEndless, kEndless} : Stretch{};
  const double first = (low - start) / slope;
  const double second = (high - start) / slope;
  return {std::min(first, second), std::max(first, second)};
}

/// Where the ruler is within `tolerance` of the stroke: beside it, or near one of its ends.
Stretch whereNear(const Ruler& ruler, const Stroke& stroke, double tolerance) {
  const Ruler other(stroke);
  const Stretch along = whereBetween(other.along(ruler.origin), dot(other.way, ruler.way), 0, other.length);
  const Stretch across = whereBetween(other.across(ruler.origin), cross(other.way, ruler.way), -tolerance, tolerance);
  Stretch close{std::max(along.low, across.low), std::min(along.high, across.high)};
  if (close.low > close.high) close = {};
  for (const Point end : {stroke.from, stroke.to}) {
    const double aside = ruler.across(end);
    if (std::abs(aside) > tolerance) continue;
    const double half = std::sqrt(tolerance * tolerance - aside * aside);
    close = {std::min(close.low, ruler.along(end) - half), std::max(close.high, ruler.along(end) + half)};
  }
  return close;
}

/// Where the stroke runs along the ruler. One that only crosses it does so nowhere.
Stretch whereAlongside(const Ruler& ruler, const Stroke& stroke, Stretch close) {
  const double from = std::clamp(ruler.along(stroke.from), 0.0, ruler.length);
  const double to = std::clamp(ruler.along(stroke.to), 0.0, ruler.length);
  const Stretch shadow{std::min(from, to), std::max(from, to)};
  const bool isParallel = std::abs(cross(ruler.way, Ruler(stroke).way)) < 0.1;
  return isParallel && shadow.low >= close.low && shadow.high <= close.high ? shadow : Stretch{};
}

/// What the covers leave of `0..length`, in order.
std::vector<Stretch> gapsIn(std::vector<Stretch>& covers, double length) {
  std::sort(covers.begin(), covers.end(), [](Stretch a, Stretch b) { return a.low < b.low; });
  std::vector<Stretch> gaps;
  double covered = 0;
  for (const Stretch cover : covers) {
    if (cover.low > cover.high) continue;
    if (std::min(cover.low, length) > covered) gaps.push_back({covered, std::min(cover.low, length)});
    covered = std::max(covered, cover.high);
  }
  if (covered < length) gaps.push_back({covered, length});
  return gaps;
}

}  // namespace

Lines visibleLines(std::span<const Stroke> strokes, bool inColour) {
  std::vector<Placed> all;
  all.reserve(strokes.size());
  for (const Stroke& stroke : strokes) all.push_back(placed(stroke, static_cast<std::uint32_t>(all.size())));
  std::sort(all.begin(), all.end(),
            [](const Placed& a, const Placed& b) { return std::tie(a.line, a.low) < std::tie(b.line, b.low); });
  Lines visible;
  for (std::size_t begin = 0, end = 0; begin < all.size(); begin = end) {
    while (end < all.size() && all[end].line == all[begin].line) ++end;
    addVisible(std::span<const Placed>(all).subspan(begin, end - begin), strokes, inColour, visible);
  }
  std::erase_if(visible, [](const Stroke& line) { return line.from == line.to; });
  return visible;
}

Lines inkedLines(std::span<const Stroke> strokes) {
  std::set<Colour> inks;
  for (const Stroke& stroke : strokes) inks.insert(stroke.colour);
  inks.erase(Colour::White);
  Lines inked;
  for (const Colour ink : inks) {
    Lines own;
    std::copy_if(strokes.begin(), strokes.end(), std::back_inserter(own),
                 [&](const Stroke& stroke) { return stroke.colour == ink || stroke.colour == Colour::White; });
    const Lines visible = visibleLines(own, true);
    inked.insert(inked.end(), visible.begin(), visible.end());
  }
  return inked;
}

Lines linesLackedBy(const Lines& others, const Lines& lines, double tolerance) {
  Lines lacked;
  std::vector<Stretch> close;
  std::vector<Stretch> alongside;
  for (const Stroke& line : lines) {
    const Ruler ruler(line);
    const Point low{std::min(line.from.x, line.to.x) - tolerance, std::min(line.from.y, line.to.y) - tolerance};
    const Point high{std::max(line.from.x, line.to.x) + tolerance, std::max(line.from.y, line.to.y) + tolerance};
    close.clear();
    alongside.clear();
    for (const Stroke& other : others) {
      const Point a = other.from;
      const Point b = other.to;
      const bool isAside = (a.x < low.x && b.x < low.x) || (a.x > high.x && b.x > high.x) ||
                           (a.y < low.y && b.y < low.y) || (a.y > high.y && b.y > high.y);
      if (isAside || other.colour != line.colour) continue;
      const Stretch stretch = whereNear(ruler, other, tolerance);
      if (stretch.low > stretch.high) continue;
      close.push_back(stretch);
      alongside.push_back(whereAlongside(ruler, other, stretch));
    }
    const std::vector<Stretch> bare = gapsIn(close, ruler.length);
    auto next = bare.begin();
    for (const Stretch gap : gapsIn(alongside, ruler.length)) {
      if (next == bare.end() || next->low >= gap.high) continue;
      lacked.push_back({ruler.at(gap.low), ruler.at(gap.high), 0, line.colour});
      while (next != bare.end() && next->low < gap.high) ++next;
    }
  }
  return lacked;
}

double distanceFrom(const Stroke& stroke, Point point) {
  const Ruler ruler(stroke);
  const Point offset = minus(point, ruler.at(std::clamp(ruler.along(point), 0.0, ruler.length)));
  return std::hypot(offset.x, offset.y);
}

}  // namespace kletka::exercise
