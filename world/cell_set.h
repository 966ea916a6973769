#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "world/geometry.h"
#include "world/tile_map.h"

namespace kletka {

/// One tile's cells: bit x of row y.
using TileBits = std::array<std::uint32_t, kTileSize>;

/// Sets the bits of the cells of `area` that lie in the tile at `origin`.
void fillTile(TileBits& bits, Cell origin, Rect area);

/// The tile whose cells tell whether their neighbour on the left, on the right, above or below is set. `beyond` is
/// the next tile on that side.
TileBits neighboursIn(const TileBits& bits, const TileBits& beyond, Side side);

/// A set of cells anywhere on the plane, a bit each.
class CellSet {
 public:
  bool contains(Cell cell) const;
  std::int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  /// Return whether the set changed.
  bool insert(Cell cell);
  bool erase(Cell cell);

  /// Costs a step for each tile that `area` meets.
  void insert(Rect area);

  /// These cost at most a step for each stored tile, however large `area` is.
  bool meets(Rect area) const { return countIn(area) > 0; }
  std::int64_t countIn(Rect area) const;
  Rect extent() const;

  /// Row by row.
  std::vector<Cell> cells() const;

  /// The same cells as disjoint rectangles: runs within rows, joined with equal runs below them.
  std::vector<Rect> rects() const;

  /// The tile at a tileOrigin().
  const TileBits& tile(Cell origin) const;
  std::size_t memoryUsed() const { return tiles_.memoryUsed(); }

  bool operator==(const CellSet& other) const;

 private:
  TileMap<TileBits> tiles_;
  std::int64_t size_ = 0;
};

}  // namespace kletka
