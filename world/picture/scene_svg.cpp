// A scene for print: its sketch, title and legend as display lists, which the SVG writer draws.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/utf.h"
#include "world/picture/sketch.h"
#include "world/picture/svg_writer.h"

namespace kletka::picture {
namespace {

// What things look like. Each differs from the others in shape, so a picture survives a black and white printer.

using Shapes = std::vector<Shape>;

constexpr double kSvgCell = 32;
constexpr std::string_view kTrailColour = "#0b7285";
constexpr Pen kGapWallPen{{}, kInkColour, 4, "0 8"};
constexpr Pen kTrailPen{{}, kTrailColour, 1.8};
constexpr Pen kAlikePen{"#eef1f6"};
constexpr Pen kOmittedPen{"#dde2ea"};

/// From light to dark, so that it reads in grey too.
constexpr std::string_view kHeatColours[] = {"#ffefb0", "#fedc86", "#fdc268", "#fba55a",
                                             "#f27b49", "#de4f3f", "#b52a3f"};
constexpr int kSvgHeatLevels = static_cast<int>(std::size(kHeatColours));

Polyline segment(Point from, Point to) { return {{from, to}}; }

void drawRobot(DisplayList& list, Point at) {
  const Shapes head{segment(at + Point{0, -6}, at + Point{0, -9}), Box{at + Point{-8, -5}, {16, 13}}};
  list.draw(head, {"#fff", "#fff", 5});
  list.draw(head, {"#ffd43b", kInkColour, 2});
  list.draw({Disc{at + Point{0, -10}, 2}, Disc{at + Point{-3.5, 0}, 1.7}, Disc{at + Point{3.5, 0}, 1.7},
             Box{at + Point{-3, 3.6}, {6, 1.3}}},
            {kInkColour});
}

void drawBurst(DisplayList& list, Point at) {
  constexpr int kPoints = 16;
  Polygon burst;
  for (int index = 0; index < kPoints; ++index) {
    const double angle = std::acos(-1.0) * 2 * index / kPoints;
    burst.corners.push_back(at + Point{std::cos(angle), std::sin(angle)} * (index % 2 == 0 ? 12 : 5.5));
  }
  list.draw({burst}, {"#e03131", "#fff", 1.2});
}

void drawFlag(DisplayList& list, Point at) {
  const Point top = at + Point{-5, -10};
  list.draw({segment(at + Point{-5, 10}, top), Polygon{{top, at + Point{9, -5}, at + Point{-5, 0}}}},
            {"#9c36b5", "#702682", 1.8});
}

/// The Robot, Start, Crash, Finish or Mark, about a point.
void drawToken(DisplayList& list, Sign sign, Point at) {
  if (sign == Sign::Start) list.draw({Disc{at, 5.5}}, {"#fff", kTrailColour, 2.2});
  if (sign == Sign::Mark) list.draw({Disc{at, 3}}, {kInkColour});
  if (sign == Sign::Robot) drawRobot(list, at);
  if (sign == Sign::Crash) drawBurst(list, at);
  if (sign == Sign::Finish) drawFlag(list, at);
}

/// Fills the cells, and gives each the sign that goes with the fill.
void drawFill(DisplayList& list, Fill fill, const std::vector<Cell>& spots) {
  Shapes areas;
  Shapes signs;
  for (const Cell spot : spots) {
    areas.emplace_back(Cells{Rect::of(spot)});
    Tile tile = list.tiling.tileAt(spot);
    if (fill == Fill::Goal || fill == Fill::Missed) {
      for (Point& corner : tile.corners) corner = tile.middle + (corner - tile.middle) * 0.7;
      signs.emplace_back(Polygon{tile.corners});
    }
    if (fill == Fill::Missed) signs.emplace_back(Text{tile.middle, "?"});
    if (fill == Fill::Extra) {
      for (const Point arm : {Point{7, 7}, Point{7, -7}})
        signs.emplace_back(segment(tile.middle - arm, tile.middle + arm));
    }
  }
  list.draw(std::move(areas), {colourOf(fill), fill == Fill::Block ? colourOf(fill) : ""});
  const Pen pen =
      fill == Fill::Extra ? Pen{{}, "#c92a2a", 2.6} : Pen{{}, fill == Fill::Goal ? "#2b8a3e" : "#b36b00", 1.4, "2.6 3"};
  list.layers.push_back({{}, pen, {16, "#8f5500", Anchor::Middle, true}, std::move(signs)});
}

/// On the trail, pointing along the unit vector `direction`.
Polygon arrowhead(Point at, Point direction) {
  const Point across{-direction.y, direction.x};
  return {{at + direction * 4.5, at - direction * 3.5 + across * 3.6, at - direction * 3.5 - across * 3.6}};
}

/// The sign as the legend shows it, in a cell at (0, 0).
DisplayList sampleOf(Sign sign) {
  constexpr std::pair<Sign, Fill> kFills[] = {{Sign::Painted, Fill::Painted},
                                              {Sign::Goal, Fill::Goal},
                                              {Sign::Extra, Fill::Extra},
                                              {Sign::Missed, Fill::Missed}};
  constexpr Point kMiddle{kSvgCell / 2, kSvgCell / 2};
  const Box cell{{}, kMiddle * 2};
  DisplayList list{cell, Tiling::squares(kSvgCell)};
  if (sign == Sign::Trail || sign == Sign::Wall) {
    list.draw({segment({2, kMiddle.y}, {kSvgCell - 2, kMiddle.y})}, sign == Sign::Trail ? kTrailPen : kWallPen);
  }
  if (sign == Sign::Trail) list.draw({arrowhead(kMiddle, {1.3, 0})}, {kTrailColour});
  if (sign == Sign::Alike || sign == Sign::Omitted) {
    list.draw({cell}, sign == Sign::Alike ? kAlikePen : kOmittedPen);
    list.write(kMiddle, sign == Sign::Alike ? "+N" : "(N)", {16, kQuietColour});
  }
  for (const auto& [meaning, fill] : kFills) {
    if (sign == meaning) drawFill(list, fill, {Cell{}});
  }
  drawToken(list, sign, kMiddle);
  return list;
}

// The field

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

/// Turns a sketch into shapes, in pixels from the top left corner of its cells.
class SketchShapes {
 public:
  explicit SketchShapes(const Sketch& sketch) : sketch_(sketch), triangles_(sketch.grid == Grid::Triangular) {
    list_.tiling = triangles_ ? Tiling::triangles(kTrianglePitch, {sketch.columns[0].first, sketch.rows[0].first})
                              : Tiling::squares(kSvgCell);
    list_.bounds = list_.tiling.boxOf(sketch.area());
  }

  Point size() const { return list_.bounds.size; }

  DisplayList draw(bool endless, bool withCounts) {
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
    return std::move(list_);
  }

 private:
  Point middleOf(Cell spot) const { return list_.tiling.tileAt(spot).middle; }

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
      Shapes bands;
      for (int x = 0; x < sketch_.columns.size(); ++x) {
        if (sketch_.columns[x].kind == kind) bands.emplace_back(list_.tiling.boxOf({x, 0, x, sketch_.area().bottom}));
      }
      for (int y = 0; y < sketch_.rows.size(); ++y) {
        if (sketch_.rows[y].kind == kind) bands.emplace_back(list_.tiling.boxOf({0, y, sketch_.area().right, y}));
      }
      list_.draw(std::move(bands), kind == Band::Kind::Alike ? kAlikePen : kOmittedPen);
    }
  }

  void drawHeat() {
    std::vector<Shapes> levels(kSvgHeatLevels);
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).visits > 0) levels[sketch_.at(spot).heatLevel].emplace_back(Cells{Rect::of(spot)});
    });
    for (int level = 0; level < kSvgHeatLevels; ++level) list_.draw(std::move(levels[level]), {kHeatColours[level]});
  }

  void drawCounts() {
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).visits == 0 || sketch_.robot == spot) return;
      const bool onDark = sketch_.at(spot).heatLevel >= kSvgHeatLevels - 2 && sketch_.at(spot).fill == Fill::None;
      list_.write(middleOf(spot), shortCount(sketch_.at(spot).visits), {10.5, onDark ? "#fff" : kInkColour});
    });
  }

  void drawCells(Fill fill) {
    std::vector<Cell> cells;
    forEachCell(sketch_.area(), [&](Cell spot) {
      if (sketch_.at(spot).fill == fill) cells.push_back(spot);
    });
    drawFill(list_, fill, cells);
  }

  void drawGrid(bool endless) {
    Shapes grid;
    if (triangles_) {
      forEachSide([&](Cell spot, Side side) { grid.emplace_back(Cells{Rect::of(spot), side}); });
    } else {
      // On an endless field the lines run on past the last cell.
      const double beyond = endless ? 7 : 0;
      for (int x = 0; x <= sketch_.columns.size(); ++x)
        grid.emplace_back(segment({x * kSvgCell, -beyond}, {x * kSvgCell, size().y + beyond}));
      for (int y = 0; y <= sketch_.rows.size(); ++y)
        grid.emplace_back(segment({-beyond, y * kSvgCell}, {size().x + beyond, y * kSvgCell}));
    }
    list_.draw(std::move(grid), kGridPen);
  }

  void drawWalls() {
    Shapes solid;
    Shapes dotted;
    forEachSide([&](Cell spot, Side side) {
      const Cell other = neighbour(spot, side);
      const bool ofBlock = sketch_.area().contains(other) &&
                           (sketch_.at(spot).fill == Fill::Block || sketch_.at(other).fill == Fill::Block);
      if (!sketch_.at(spot).walls[indexOf(side)] || ofBlock) return;
      (sketch_.isGapAlong(spot, side) ? dotted : solid).emplace_back(Cells{Rect::of(spot), side});
    });
    list_.draw(std::move(solid), kWallPen);
    list_.draw(std::move(dotted), kGapWallPen);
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
      if (fresh && broken) lines.push_back({middleOf(from)});
      if (fresh) lines.back().push_back(middleOf(to));
      broken = !fresh;
    }
    return lines;
  }

  void drawTrail() {
    Shapes path;
    Shapes arrowheads;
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
          arrowheads.emplace_back(arrowhead((line[index - 1] + line[index]) * 0.5 + aside, direction));
        }
        before = direction;
      }
      path.emplace_back(Polyline{std::move(shifted)});
    }
    list_.draw(std::move(path), kTrailPen);
    list_.draw(std::move(arrowheads), {kTrailColour});
  }

  void drawLabels() {
    constexpr Font kLetterFont{12, kInkColour, Anchor::Middle, true};
    constexpr Font kReadingFont{9, kInkColour, Anchor::Middle};
    forEachCell(sketch_.area(), [&](Cell spot) {
      const CellLabels& labels = sketch_.at(spot).labels;
      if (labels == CellLabels{}) return;
      const Point middle = middleOf(spot);
      if (labels.upperLetter != 0) list_.write(middle + Point{-8, -8}, toUtf8(labels.upperLetter), kLetterFont);
      if (labels.lowerLetter != 0) list_.write(middle + Point{-8, 8}, toUtf8(labels.lowerLetter), kLetterFont);
      if (labels.radiation != 0)
        list_.write(middle + Point{0, -10}, fmt::format("☢{:.4g}", labels.radiation), kReadingFont);
      if (labels.temperature != 0)
        list_.write(middle + Point{0, 11}, fmt::format("{:.4g}°", labels.temperature), kReadingFont);
      if (labels.marked) drawToken(list_, Sign::Mark, middle + Point{9, 9});
    });
  }

  void drawTokens() {
    if (sketch_.start) drawToken(list_, Sign::Start, middleOf(*sketch_.start));
    if (sketch_.finish) {
      const Point aside = sketch_.finish == sketch_.robot ? Point{15, -6} : Point{};
      drawToken(list_, Sign::Finish, middleOf(*sketch_.finish) + aside);
    }
    if (!sketch_.robot) return;
    drawToken(list_, Sign::Robot, middleOf(*sketch_.robot));
    if (!sketch_.crash) return;
    const Tile tile = list_.tiling.tileAt(*sketch_.robot);
    const std::vector<Point>& wall = tile.sides[indexOf(*sketch_.crash)];
    const Point tip = tile.corners.back();
    drawToken(list_, Sign::Crash, wall.empty() ? tip : (wall[0] + wall[1]) * 0.5);
  }

  /// Triangles get their row and column numbers, which walks are printed in; gaps get their sizes.
  void drawRulers() {
    const Point pitch = list_.tiling.pitch;
    for (int x = 0; x < sketch_.columns.size(); ++x) {
      const Band& band = sketch_.columns[x];
      if (triangles_) list_.write({(x + 1) * pitch.x, -38}, std::to_string(band.first + 1), kRulerFont);
      if (band.isGap()) list_.write({(x + 0.5) * pitch.x, -14}, gapLabel(band), kRulerFont);
    }
    for (int y = 0; y < sketch_.rows.size(); ++y) {
      const Band& band = sketch_.rows[y];
      const double level = (y + 0.5) * pitch.y;
      if (triangles_) list_.write({-18, level}, std::to_string(band.first + 1), {11, kQuietColour, Anchor::End});
      if (band.isGap()) list_.write({size().x + 10, level}, gapLabel(band), {11, kQuietColour, Anchor::Start});
    }
  }

  const Sketch& sketch_;
  bool triangles_;
  DisplayList list_;
};

/// The room round the cells, for the rulers and for what pokes out: before them, and after.
std::pair<Point, Point> marginsOf(const Sketch& sketch) {
  if (sketch.grid == Grid::Triangular) return {{46, 48}, {16, 32}};
  const bool labelsAbove = sketch.columns.has(Band::Kind::Alike) || sketch.columns.has(Band::Kind::Omitted);
  double right = 8;
  for (int y = 0; y < sketch.rows.size(); ++y) {
    if (sketch.rows[y].isGap()) right = std::max(right, 12 + kRulerFont.widthOf(gapLabel(sketch.rows[y])));
  }
  return {{8, labelsAbove ? 22.0 : 8.0}, {right, 8}};
}

// The page: titles, fields and the legend

/// Up to this size a field is drawn cell for cell; a larger one is abridged to kAbridgedRoom.
constexpr Room kUnabridgedRoom{48, 48};
constexpr Room kAbridgedRoom{30, 22};
/// What cannot be abridged, such as a maze, is still drawn whole up to this size.
constexpr Room kLargestRoom{256, 256};
/// Past that, and on an endless field, only the parts that matter are kept.
constexpr Room kCroppedRoom{36, 26};

constexpr double kPageMargin = 8;
constexpr double kPanelGap = 20;
constexpr double kLeastLegendWidth = 330;
constexpr double kLegendLine = 26;
constexpr double kSampleScale = 0.625;
constexpr Font kTitleFont{16, kInkColour, Anchor::Start, true};
constexpr Font kPanelFont{13, kInkColour, Anchor::Start, true};
constexpr Font kLegendFont{12, kQuietColour, Anchor::Start};
constexpr Phrase kPictureDescription{"Поле Робота", "The Robot's field"};

Sketch sketchForSvg(const Scene& scene) {
  const Rect frame = frameOf(scene);
  const bool drawable = !scene.field.isEndless() && kLargestRoom.holds(frame);
  const bool maze = scene.heatMap || !scene.field.blocks().empty() || scene.field.grid() == Grid::Triangular;
  const Room most = drawable || maze || kUnabridgedRoom.holds(frame) ? kLargestRoom : kCroppedRoom;
  return {scene, frameWhole(scene, frame, maze || kUnabridgedRoom.holds(frame) ? most : kAbridgedRoom, most),
          kSvgHeatLevels};
}

/// A title, fields side by side, and one legend for them all.
class SvgPage {
 public:
  explicit SvgPage(const SvgPictureOptions& options) : options_(options) {
    if (options.title.empty()) return;
    write({kPageMargin + 6, kPageMargin + 12}, options.title, kTitleFont);
    size_.x = kPageMargin + 6 + kTitleFont.widthOf(options.title);
    at_.y += 28;
  }

  void addField(const Scene& scene, std::string_view title) {
    if (scene.picture) return addList(*scene.picture);
    const Sketch sketch = sketchForSvg(scene);
    SketchShapes shapes(sketch);
    const auto [before, after] = marginsOf(sketch);
    const Point fullSize = before + shapes.size() + after;
    const double scale = std::min(1.0, kLargestField / std::max(fullSize.x, fullSize.y));
    const Point size = fullSize * scale;
    const Point corner = at_ + Point{0, title.empty() ? 0.0 : 22.0};
    if (!title.empty()) write(at_ + Point{6, 10}, title, kPanelFont);
    SvgWriter panel;
    panel.place(SvgWriter(shapes.draw(scene.field.isEndless(), scale > 0.7)), before * scale, scale);
    writer_.place(panel, corner);
    at_.x += std::max(size.x, kPanelFont.widthOf(title) + 6);
    size_ = {std::max(size_.x, at_.x), std::max(size_.y, corner.y + size.y)};
    at_.x += kPanelGap;
    for (const Sign sign : legendOf(scene, sketch)) signs_.insert(sign);
    if (sketch.heat) heat_ = sketch.heat;
  }

  void addList(const DisplayList& list) {
    constexpr double kLeastPixels = 480;
    const Point size = writer_.fit(list, at_, std::clamp(size_.y - at_.y, kLeastPixels, 2 * kLeastPixels));
    size_ = {at_.x + size.x, std::max(size_.y, at_.y + size.y)};
    at_.x += size.x + kPanelGap;
  }

  std::string finish() {
    if (options_.legend) addLegend();
    return writer_.document(size_ + Point{kPageMargin, kPageMargin},
                            options_.title.empty() ? kPictureDescription.in(options_.language) : options_.title);
  }

 private:
  void write(Point at, std::string_view text, const Font& font) {
    DisplayList caption;
    caption.write(at, text, font);
    writer_.draw(caption);
  }

  void addLegend() {
    size_.y += 4;
    startLegendLine();
    for (const Sign sign : signs_) {
      const DisplayList sample = sampleOf(sign);
      addEntry(sign < Sign::Endless ? &sample : nullptr, captionOf(sign, options_.language));
    }
    if (!heat_) return;
    startLegendLine();
    addEntry(nullptr, kHeatCaption.in(options_.language));
    const HeatScale& scale = *heat_;
    for (int range = 0; range < scale.size(); ++range) {
      DisplayList sample;
      sample.draw({Box{{}, {kSvgCell, kSvgCell}}}, {kHeatColours[scale.levelOfRange(range)], kGridPen.stroke});
      addEntry(&sample, scale.label(range));
    }
  }

  void startLegendLine() {
    at_ = {kPageMargin + 6, size_.y + kLegendLine / 2};
    size_.y += kLegendLine;
  }

  void addEntry(const DisplayList* sample, std::string_view caption) {
    const double sampleWidth = sample ? kSvgCell * kSampleScale + 5 : 0;
    const double width = sampleWidth + kLegendFont.widthOf(caption);
    if (at_.x + width > std::max(size_.x, kLeastLegendWidth)) startLegendLine();
    if (sample) writer_.place(SvgWriter(*sample), at_ - Point{0, kSvgCell * kSampleScale / 2}, kSampleScale);
    write(at_ + Point{sampleWidth, 0}, caption, kLegendFont);
    size_.x = std::max(size_.x, at_.x + width);
    at_.x += width + 14;
  }

  const SvgPictureOptions& options_;
  SvgWriter writer_;
  Point at_{kPageMargin, kPageMargin};
  Point size_;
  std::set<Sign> signs_;
  std::optional<HeatScale> heat_;
};

}  // namespace
}  // namespace kletka::picture

namespace kletka {

std::string drawSvg(const Scene& scene, const SvgPictureOptions& options) {
  picture::SvgPage page(options);
  page.addField(scene, "");
  return page.finish();
}

std::string drawSvg(const Scene& scene, const std::vector<picture::DisplayList>& beside,
                    const SvgPictureOptions& options) {
  picture::SvgPage page(options);
  page.addField(scene, "");
  for (const picture::DisplayList& list : beside) page.addList(list);
  return page.finish();
}

std::string drawSvg(const std::vector<TitledScene>& scenes, const SvgPictureOptions& options) {
  picture::SvgPage page(options);
  for (const TitledScene& each : scenes) page.addField(each.scene, each.title);
  return page.finish();
}

}  // namespace kletka
