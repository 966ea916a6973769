#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "world/geometry.h"
#include "world/tile_map.h"

namespace kletka {

/// How many times the Robot has stood in each cell.
class Visits {
 public:
  std::int64_t at(Cell cell) const {
    const Counts* counts = tiles_.find(tileOrigin(cell));
    return counts ? (*counts)[placeOf(cell)] : 0;
  }

  void add(Cell cell, std::int64_t count = 1) { tiles_.obtain(tileOrigin(cell))[placeOf(cell)] += count; }

  /// Calls `visit(cell, count)` for each visited cell, in no particular order.
  template <typename Visit>
  void forEach(Visit&& visit) const {
    for (const auto& entry : tiles_.entries()) {
      for (int place = 0; place < kTileSize * kTileSize; ++place) {
        const std::int64_t count = entry.tile[place];
        if (count != 0) visit(entry.origin + Cell{place % kTileSize, place / kTileSize}, count);
      }
    }
  }

  std::size_t memoryUsed() const { return tiles_.memoryUsed(); }

 private:
  using Counts = std::array<std::int64_t, std::size_t{kTileSize} * kTileSize>;

  static std::size_t placeOf(Cell cell) {
    const Cell inTile = cell - tileOrigin(cell);
    return static_cast<std::size_t>(inTile.y * kTileSize + inTile.x);
  }

  TileMap<Counts> tiles_;
};

}  // namespace kletka
