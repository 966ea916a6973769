#include "world/picture/framing.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace kletka::picture {
namespace {

/// A run of like columns that is longer than `longest` keeps `kept` columns at each end, and one band for all those
/// between. That leaves `bands` in the whole axis.
struct Collapse {
  Coord kept;
  Coord longest;
  Coord bands;
};

/// Collapses as few runs as will fit `total` columns into `room`. `lengths` are those of the runs, longest first.
Collapse leastCollapse(const std::vector<Coord>& lengths, Coord total, Coord kept, int room) {
  Collapse collapse{kept, kFar, total};
  for (const Coord length : lengths) {
    // Runs of equal length are all collapsed or all kept, and a gap must stand for at least two columns.
    if ((collapse.bands <= room && length <= collapse.longest) || length < 2 * kept + 2) break;
    collapse.longest = length - 1;
    collapse.bands -= length - (2 * kept + 1);
  }
  return collapse;
}

/// Calls `visit(rect)` for all that the scene adds to its field.
template <typename Visit>
void forEachAddition(const Scene& scene, Visit&& visit) {
  for (const auto* rects : {&scene.goal, &scene.extra, &scene.missed, &scene.finishArea}) {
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

void Axis::addSingles(Coord first, Coord last) {
  for (Coord each = first; each <= last; ++each) bands_.push_back({each, each});
}

Axis Axis::whole(Coord first, Coord last) {
  Axis axis;
  axis.addSingles(first, last);
  return axis;
}

Axis Axis::window(Coord first, Coord last, Coord centre, int room) {
  const Coord start = std::max(first, std::min(centre - room / 2, last - room + 1));
  return whole(start, std::min(last, start + room - 1));
}

Axis Axis::abridged(Coord first, Coord last, std::vector<Coord> cuts, int room) {
  std::erase_if(cuts, [&](Coord cut) { return cut < first || cut > last; });
  cuts.insert(cuts.end(), {first, last + 1});
  std::sort(cuts.begin(), cuts.end());
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

  std::vector<Coord> lengths;
  for (std::size_t index = 1; index < cuts.size(); ++index) lengths.push_back(cuts[index] - cuts[index - 1]);
  std::sort(lengths.begin(), lengths.end(), std::greater<>());
  Collapse collapse = leastCollapse(lengths, last - first + 1, 2, room);
  if (collapse.bands > room) collapse = leastCollapse(lengths, last - first + 1, 1, room);

  Axis axis;
  for (std::size_t index = 1; index < cuts.size(); ++index) {
    const Coord from = cuts[index - 1];
    const Coord to = cuts[index] - 1;
    if (to - from < collapse.longest) {
      axis.addSingles(from, to);
      continue;
    }
    axis.addSingles(from, from + collapse.kept - 1);
    axis.bands_.push_back({from + collapse.kept, to - collapse.kept, Band::Kind::Alike});
    axis.addSingles(to - collapse.kept + 1, to);
  }
  return axis;
}

Axis Axis::cropped(const std::vector<Coord>& foci, int room) const {
  if (size() <= room) return *this;
  // Each focus gets at least five bands, and there may be a gap on both sides of it.
  const int used = std::clamp((room - 1) / 6, 1, static_cast<int>(foci.size()));
  int left = std::max(room - used - 1, 1);
  std::vector<bool> kept(bands_.size());
  for (int distance = 0; left > 0; ++distance) {
    for (int focus = 0; focus < used; ++focus) {
      const int centre = std::clamp(indexOf(foci[focus]), 0, size() - 1);
      for (const int index : {centre - distance, centre + distance}) {
        if (left == 0 || index < 0 || index >= size() || kept[index]) continue;
        kept[index] = true;
        --left;
      }
    }
  }
  Axis axis;
  for (int index = 0; index < size(); ++index) {
    if (kept[index] || index == 0 || kept[index - 1]) {
      axis.bands_.push_back((*this)[index]);
    } else {
      axis.bands_.back().last = (*this)[index].last;
      axis.bands_.back().kind = Band::Kind::Omitted;
    }
  }
  return axis;
}

bool Axis::has(Band::Kind kind) const {
  return std::any_of(bands_.begin(), bands_.end(), [&](const Band& band) { return band.kind == kind; });
}

int Axis::indexOf(Coord coordinate) const {
  if (coordinate < bands_.front().first) return coordinate == bands_.front().first - 1 ? -1 : -2;
  if (coordinate > bands_.back().last) return coordinate == bands_.back().last + 1 ? size() : size() + 1;
  const auto band =
      std::partition_point(bands_.begin(), bands_.end(), [&](const Band& b) { return b.last < coordinate; });
  return static_cast<int>(band - bands_.begin());
}

Rect frameOf(const Scene& scene) {
  Rect frame = scene.field.extent();
  if (!scene.field.isEndless()) return frame;
  forEachAddition(scene, [&](Rect rect) { frame = frame.joinedWith(rect); });
  return frame.grown(1);
}

Framing frameWhole(const Scene& scene, Rect frame, Room wanted, Room most) {
  if (scene.field.grid() == Grid::Triangular) return frameAround(scene.field, scene.field.robot(), most);
  // A maze is not abridged: it has hardly any like rows, and looking for them among millions of blocks is slow.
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
