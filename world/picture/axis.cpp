#include "world/picture/axis.h"

#include <algorithm>
#include <functional>

namespace kletka::picture {
namespace {

/// Stretches longer than `longest` keep `kept` bands at each end, and one for all between.
struct Collapse {
  Coord kept;
  Coord longest;
  Coord bands;
};

Collapse leastCollapse(const std::vector<Coord>& falling, Coord total, Coord kept, int room) {
  Collapse collapse{kept, kFar, total};
  for (const Coord length : falling) {
    // Equal stretches are treated alike, and a gap must stand for at least two.
    if ((collapse.bands <= room && length <= collapse.longest) || length < 2 * kept + 2) break;
    collapse.longest = length - 1;
    collapse.bands -= length - (2 * kept + 1);
  }
  return collapse;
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

}  // namespace kletka::picture
