#include "world/picture/scene.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <utility>

#include "base/utf.h"
#include "world/picture/sketch.h"

namespace kletka {
namespace {

Cell directionOf(Cell shift) { return {std::clamp<Coord>(shift.x, -1, 1), std::clamp<Coord>(shift.y, -1, 1)}; }

}  // namespace

void Trail::add(Cell cell) {
  const std::size_t count = points_.size();
  if (cutShort_ || (count > 0 && cell == points_.back())) return;
  if (count > 1 && directionOf(cell - points_.back()) == directionOf(points_.back() - points_[count - 2])) {
    points_.back() = cell;
  } else if (count < kMaxPoints) {
    points_.push_back(cell);
  } else {
    cutShort_ = true;
  }
}

void replaceTangledTrail(Scene& scene) {
  // A hand rule enters a cell once by each side at most, and may have started in it.
  constexpr std::int64_t kMostVisitsOfAPath = 5;
  scene.field.visits().forEach(
      [&](Cell, std::int64_t count) { scene.heatMap = scene.heatMap || count > kMostVisitsOfAPath; });
  if (scene.heatMap) scene.trail = {};
}

}  // namespace kletka

namespace kletka::picture {
namespace {

std::vector<Shape> cellsOf(const std::vector<Rect>& areas) {
  std::vector<Shape> shapes;
  shapes.reserve(areas.size());
  for (const Rect area : areas) shapes.emplace_back(Cells{area});
  return shapes;
}

/// The left or the top sides of the cells of `area`, as far as they touch a cell of the field.
Cells sidesWithin(const Field& field, Rect area, Side side) {
  return {area.clippedTo(field.bounds().joinedWith(field.bounds().shifted(shiftOf(opposite(side))))), side};
}

std::vector<Shape> wallsOf(const Field& field) {
  std::vector<Shape> walls;
  if (field.grid() == Grid::Square && !field.isEndless()) {
    for (const Side side : kSides) walls.emplace_back(Cells{field.bounds().edge(side), side});
  }
  for (const WallRun& run : field.walls().runs()) walls.emplace_back(sidesWithin(field, run.cells, run.side));
  return walls;
}

std::string readingText(double value) {
  char text[32];
  std::snprintf(text, sizeof text, "%.15g", value);
  return text;
}

void addLabels(DisplayList& list, const Field& field) {
  const double unit = list.tiling.room / 100;
  Layer marks{"label", {kInkColour}};
  Layer letters{"label", {}, {36 * unit, kInkColour, Anchor::Middle, true}};
  Layer readings{"reading", {}, {21 * unit, kQuietColour, Anchor::End}};
  for (const auto& [cell, labels] : field.labels()) {
    const Point middle = list.tiling.tileAt(cell).middle;
    const auto at = [&](double x, double y) { return middle + Point{x, y} * unit; };
    if (labels.marked) marks.shapes.emplace_back(Disc{at(27, 27), 9 * unit});
    if (labels.upperLetter != 0) letters.shapes.emplace_back(Text{at(-25, -22), toUtf8(labels.upperLetter)});
    if (labels.lowerLetter != 0) letters.shapes.emplace_back(Text{at(-25, 26), toUtf8(labels.lowerLetter)});
    if (labels.radiation != 0)
      readings.shapes.emplace_back(Text{at(43, -30), "☢" + readingText(labels.radiation), 52 * unit});
    if (labels.temperature != 0)
      readings.shapes.emplace_back(Text{at(43, -6), readingText(labels.temperature) + "°", 52 * unit});
  }
  for (Layer* layer : {&marks, &letters, &readings}) list.layers.push_back(std::move(*layer));
}

}  // namespace

DisplayList displayListOf(const Scene& scene) {
  const Field& field = scene.field;
  DisplayList list;
  list.tiling = field.grid() == Grid::Square ? Tiling::squares(1) : Tiling::triangles({0.75, 0.75 * std::sqrt(3.0)});
  const Rect everywhere = Rect::everything();
  const Rect frame = frameOf(scene);
  const bool blank = field.isEndless() && frame == Rect::of(field.robot()).grown(1) && field.painted().empty() &&
                     field.labels().empty() && scene.goal.empty();
  list.bounds = list.tiling.boxOf(blank ? frame.grown(3) : frame);

  list.draw(cellsOf({field.bounds()}), {"#ffffff"}, "floor");
  list.draw(cellsOf(scene.goal), {colourOf(Fill::Goal)}, "goal");
  list.draw(cellsOf(field.painted().rects()), {colourOf(Fill::Painted)}, "paint");
  list.draw({sidesWithin(field, everywhere, Side::Left), sidesWithin(field, everywhere, Side::Up)}, kGridPen, "grid");
  list.draw(cellsOf(field.blocks().rects()), {colourOf(Fill::Block)}, "block");
  if (!scene.finishArea.empty()) list.draw(cellsOf(scene.finishArea), {}, "finish");
  if (scene.finish) list.draw(cellsOf({Rect::of(*scene.finish)}), {}, "finish");
  list.draw(cellsOf(scene.goal), {}, "goal-sign");
  addLabels(list, field);
  list.draw({}, {}, "trail");
  list.draw(wallsOf(field), kWallPen, "wall");
  list.draw({Disc{list.tiling.tileAt(field.robot()).middle, 0.3}}, {kInkColour}, "robot");
  return list;
}

}  // namespace kletka::picture
