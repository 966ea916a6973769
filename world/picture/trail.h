#pragma once

#include <cstddef>
#include <vector>

#include "world/geometry.h"

namespace kletka {

/// Where the Robot went, kept as its turning points: a straight stretch of any length costs one.
class Trail {
 public:
  /// Later turns are dropped, so an endless run cannot fill the memory.
  static constexpr std::size_t kMaxPoints = 20'000;

  /// Call with the starting cell, and then with the Robot's cell after each move.
  void add(Cell cell);

  /// Each is in the same row or column as the one before.
  const std::vector<Cell>& points() const { return points_; }
  bool isCutShort() const { return cutShort_; }

 private:
  std::vector<Cell> points_;
  bool cutShort_ = false;
};

}  // namespace kletka
