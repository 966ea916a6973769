#include "world/picture/svg_field.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/utf.h"
#include "world/picture/svg_signs.h"

namespace kletka::picture {
namespace {

constexpr Point kTrianglePitch{28, 48};
constexpr double kLargestField = 1100;
constexpr Font kRulerFont{11, kQuietColour};

/// The trail keeps this far to its right, so that the way there and the way back both show.
constexpr double kTrailOffset = 3.5;

Point unitVector(Point vector) { return vector * (1 / std::hypot(vector.x, vector.y)); }

Point rightOf(Point direction) { return {-direction.y, direction.x}; }

std::string gapLabel(const Band& band) {
  const std::string count = std::to_string(band.count());
  return band.kind == Band::Kind::Alike ? "+" + count : "(" + count + ")";
}

/// At most four characters.
std::string shortCount(std::int64_t count) {
  if (count < 10'000) return std::to_string(count);
  std::size_t thousands = 0;
  for (; count >= 1000; count /= 1000) ++thousands;
  return std::to_string(count) + " kMGTPE"[thousands];
}

class SvgField {
 public:
  explicit SvgField(const Sketch& sketch)
      : sketch_(sketch),
        triangles_(sketch.grid == Grid::Triangular),
        pitch_(triangles_ ? kTrianglePitch : Point{kSvgCell, kSvgCell}) {}

  Point size() const { return cornerOf({sketch_.columns.size() + (triangles_ ? 1 : 0), sketch_.rows.size()}); }

  SvgCanvas draw(bool endless, bool withCounts) {
    drawGapBands();
    drawHeat();
    for (const Fill fill : {Fill::Goal, Fill::Painted, Fill::Missed, Fill::Extra}) drawCells(fill);
    drawGrid(endless);
    drawCells(Fill::Block);
    drawWalls();
    if (withCounts) drawCounts();
    drawTrail();
    drawLabels();
    drawTokens();
    drawRulers();
    return std::move(canvas_);
  }

 private:
  Point cornerOf(Cell spot) const {
    return {static_cast<double>(spot.x) * pitch_.x, static_cast<double>(spot.y) * pitch_.y};
  }

  /// A triangle's corners are the left and right ends of its flat side, then its tip.
  CellShape shapeOf(Cell spot) const {
    const Point corner = cornerOf(spot);
    if (!triangles_) return CellShape::square(corner, kSvgCell);
    const double flat = sketch_.pointsDownAt(spot) ? 0 : pitch_.y;
    return {{corner + Point{0, flat}, corner + Point{2 * pitch_.x, flat}, corner + Point{pitch_.x, pitch_.y - flat}},
            corner + Point{pitch_.x, (pitch_.y + flat) / 3}};
  }

  std::pair<Point, Point> sideOf(Cell spot, Side side) const {
    const std::vector<Point> corners = shapeOf(spot).corners;
    if (!triangles_) return {corners[(6 - indexOf(side)) % 4], corners[(7 - indexOf(side)) % 4]};
    if (isLeftOrRight(side)) return {corners[side == Side::Left ? 0 : 1], corners[2]};
    return sketch_.hasSideAt(spot, side) ? std::pair(corners[0], corners[1]) : std::pair(corners[2], corners[2]);
  }

  /// Calls `visit(spot, side)` for each side in the picture, once even if two cells share it.
  template <typename Visit>
  void forEachSide(Visit&& visit) const {
    forEachCell(sketch_.area(), [&](Cell spot) {
      for (const Side side : kSides) {
        const Cell other = neighbour(spot, side);
        const bool drawnByOther = other < spot && sketch_.area().contains(other) && !sketch_.at(other).omitted;
        if (!drawnByOther && !sketch_.at(spot).omitted && sketch_.hasSideAt(spot, side)) visit(spot, side);
      }
    });
  }

  void drawGapBands() {
    for (const Band::Kind kind : {Band::Kind::Alike, Band::Kind::Omitted}) {
      SvgPath bands;
      for (int x = 0; x < sketch_.columns.size(); ++x) {
        if (sketch_.columns[x].kind == kind) bands.box(cornerOf({x, 0}), {kSvgCell, size().y});
      }
      for (int y = 0; y < sketch_.rows.size(); ++y) {
        if (sketch_.rows[y].kind == kind) bands.box(cornerOf({0, y}), {size().x, kSvgCell});
      }
      canvas_.draw(bands, kind == Band::Kind::Alike ? kAlikePen : kOmittedPen);
    }
  }

  void drawHeat() {
    std::vector<SvgPath> levels(kSvgHeatLevels);
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).visits > 0) levels[sketch_.at(spot).heatLevel].polygon(shapeOf(spot).corners);
    });
    for (int level = 0; level < kSvgHeatLevels; ++level) canvas_.draw(levels[level], {kHeatColours[level]});
  }

  void drawCounts() {
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).visits == 0 || sketch_.robot == spot) return;
      const bool onDark = sketch_.at(spot).heatLevel >= kSvgHeatLevels - 2 && sketch_.at(spot).fill == Fill::None;
      canvas_.write(shapeOf(spot).middle, shortCount(sketch_.at(spot).visits), {10.5, onDark ? "#fff" : kInkColour});
    });
  }

  void drawCells(Fill fill) {
    std::vector<CellShape> cells;
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).fill == fill) cells.push_back(shapeOf(spot));
    });
    drawFill(canvas_, fill, cells);
  }

  void drawGrid(bool endless) {
    SvgPath grid;
    if (triangles_) {
      forEachSide([&](Cell spot, Side side) { grid.line(sideOf(spot, side).first, sideOf(spot, side).second); });
    } else {
      // On an endless field the lines run on past the last cell.
      const double beyond = endless ? 7 : 0;
      for (int x = 0; x <= sketch_.columns.size(); ++x)
        grid.line({x * kSvgCell, -beyond}, {x * kSvgCell, size().y + beyond});
      for (int y = 0; y <= sketch_.rows.size(); ++y)
        grid.line({-beyond, y * kSvgCell}, {size().x + beyond, y * kSvgCell});
    }
    canvas_.draw(grid, kGridPen);
  }

  void drawWalls() {
    SvgPath solid;
    SvgPath dotted;
    forEachSide([&](Cell spot, Side side) {
      const Cell other = neighbour(spot, side);
      const bool ofBlock = sketch_.area().contains(other) &&
                           (sketch_.at(spot).fill == Fill::Block || sketch_.at(other).fill == Fill::Block);
      if (!sketch_.at(spot).walls[indexOf(side)] || ofBlock) return;
      const auto [from, to] = sideOf(spot, side);
      (sketch_.isGapAlong(spot, side) ? dotted : solid).line(from, to);
    });
    canvas_.draw(solid, kWallPen);
    canvas_.draw(dotted, kGapWallPen);
  }

  /// The trail as lines through cell middles. A move that is drawn already, or out of sight, ends a line.
  std::vector<std::vector<Point>> trailLines() const {
    std::vector<std::vector<Point>> lines;
    std::set<std::pair<Cell, Cell>> drawn;
    const auto isShown = [&](Cell spot) { return sketch_.area().contains(spot) && !sketch_.at(spot).omitted; };
    bool broken = true;
    for (std::size_t index = 1; index < sketch_.trail.size(); ++index) {
      const Cell from = sketch_.trail[index - 1];
      const Cell to = sketch_.trail[index];
      const bool fresh = (isShown(from) || isShown(to)) && drawn.emplace(from, to).second;
      if (fresh && broken) lines.push_back({shapeOf(from).middle});
      if (fresh) lines.back().push_back(shapeOf(to).middle);
      broken = !fresh;
    }
    return lines;
  }

  void drawTrail() {
    SvgPath path;
    SvgPath arrowheads;
    for (const std::vector<Point>& line : trailLines()) {
      std::vector<Point> shifted;
      Point before;
      for (std::size_t index = 1; index < line.size(); ++index) {
        const Point direction = unitVector(line[index] - line[index - 1]);
        const Point aside = rightOf(direction) * kTrailOffset;
        const double agreement = direction.x * before.x + direction.y * before.y;
        if (index == 1 || agreement < -0.9) {
          shifted.push_back(line[index - 1] + aside);
        } else if (agreement < 0.9) {
          shifted.back() = line[index - 1] + (aside + rightOf(before) * kTrailOffset) * (1 / (1 + agreement));
        } else {
          shifted.pop_back();
        }
        shifted.push_back(line[index] + aside);
        if (index % 3 == 1 || (agreement < 0.9 && !triangles_)) {
          addArrowhead(arrowheads, (line[index - 1] + line[index]) * 0.5 + aside, direction);
        }
        before = direction;
      }
      path.polyline(shifted);
    }
    canvas_.draw(path, kTrailPen);
    canvas_.draw(arrowheads, {kTrailColour});
  }

  void drawLabels() {
    constexpr Font kLetterFont{12, kInkColour, Anchor::Middle, true};
    forEachCell(sketch_.area(), [&](Cell spot) {
      const CellLabels& labels = sketch_.at(spot).labels;
      if (labels == CellLabels{}) return;
      const Point middle = shapeOf(spot).middle;
      if (labels.upperLetter != 0) canvas_.write(middle + Point{-8, -8}, toUtf8(labels.upperLetter), kLetterFont);
      if (labels.lowerLetter != 0) canvas_.write(middle + Point{-8, 8}, toUtf8(labels.lowerLetter), kLetterFont);
      if (labels.marked) drawToken(canvas_, Sign::Mark, middle + Point{9, 9});
    });
  }

  void drawTokens() {
    if (sketch_.start) drawToken(canvas_, Sign::Start, shapeOf(*sketch_.start).middle);
    if (sketch_.finish) {
      const Point aside = sketch_.finish == sketch_.robot ? Point{15, -6} : Point{};
      drawToken(canvas_, Sign::Finish, shapeOf(*sketch_.finish).middle + aside);
    }
    if (!sketch_.robot) return;
    drawToken(canvas_, Sign::Robot, shapeOf(*sketch_.robot).middle);
    if (!sketch_.crash) return;
    const auto [from, to] = sideOf(*sketch_.robot, *sketch_.crash);
    drawToken(canvas_, Sign::Crash, (from + to) * 0.5);
  }

  /// Triangles get their row and column numbers, which walks are printed in; gaps get their sizes.
  void drawRulers() {
    for (int x = 0; x < sketch_.columns.size(); ++x) {
      const Band& band = sketch_.columns[x];
      if (triangles_) canvas_.write({(x + 1) * pitch_.x, -38}, std::to_string(band.first + 1), kRulerFont);
      if (band.isGap()) canvas_.write({(x + 0.5) * pitch_.x, -14}, gapLabel(band), kRulerFont);
    }
    for (int y = 0; y < sketch_.rows.size(); ++y) {
      const Band& band = sketch_.rows[y];
      const double level = (y + 0.5) * pitch_.y;
      if (triangles_) canvas_.write({-18, level}, std::to_string(band.first + 1), {11, kQuietColour, Anchor::End});
      if (band.isGap()) canvas_.write({size().x + 10, level}, gapLabel(band), {11, kQuietColour, Anchor::Start});
    }
  }

  const Sketch& sketch_;
  bool triangles_;
  Point pitch_;
  SvgCanvas canvas_;
};

/// The room round the cells, for the rulers and for what pokes out: before them, and after.
std::pair<Point, Point> marginsOf(const Sketch& sketch) {
  if (sketch.grid == Grid::Triangular) return {{46, 48}, {16, 32}};
  const bool labelsAbove = sketch.columns.has(Band::Kind::Alike) || sketch.columns.has(Band::Kind::Omitted);
  double right = 8;
  for (int y = 0; y < sketch.rows.size(); ++y) {
    if (sketch.rows[y].isGap()) right = std::max(right, 12 + widthOf(kRulerFont, gapLabel(sketch.rows[y])));
  }
  return {{8, labelsAbove ? 22.0 : 8.0}, {right, 8}};
}

}  // namespace

SvgPanel drawSvgField(const Sketch& sketch, bool endless) {
  SvgField field(sketch);
  const auto [before, after] = marginsOf(sketch);
  const Point size = before + field.size() + after;
  const double scale = std::min(1.0, kLargestField / std::max(size.x, size.y));
  SvgPanel panel{{}, size * scale};
  panel.canvas.place(field.draw(endless, scale > 0.7), before * scale, scale);
  return panel;
}

}  // namespace kletka::picture
