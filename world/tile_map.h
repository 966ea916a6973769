#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "world/geometry.h"

namespace kletka {

/// The plane is stored in square tiles, so that cost follows what was drawn or visited and not the area.
inline constexpr int kTileSize = 32;

/// The top left cell of the tile that holds `cell`. Tiles start at -8, so a small field around 0 fits in one.
constexpr Cell tileOrigin(Cell cell) { return {((cell.x + 8) & -kTileSize) - 8, ((cell.y + 8) & -kTileSize) - 8}; }
constexpr Cell nextTile(Cell origin, Side side) {
  return origin + Cell{shiftOf(side).x * kTileSize, shiftOf(side).y * kTileSize};
}
constexpr Rect tileArea(Cell origin) {
  return {origin.x, origin.y, origin.x + kTileSize - 1, origin.y + kTileSize - 1};
}

/// Tiles by their origins, in the order they were added.
template <typename Tile>
class TileMap {
 public:
  struct Entry {
    Cell origin;
    Tile tile;
  };

  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t memoryUsed() const { return entries_.size() * sizeof(Entry) + slots_.size() * sizeof(std::uint32_t); }

  const Tile* find(Cell origin) const {
    const std::size_t index = locate(origin);
    return index < entries_.size() ? &entries_[index].tile : nullptr;
  }

  /// Adds a zeroed tile if there is none. The reference lasts until the next one is added.
  Tile& obtain(Cell origin) {
    if (latest_ < entries_.size() && entries_[latest_].origin == origin) return entries_[latest_].tile;
    latest_ = locate(origin);
    if (latest_ == entries_.size()) add(origin);
    return entries_[latest_].tile;
  }

 private:
  /// So few tiles are scanned, which spares a small field the hash table.
  static constexpr std::size_t kScanned = 4;

  /// The tile's index, or the number of tiles.
  std::size_t locate(Cell origin) const {
    if (slots_.empty()) {
      std::size_t index = 0;
      while (index < entries_.size() && entries_[index].origin != origin) ++index;
      return index;
    }
    const std::uint32_t slot = slots_[slotFor(origin)];
    return slot == 0 ? entries_.size() : slot - 1;
  }

  std::size_t slotFor(Cell origin) const {
    std::uint64_t hash = static_cast<std::uint64_t>(origin.x) * 0x9E3779B97F4A7C15;
    hash = ((hash ^ (hash >> 29)) + static_cast<std::uint64_t>(origin.y)) * 0xBF58476D1CE4E5B9;
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = static_cast<std::size_t>(hash >> 32) & mask;
    while (slots_[slot] != 0 && entries_[slots_[slot] - 1].origin != origin) slot = (slot + 1) & mask;
    return slot;
  }

  void add(Cell origin) {
    entries_.emplace_back().origin = origin;
    if (entries_.size() <= kScanned) return;
    std::size_t first = entries_.size() - 1;
    if (entries_.size() * 2 > slots_.size()) {
      slots_.assign(slots_.empty() ? 8 * kScanned : 2 * slots_.size(), 0);
      first = 0;
    }
    for (std::size_t index = first; index < entries_.size(); ++index) {
      slots_[slotFor(entries_[index].origin)] = static_cast<std::uint32_t>(index + 1);
    }
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing: an index into entries_ plus one, or 0.
  std::size_t latest_ = 0;
};

}  // namespace kletka
