#include "world/picture/trail.h"

#include <algorithm>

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

}  // namespace kletka
