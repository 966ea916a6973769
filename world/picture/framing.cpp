#include "world/picture/framing.h"

#include <utility>
#include <vector>

namespace kletka::picture {
namespace {

/// Calls `visit(rect)` for all that the scene adds to its field.
template <typename Visit>
void forEachAddition(const Scene& scene, Visit&& visit) {
  for (const auto* rects : {&scene.goal, &scene.extra, &scene.missed}) {
    for (const Rect rect : *rects) visit(rect);
  }
  for (const Cell point : scene.trail.points()) visit(Rect::of(point));
  if (scene.finish) visit(Rect::of(*scene.finish));
  if (scene.heatMap) scene.field.visits().forEach([&](Cell cell, std::int64_t) { visit(Rect::of(cell)); });
}

/// The columns and the rows that may differ from the one before.
struct Cuts {
  std::vector<Coord> columns;
  std::vector<Coord> rows;

  void add(Rect rect) {
    if (rect.empty()) return;
    columns.insert(columns.end(), {rect.left, rect.right + 1});
    rows.insert(rows.end(), {rect.top, rect.bottom + 1});
  }
};

Cuts cutsOf(const Scene& scene) {
  const Field& field = scene.field;
  Cuts cuts;
  forEachAddition(scene, [&](Rect rect) { cuts.add(rect); });
  cuts.add(Rect::of(field.robot()));
  for (const WallRun& run : field.walls().runs()) cuts.add(run.cells);
  for (const Rect rect : field.painted().rects()) cuts.add(rect);
  for (const Rect rect : field.blocks().rects()) cuts.add(rect);
  for (const auto& [cell, labels] : field.labels()) cuts.add(Rect::of(cell));
  return cuts;
}

Framing abridgedFraming(const Scene& scene, Rect frame, Room room) {
  Cuts cuts = cutsOf(scene);
  return {Axis::abridged(frame.left, frame.right, std::move(cuts.columns), room.columns),
          Axis::abridged(frame.top, frame.bottom, std::move(cuts.rows), room.rows)};
}

std::vector<Coord> fociOf(const Scene& scene, Coord Cell::*along) {
  std::vector<Coord> foci{scene.field.robot().*along};
  if (!scene.extra.empty()) foci.push_back(scene.extra.front().topLeft().*along);
  if (!scene.missed.empty()) foci.push_back(scene.missed.front().topLeft().*along);
  if (!scene.trail.points().empty()) foci.push_back(scene.trail.points().front().*along);
  if (scene.finish) foci.push_back((*scene.finish).*along);
  return foci;
}

}  // namespace

Rect frameOf(const Scene& scene) {
  Rect frame = scene.field.extent();
  if (!scene.field.isEndless()) return frame;
  forEachAddition(scene, [&](Rect rect) { frame = frame.joinedWith(rect); });
  return frame.grown(1);
}

Framing frameWhole(const Scene& scene, Rect frame, Room wanted, Room most) {
  if (scene.field.grid() == Grid::Triangular) return frameAround(scene.field, scene.field.robot(), most);
  // A maze has no runs of like rows to speak of, and millions of places to look for them.
  const bool maze = (scene.heatMap || !scene.field.blocks().empty()) && Room{kMaxFieldSide, kMaxFieldSide}.holds(frame);
  const auto [columns, rows] = wanted.holds(frame) || maze
                                   ? Framing{Axis::whole(frame.left, frame.right), Axis::whole(frame.top, frame.bottom)}
                                   : abridgedFraming(scene, frame, wanted);
  return {columns.cropped(fociOf(scene, &Cell::x), most.columns), rows.cropped(fociOf(scene, &Cell::y), most.rows)};
}

Framing frameAround(const Field& field, Cell centre, Room room) {
  const Rect bounds = field.bounds();
  return {Axis::window(bounds.left, bounds.right, centre.x, room.columns),
          Axis::window(bounds.top, bounds.bottom, centre.y, room.rows)};
}

}  // namespace kletka::picture
