#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "world/geometry.h"

namespace kletka {

/// What the bug sees beyond a wall. No count can reach it, since all counts together are below 2^63.
inline constexpr std::uint64_t kBeyondWall = ~std::uint64_t{0};

/// The bug's rule. `beyond` holds the visits to the neighbour on each Side, of which at least one is open. Calls
/// `go(side)` for the least visited; on a tie, for `heading`, and failing that in the order of Side.
///
/// The choice is made by branches, each with its own call, and not returned as a value: a processor predicts the
/// bug's path well, and then need not wait for the counts before it starts on the next cell.
template <typename Go>
[[gnu::always_inline]] inline void chooseLeastVisited(const std::array<std::uint64_t, 4>& beyond, Side heading,
                                                      Go&& go) {
  const std::uint64_t least = std::min(std::min(beyond[0], beyond[1]), std::min(beyond[2], beyond[3]));
  const auto isLeast = [&](Side side) { return beyond[indexOf(side)] == least; };
  if (isLeast(heading)) {
    go(heading);
  } else if (isLeast(Side::Down)) {
    go(Side::Down);
  } else if (isLeast(Side::Right)) {
    go(Side::Right);
  } else if (isLeast(Side::Up)) {
    go(Side::Up);
  } else {
    go(Side::Left);
  }
}

/// The hand rule: the first open side, sweeping from the hand on the wall round to the way back. The tip of a
/// triangle is never open, which is all that triangles change.
template <typename IsBlocked>
std::optional<Side> firstOpenSide(bool rightHand, Side heading, IsBlocked&& isBlocked) {
  const Side hand = rightHand ? turnedRight(heading) : turnedLeft(heading);
  for (const Side side : {hand, heading, opposite(hand), opposite(heading)}) {
    if (!isBlocked(side)) return side;
  }
  return std::nullopt;
}

}  // namespace kletka
