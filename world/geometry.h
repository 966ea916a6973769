#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace kletka {

using Coord = std::int64_t;

/// Stands for infinity in a Rect. Real coordinates stay far below it, so sums and differences cannot overflow.
inline constexpr Coord kFar = Coord{1} << 60;

/// x grows rightwards and y downwards. Also serves as a shift. Ordered as text is read: by row, then by column.
struct Cell {
  Coord x = 0;
  Coord y = 0;

  constexpr bool operator==(const Cell&) const = default;
  constexpr bool operator<(Cell other) const { return y != other.y ? y < other.y : x < other.x; }
  constexpr Cell operator+(Cell shift) const { return {x + shift.x, y + shift.y}; }
  constexpr Cell operator-(Cell shift) const { return {x - shift.x, y - shift.y}; }
};

/// A side of a cell, and the direction through it. In the bug's order of preference, which is anticlockwise.
enum class Side : std::uint8_t { Down, Right, Up, Left };

inline constexpr std::array<Side, 4> kSides{Side::Down, Side::Right, Side::Up, Side::Left};

constexpr std::size_t indexOf(Side side) { return static_cast<std::size_t>(side); }
constexpr Side turnedLeft(Side side) { return static_cast<Side>((indexOf(side) + 1) % 4); }
constexpr Side opposite(Side side) { return static_cast<Side>((indexOf(side) + 2) % 4); }
constexpr Side turnedRight(Side side) { return static_cast<Side>((indexOf(side) + 3) % 4); }
constexpr bool isLeftOrRight(Side side) { return side == Side::Left || side == Side::Right; }

constexpr Cell shiftOf(Side side) {
  const Coord by = side == Side::Down || side == Side::Right ? 1 : -1;
  return isLeftOrRight(side) ? Cell{by, 0} : Cell{0, by};
}

constexpr Cell neighbour(Cell cell, Side side) { return cell + shiftOf(side); }

/// Triangles stand in rows and columns as squares do. Each has a left, a right and one flat side.
enum class Grid : std::uint8_t { Square, Triangular };

/// Whether this triangle has its flat side on top.
constexpr bool pointsDown(Cell cell) { return ((cell.x + cell.y) & 1) == 0; }

/// False for the tip of a triangle.
constexpr bool hasSide(Grid grid, Cell cell, Side side) {
  return grid == Grid::Square || isLeftOrRight(side) || pointsDown(cell) == (side == Side::Up);
}

/// The cells with left <= x <= right and top <= y <= bottom. Empty by default.
struct Rect {
  Coord left = 0;
  Coord top = 0;
  Coord right = -1;
  Coord bottom = -1;

  static constexpr Rect of(Cell cell) { return {cell.x, cell.y, cell.x, cell.y}; }
  static constexpr Rect everything() { return {-kFar, -kFar, kFar, kFar}; }

  constexpr bool operator==(const Rect&) const = default;
  constexpr bool empty() const { return right < left || bottom < top; }
  constexpr Coord width() const { return right - left + 1; }
  constexpr Coord height() const { return bottom - top + 1; }
  constexpr Cell topLeft() const { return {left, top}; }
  constexpr Cell bottomRight() const { return {right, bottom}; }

  constexpr bool contains(Cell cell) const {
    return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
  }
  constexpr bool meets(Rect other) const { return !clippedTo(other).empty(); }

  constexpr Rect clippedTo(Rect other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  /// The least rectangle that holds both.
  constexpr Rect joinedWith(Rect other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  constexpr Rect shifted(Cell by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  constexpr Rect grown(Coord by) const { return {left - by, top - by, right + by, bottom + by}; }

  /// The outermost row or column on that side.
  constexpr Rect edge(Side side) const {
    return {side == Side::Right ? right : left, side == Side::Down ? bottom : top, side == Side::Left ? left : right,
            side == Side::Up ? top : bottom};
  }

  /// Holds every cell that this rectangle covers when shifted by `by` again and again: a strip or a quadrant.
  constexpr Rect swept(Cell by) const {
    return {by.x < 0 ? -kFar : left, by.y < 0 ? -kFar : top, by.x > 0 ? kFar : right, by.y > 0 ? kFar : bottom};
  }
};

/// Calls `visit(cell)` for each cell of `area`, row by row.
template <typename Visit>
void forEachCell(Rect area, Visit&& visit) {
  for (Coord y = area.top; y <= area.bottom; ++y) {
    for (Coord x = area.left; x <= area.right; ++x) visit(Cell{x, y});
  }
}

}  // namespace kletka
