#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/executors/grasshopper/grasshopper.h"
#include "world/picture/display_list.h"

namespace kletka::grasshopper {
namespace {

using picture::Point;
using Shapes = std::vector<picture::Shape>;

/// The line is this long in every picture, so that signs keep their size however many numbers it holds.
constexpr double kLineLength = 24;
constexpr Position kFewestNumbers = 14;

/// The numbers worth seeing. A border is shown if it is near the rest.
Borders windowOf(const Grasshopper& state, const Targets& targets) {
  constexpr Position kNear = 20;
  Borders window{state.setup().start, state.setup().start};
  const auto include = [&](Position x) { window = {std::min(window.left, x), std::max(window.right, x)}; };
  const auto includeAll = [&](const std::set<Position>& points) {
    if (points.empty()) return;
    include(*points.begin());
    include(*points.rbegin());
  };
  for (const Position x : state.trail()) include(x);
  includeAll(state.painted());
  includeAll(state.setup().flags);
  if (targets.paint) includeAll(*targets.paint);
  if (targets.finish) include(*targets.finish);
  if (const std::optional<Borders>& borders = state.setup().borders) {
    if (borders->left >= window.left - kNear) include(borders->left);
    if (borders->right <= window.right + kNear) include(borders->right);
  }
  const Position margin = std::max<Position>(1, (kFewestNumbers - (window.right - window.left) + 1) / 2);
  return {window.left - margin, window.right + margin};
}

/// The least of 1, 2, 5, 10, 20, … that is at least `wanted`.
Position roundStep(double wanted) {
  for (Position power = 1;; power *= 10) {
    for (const Position step : {power, 2 * power, 5 * power})
      if (static_cast<double>(step) >= wanted) return step;
  }
}

/// The line lies along y = 0: jumps and flags above it, numbers below.
class NumberLine {
 public:
  NumberLine(const Grasshopper& state, const Targets& targets)
      : state_(state),
        targets_(targets),
        window_(windowOf(state, targets)),
        unit_(kLineLength / static_cast<double>(window_.right - window_.left)) {}

  picture::DisplayList draw() && {
    list_.bounds = {{-1, -4}, {kLineLength + 2.2, 5.8}};
    drawBorders();
    drawAxis();
    drawJumps();
    drawPaint();
    drawFlags();
    drawInsect();
    return std::move(list_);
  }

 private:
  Point at(Position x, double y = 0) const { return {static_cast<double>(x - window_.left) * unit_, y}; }

  void drawBorders() {
    const std::optional<Borders>& borders = state_.setup().borders;
    if (!borders) return;
    const double gap = std::min(unit_ / 2, 0.9);
    Shapes walls;
    if (window_.contain(borders->left))
      walls.emplace_back(picture::Box{at(borders->left, -2.4) - Point{gap + 0.16, 0}, {0.16, 2.7}});
    if (window_.contain(borders->right))
      walls.emplace_back(picture::Box{at(borders->right, -2.4) + Point{gap, 0}, {0.16, 2.7}});
    list_.draw(std::move(walls), {.fill = "#92400e"}, "border");
  }

  void drawAxis() {
    const picture::Font font{.size = 0.55, .colour = "#334155"};
    const double widest =
        std::max(font.widthOf(std::to_string(window_.left)), font.widthOf(std::to_string(window_.right)));
    const Position labelStep = roundStep((widest + 0.1) / unit_);
    const Position tickStep = unit_ >= 0.15 ? 1 : labelStep;
    const Point tip{kLineLength + 0.9, 0};
    Shapes shapes{picture::Polyline{{{-0.7, 0}, tip}},
                  picture::Polyline{{tip + Point{-0.35, -0.18}, tip, tip + Point{-0.35, 0.18}}}};
    for (Position x = window_.left / tickStep * tickStep; x <= window_.right; x += tickStep) {
      if (x < window_.left) continue;
      const bool isLabelled = x % labelStep == 0;
      const double half = isLabelled ? 0.18 : 0.1;
      shapes.emplace_back(picture::Polyline{{at(x, -half), at(x, half)}});
      if (isLabelled) shapes.emplace_back(picture::Text{at(x, 1), std::to_string(x)});
    }
    list_.layers.push_back({"axis", {.stroke = "#334155", .width = 1.5}, font, std::move(shapes)});
  }

  void drawJumps() {
    constexpr int kPieces = 16;
    Shapes forward;
    Shapes back;
    std::set<std::pair<Position, Position>> drawn;
    for (std::size_t i = 1; i < state_.trail().size(); ++i) {
      const Position from = state_.trail()[i - 1];
      const Position to = state_.trail()[i];
      if (!drawn.emplace(from, to).second) continue;
      const Point way = at(to) - at(from);
      const double height = std::min(std::abs(way.x) * 0.6, to > from ? 3.4 : 2.0);
      picture::Polyline arc;
      for (int piece = 0; piece <= kPieces; ++piece) {
        const double angle = std::numbers::pi * piece / kPieces;
        arc.points.push_back(at(from, -height * std::sin(angle)) + way * ((1 - std::cos(angle)) / 2));
      }
      const Point top = arc.points[kPieces / 2];
      const double barb = std::clamp(way.x / 4, -0.28, 0.28);
      Shapes& shapes = to > from ? forward : back;
      shapes.emplace_back(std::move(arc));
      shapes.emplace_back(picture::Polyline{{top - Point{barb, barb * 0.6}, top, top - Point{barb, -barb * 0.6}}});
    }
    list_.draw(std::move(forward), {.stroke = "#2563eb", .width = 1.5}, "jump-forward");
    list_.draw(std::move(back), {.stroke = "#a855f7", .width = 1.5}, "jump-back");
  }

  void drawPaint() {
    const double radius = std::clamp(unit_ * 0.35, 0.1, 0.28);
    Shapes right;
    Shapes extra;
    double last = -1;
    for (const Position x : state_.painted()) {
      // Of a million painted points, those that the eye can tell apart are enough.
      if (at(x).x - last < radius / 4) continue;
      last = at(x).x;
      (targets_.paint && !targets_.paint->contains(x) ? extra : right).emplace_back(picture::Disc{at(x), radius});
    }
    Shapes wanted;
    for (const Position x : targets_.paint.value_or(std::set<Position>{}))
      wanted.emplace_back(picture::Disc{at(x), radius * 1.35});
    list_.draw(std::move(wanted), {.stroke = "#d97706", .width = 2}, "goal");
    list_.draw(std::move(right), {.fill = "#f59e0b"}, "paint");
    list_.draw(std::move(extra), {.fill = "#dc2626"}, "extra");
  }

  void drawFlags() {
    Shapes left;
    Shapes visited;
    for (const Position x : state_.setup().flags) {
      const picture::Polygon flag{{at(x), at(x, -2.3), at(x, -1.95) + Point{0.8, 0}, at(x, -1.6)}};
      (state_.flagsLeft().contains(x) ? left : visited).emplace_back(flag);
    }
    list_.draw(std::move(left), {.fill = "#ef4444", .stroke = "#991b1b", .width = 1.5}, "flag");
    list_.draw(std::move(visited), {.fill = "#bbf7d0", .stroke = "#15803d", .width = 1.5}, "flag-visited");
    if (!targets_.finish) return;
    const Point tip = at(*targets_.finish, 1.35);
    list_.draw({picture::Polygon{{tip, tip + Point{0.3, 0.4}, tip + Point{-0.3, 0.4}}}}, {.fill = "#dc2626"}, "finish");
  }

  /// It faces the way of its last jump.
  void drawInsect() {
    const std::deque<Position>& trail = state_.trail();
    const double facing = trail.size() > 1 && trail.back() < trail[trail.size() - 2] ? -1 : 1;
    const auto placed = [&](std::vector<Point> points) {
      for (Point& point : points) point = at(state_.position()) + Point{point.x * facing, point.y};
      return points;
    };
    list_.draw({picture::Polygon{placed({{-0.85, -0.4}, {-0.2, -0.8}, {0.4, -0.9}, {0.45, -0.55}, {-0.1, -0.36}})},
                picture::Disc{placed({{0.58, -0.85}}).front(), 0.23}},
               {.fill = "#4ade80", .stroke = "#166534", .width = 1.5}, "grasshopper");
    list_.draw({picture::Polyline{placed({{-0.05, -0.55}, {-0.5, -1.25}, {-0.6, -0.05}, {-0.4, -0.05}})},
                picture::Polyline{placed({{0.25, -0.5}, {0.4, -0.3}, {0.3, -0.05}})},
                picture::Polyline{placed({{0.62, -1.08}, {0.75, -1.4}, {1.05, -1.55}})},
                picture::Disc{placed({{0.64, -0.89}}).front(), 0.03}},
               {.stroke = "#166534", .width = 2}, "grasshopper");
  }

  const Grasshopper& state_;
  const Targets& targets_;
  Borders window_;
  double unit_;
  picture::DisplayList list_;
};

}  // namespace

picture::DisplayList drawGrasshopper(const Grasshopper& state, const Targets& targets) {
  return NumberLine(state, targets).draw();
}

}  // namespace kletka::grasshopper
