#include "world/cell_set.h"

#include <algorithm>
#include <bit>

namespace kletka {
namespace {

constexpr TileBits kEmptyTile{};

/// The part of `area` in the tile at `origin`, in the tile's own coordinates.
Rect partInTile(Cell origin, Rect area) { return area.clippedTo(tileArea(origin)).shifted(Cell{} - origin); }

std::uint32_t columnMask(Rect part) { return (~std::uint32_t{0} >> (kTileSize - part.width())) << part.left; }

int countInTile(const TileBits& bits, Cell origin, Rect area) {
  const Rect part = partInTile(origin, area);
  if (part.empty()) return 0;
  int count = 0;
  for (Coord y = part.top; y <= part.bottom; ++y) count += std::popcount(bits[y] & columnMask(part));
  return count;
}

/// Adds the set bits of one tile's row, whose bit 0 is the cell `first`, continuing the last run if they touch it.
void appendRuns(std::vector<Rect>& runs, Cell first, std::uint32_t bits) {
  while (bits != 0) {
    const int start = std::countr_zero(bits);
    const int last = start + std::countr_one(bits >> start) - 1;
    bits &= ~columnMask({start, 0, last, 0});
    if (runs.empty() || runs.back().right != first.x + start - 1) runs.push_back(Rect::of(first + Cell{start, 0}));
    runs.back().right = first.x + last;
  }
}

/// Calls `visit(runs)` for each row that has cells, from the top, with its longest runs of cells from the left.
template <typename Visit>
void forEachRowOfRuns(const TileMap<TileBits>& tiles, Visit&& visit) {
  using Entry = TileMap<TileBits>::Entry;
  std::vector<const Entry*> sorted;
  for (const Entry& entry : tiles.entries()) sorted.push_back(&entry);
  std::sort(sorted.begin(), sorted.end(), [](const Entry* a, const Entry* b) { return a->origin < b->origin; });

  std::vector<Rect> runs;
  for (auto band = sorted.begin(); band != sorted.end();) {
    const auto end = std::find_if(band, sorted.end(), [&](const Entry* e) { return e->origin.y != (*band)->origin.y; });
    TileBits inAnyTile{};
    for (auto each = band; each != end; ++each) {
      for (int y = 0; y < kTileSize; ++y) inAnyTile[y] |= (*each)->tile[y];
    }
    for (int y = 0; y < kTileSize; ++y) {
      if (inAnyTile[y] == 0) continue;
      runs.clear();
      for (auto each = band; each != end; ++each) appendRuns(runs, (*each)->origin + Cell{0, y}, (*each)->tile[y]);
      visit(runs);
    }
    band = end;
  }
}

}  // namespace

void fillTile(TileBits& bits, Cell origin, Rect area) {
  const Rect part = partInTile(origin, area);
  if (part.empty()) return;
  for (Coord y = part.top; y <= part.bottom; ++y) bits[y] |= columnMask(part);
}

TileBits neighboursIn(const TileBits& bits, const TileBits& beyond, Side side) {
  constexpr int kLast = kTileSize - 1;
  TileBits result;
  switch (side) {
    case Side::Down:
      std::copy(bits.begin() + 1, bits.end(), result.begin());
      result.back() = beyond.front();
      break;
    case Side::Up:
      std::copy(bits.begin(), bits.end() - 1, result.begin() + 1);
      result.front() = beyond.back();
      break;
    case Side::Right:
      for (int y = 0; y < kTileSize; ++y) result[y] = bits[y] >> 1 | beyond[y] << kLast;
      break;
    case Side::Left:
      for (int y = 0; y < kTileSize; ++y) result[y] = bits[y] << 1 | beyond[y] >> kLast;
      break;
  }
  return result;
}

const TileBits& CellSet::tile(Cell origin) const {
  const TileBits* bits = tiles_.find(origin);
  return bits ? *bits : kEmptyTile;
}

bool CellSet::contains(Cell cell) const {
  const Cell origin = tileOrigin(cell);
  return ((tile(origin)[cell.y - origin.y] >> (cell.x - origin.x)) & 1U) != 0;
}

bool CellSet::insert(Cell cell) {
  const Cell origin = tileOrigin(cell);
  std::uint32_t& row = tiles_.obtain(origin)[cell.y - origin.y];
  const std::uint32_t bit = std::uint32_t{1} << (cell.x - origin.x);
  if ((row & bit) != 0) return false;
  row |= bit;
  ++size_;
  return true;
}

bool CellSet::erase(Cell cell) {
  if (!contains(cell)) return false;
  const Cell origin = tileOrigin(cell);
  tiles_.obtain(origin)[cell.y - origin.y] &= ~(std::uint32_t{1} << (cell.x - origin.x));
  --size_;
  return true;
}

void CellSet::insert(Rect area) {
  if (area.empty()) return;
  const Cell first = tileOrigin(area.topLeft());
  for (Coord y = first.y; y <= area.bottom; y += kTileSize) {
    for (Coord x = first.x; x <= area.right; x += kTileSize) {
      TileBits& bits = tiles_.obtain({x, y});
      const Rect part = partInTile({x, y}, area);
      size_ += part.width() * part.height() - countInTile(bits, {x, y}, area);
      fillTile(bits, {x, y}, area);
    }
  }
}

std::int64_t CellSet::countIn(Rect area) const {
  if (area.empty()) return 0;
  const Cell first = tileOrigin(area.topLeft());
  const Coord columns = (area.right - first.x) / kTileSize + 1;
  const Coord rows = (area.bottom - first.y) / kTileSize + 1;
  std::int64_t count = 0;
  if (columns > static_cast<Coord>(tiles_.entries().size()) / rows) {
    for (const auto& entry : tiles_.entries()) count += countInTile(entry.tile, entry.origin, area);
    return count;
  }
  for (Coord y = first.y; y <= area.bottom; y += kTileSize) {
    for (Coord x = first.x; x <= area.right; x += kTileSize) count += countInTile(tile({x, y}), {x, y}, area);
  }
  return count;
}

Rect CellSet::extent() const {
  Rect extent;
  for (const auto& entry : tiles_.entries()) {
    for (int y = 0; y < kTileSize; ++y) {
      const std::uint32_t row = entry.tile[y];
      if (row == 0) continue;
      const Rect span{std::countr_zero(row), y, kTileSize - 1 - std::countl_zero(row), y};
      extent = extent.joinedWith(span.shifted(entry.origin));
    }
  }
  return extent;
}

std::vector<Cell> CellSet::cells() const {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(size_));
  forEachRowOfRuns(tiles_, [&](const std::vector<Rect>& runs) {
    for (const Rect run : runs) forEachCell(run, [&](Cell cell) { cells.push_back(cell); });
  });
  return cells;
}

std::vector<Rect> CellSet::rects() const {
  std::vector<Rect> rects;
  std::vector<std::size_t> above;  // The rectangles that reach the last row with cells, from left to right.
  std::vector<std::size_t> reached;
  forEachRowOfRuns(tiles_, [&](const std::vector<Rect>& runs) {
    above.swap(reached);
    reached.clear();
    auto upper = above.begin();
    for (const Rect run : runs) {
      while (upper != above.end() && rects[*upper].left < run.left) ++upper;
      if (upper != above.end() && rects[*upper].edge(Side::Down) == run.shifted({0, -1})) {
        rects[*upper].bottom = run.bottom;
        reached.push_back(*upper);
      } else {
        reached.push_back(rects.size());
        rects.push_back(run);
      }
    }
  });
  return rects;
}

bool CellSet::operator==(const CellSet& other) const {
  if (size_ != other.size_) return false;
  for (const auto& entry : tiles_.entries()) {
    if (entry.tile != other.tile(entry.origin)) return false;
  }
  return true;
}

}  // namespace kletka
