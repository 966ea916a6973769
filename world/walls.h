#pragma once

#include <array>
#include <vector>

#include "world/cell_set.h"
#include "world/geometry.h"

namespace kletka {

/// That side of every cell in the rectangle is a wall.
struct WallRun {
  Rect cells;
  Side side = Side::Left;

  bool operator==(const WallRun&) const = default;
};

/// For each Side, the cells of one tile that cannot be left that way.
using TileWalls = std::array<TileBits, 4>;

/// The walls of a plane. Each is stored once, as the left or the top side of a cell, so neighbours cannot disagree.
class Walls {
 public:
  bool has(Cell cell, Side side) const;

  /// The cost does not grow with the area.
  void add(Rect cells, Side side);
  void remove(Cell cell, Side side);

  /// Whether any cell of `area` has a wall on any side.
  bool touch(Rect area) const;

  /// Every wall, as Side::Left and Side::Up runs, which may overlap.
  std::vector<WallRun> runs() const;

  /// The least rectangle that holds the cells on both sides of every wall.
  Rect extent() const;

  TileWalls tile(Cell origin) const;

 private:
  /// The cells that have a wall on one given side. Small areas are bits; large ones stay rectangles.
  struct Plane {
    CellSet small;
    std::vector<Rect> large;

    bool meets(Rect area) const;
    Rect extent() const;
    TileBits tile(Cell origin) const;
  };

  Plane left_;
  Plane top_;
};

}  // namespace kletka
