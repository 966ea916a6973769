#include "world/picture/sketch.h"

#include <algorithm>
#include <utility>

namespace kletka::picture {
namespace {

SketchCell sketchCell(const Scene& scene, const Band& column, const Band& row) {
  SketchCell sketched;
  sketched.omitted = column.kind == Band::Kind::Omitted || row.kind == Band::Kind::Omitted;
  if (sketched.omitted) return sketched;
  const Field& field = scene.field;
  const Cell cell{column.first, row.first};
  if (field.painted().contains(cell)) sketched.fill = Fill::Painted;
  if (field.blocks().contains(cell)) sketched.fill = Fill::Block;
  for (const Side side : kSides) {
    sketched.walls[indexOf(side)] = hasSide(field.grid(), cell, side) && field.hasWall(cell, side);
  }
  sketched.labels = field.labelsAt(cell);
  if (scene.heatMap) sketched.visits = field.visits().at(cell);
  return sketched;
}

void fillRects(Sketch& sketch, const std::vector<Rect>& rects, Fill fill) {
  for (const Rect rect : rects) {
    if (rect.empty()) continue;
    const Rect spots = Rect::of(sketch.spotOf(rect.topLeft())).joinedWith(Rect::of(sketch.spotOf(rect.bottomRight())));
    forEachCell(spots.clippedTo(sketch.area()), [&](Cell spot) {
      SketchCell& cell = sketch.at(spot);
      if (!cell.omitted) cell.fill = std::max(cell.fill, fill);
    });
  }
}

Side sideTowards(Cell from, Cell to) {
  if (from.x != to.x) return to.x > from.x ? Side::Right : Side::Left;
  return to.y > from.y ? Side::Down : Side::Up;
}

void traceTrail(Sketch& sketch, const Scene& scene) {
  const std::vector<Cell>& points = scene.trail.points();
  if (points.size() < 2) return;
  const std::optional<Entrance>& entrance = scene.field.entrance();
  const bool entered = entrance && entrance->cell == points.front();
  Cell spot = sketch.spotOf(entered ? neighbour(entrance->cell, entrance->side) : points.front());
  sketch.start = spot;
  sketch.trail.push_back(spot);
  for (const Cell point : points) {
    for (const Cell target = sketch.spotOf(point); spot != target; sketch.trail.push_back(spot)) {
      const Side side = sideTowards(spot, target);
      if (sketch.area().contains(spot)) sketch.at(spot).exits[indexOf(side)] = !sketch.at(spot).omitted;
      spot = neighbour(spot, side);
    }
  }
}

void addHeat(Sketch& sketch, const Visits& visits, int levels) {
  std::int64_t most = 0;
  visits.forEach([&](Cell, std::int64_t count) { most = std::max(most, count); });
  if (most == 0) return;
  const HeatScale& scale = sketch.heat.emplace(most, levels);
  for (SketchCell& cell : sketch.cells) cell.heatLevel = scale.levelOfCount(cell.visits);
}

/// Forgets a spot that the picture has no place for. Triangles have room for one step outside.
void keepIfShown(const Sketch& sketch, std::optional<Cell>& spot) {
  if (!spot) return;
  const bool shown = sketch.area().contains(*spot)
                         ? !sketch.at(*spot).omitted
                         : sketch.grid == Grid::Triangular && sketch.area().grown(1).contains(*spot);
  if (!shown) spot.reset();
}

}  // namespace

Sketch::Sketch(const Scene& scene, Framing framing, int heatLevels)
    : columns(std::move(framing.columns)), rows(std::move(framing.rows)), grid(scene.field.grid()) {
  forEachCell(area(), [&](Cell spot) { cells.push_back(sketchCell(scene, columnOf(spot), rowOf(spot))); });
  fillRects(*this, scene.goal, Fill::Goal);
  fillRects(*this, scene.missed, Fill::Missed);
  fillRects(*this, scene.extra, Fill::Extra);
  traceTrail(*this, scene);
  if (scene.showRobot) robot = spotOf(scene.field.robot());
  if (scene.finish) finish = spotOf(*scene.finish);
  if (start == robot) start.reset();
  for (std::optional<Cell>* spot : {&robot, &start, &finish}) keepIfShown(*this, *spot);
  if (robot && area().contains(*robot)) crash = scene.crash;
  if (scene.heatMap) addHeat(*this, scene.field.visits(), heatLevels);
}

}  // namespace kletka::picture
