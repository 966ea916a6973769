#include "world/walls.h"

#include <algorithm>

namespace kletka {
namespace {

/// A rectangle is kept as bits while its width and height add up to no more than this.
constexpr Coord kSmallWallSpan = 256;

/// A wall on the right or below is stored with the neighbour, as its left or top side.
Cell shiftToOwner(Side side) { return side == Side::Right || side == Side::Down ? shiftOf(side) : Cell{}; }

}  // namespace

bool Walls::Plane::meets(Rect area) const {
  return std::any_of(large.begin(), large.end(), [&](Rect each) { return each.meets(area); }) || small.meets(area);
}

Rect Walls::Plane::extent() const {
  Rect extent = small.extent();
  for (const Rect each : large) extent = extent.joinedWith(each);
  return extent;
}

TileBits Walls::Plane::tile(Cell origin) const {
  TileBits bits = small.tile(origin);
  for (const Rect each : large) {
    if (each.meets(tileArea(origin))) fillTile(bits, origin, each);
  }
  return bits;
}

bool Walls::has(Cell cell, Side side) const {
  const Plane& plane = isLeftOrRight(side) ? left_ : top_;
  const Cell owner = cell + shiftToOwner(side);
  return plane.small.contains(owner) ||
         std::any_of(plane.large.begin(), plane.large.end(), [&](Rect each) { return each.contains(owner); });
}

void Walls::add(Rect cells, Side side) {
  if (cells.empty()) return;
  Plane& plane = isLeftOrRight(side) ? left_ : top_;
  const Rect owners = cells.shifted(shiftToOwner(side));
  if (owners.width() + owners.height() <= kSmallWallSpan) {
    plane.small.insert(owners);
  } else {
    plane.large.push_back(owners);
  }
}

void Walls::remove(Cell cell, Side side) {
  Plane& plane = isLeftOrRight(side) ? left_ : top_;
  const Cell owner = cell + shiftToOwner(side);
  plane.small.erase(owner);
  const auto holders =
      std::partition(plane.large.begin(), plane.large.end(), [&](Rect each) { return !each.contains(owner); });
  const std::vector<Rect> split(holders, plane.large.end());
  plane.large.erase(holders, plane.large.end());
  const Side stored = isLeftOrRight(side) ? Side::Left : Side::Up;
  for (const Rect whole : split) {
    add({whole.left, whole.top, whole.right, owner.y - 1}, stored);
    add({whole.left, owner.y, owner.x - 1, owner.y}, stored);
    add({owner.x + 1, owner.y, whole.right, owner.y}, stored);
    add({whole.left, owner.y + 1, whole.right, whole.bottom}, stored);
  }
}

bool Walls::touch(Rect area) const {
  return !area.empty() && (left_.meets({area.left, area.top, area.right + 1, area.bottom}) ||
                           top_.meets({area.left, area.top, area.right, area.bottom + 1}));
}

std::vector<WallRun> Walls::runs() const {
  std::vector<WallRun> runs;
  for (const Side side : {Side::Left, Side::Up}) {
    const Plane& plane = side == Side::Left ? left_ : top_;
    for (const Rect cells : plane.small.rects()) runs.push_back({cells, side});
    for (const Rect cells : plane.large) runs.push_back({cells, side});
  }
  return runs;
}

Rect Walls::extent() const {
  const Rect left = left_.extent();
  const Rect top = top_.extent();
  return left.joinedWith(left.shifted(shiftOf(Side::Left))).joinedWith(top).joinedWith(top.shifted(shiftOf(Side::Up)));
}

TileWalls Walls::tile(Cell origin) const {
  static_assert(kSides[0] == Side::Down && kSides[1] == Side::Right && kSides[2] == Side::Up);
  const TileBits left = left_.tile(origin);
  const TileBits top = top_.tile(origin);
  return {neighboursIn(top, top_.tile(nextTile(origin, Side::Down)), Side::Down),
          neighboursIn(left, left_.tile(nextTile(origin, Side::Right)), Side::Right), top, left};
}

}  // namespace kletka
