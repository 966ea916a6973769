#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "world/field.h"

namespace kletka {

/// A bounded field copied into one array, 16 bytes a cell, on which the bug walks many times as fast as on tiles.
class FlatMaze {
 public:
  struct Entry {
    std::uint64_t visits = 0;
    std::array<std::int8_t, 4> walls{};  ///< -1 for a wall, which widens to kBeyondWall.
    bool isExit = true;
  };

  FlatMaze(const Field& field, std::optional<Cell> exit);

  /// Walks until the exit or for `maxMoves`, then brings `field` up to date, which costs a step for each cell.
  /// The Robot must be inside and not walled in, and must not have moved by other means since the copy was made.
  void walkBug(Field& field, std::int64_t maxMoves);

 private:
  Entry& at(Cell cell) { return entries_[static_cast<std::size_t>((cell.y + 1) * stride_ + cell.x + 1)]; }

  std::ptrdiff_t stride_;
  std::vector<Entry> entries_;  ///< With a ring of exits all round, for the openings of a triangular maze.
};

}  // namespace kletka
