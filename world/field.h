#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/cell_set.h"
#include "world/geometry.h"
#include "world/visits.h"
#include "world/walls.h"

namespace kletka {

/// The most rows or columns that a field or maze file may have. A field built in memory may be of any size.
inline constexpr Coord kMaxFieldSide = 4096;

/// The letter that marks the cell where the Robot must finish.
inline constexpr char32_t kFinishLetter = U'Б';

/// What a cell carries besides walls and paint.
struct CellLabels {
  double radiation = 0;
  double temperature = 0;
  char32_t upperLetter = 0;  ///< 0 for none.
  char32_t lowerLetter = 0;
  bool marked = false;

  bool operator==(const CellLabels&) const = default;
};

/// The side of a cell through which the Robot came into a triangular maze.
struct Entrance {
  Cell cell;
  Side side = Side::Left;

  bool operator==(const Entrance&) const = default;
};

/// The one world: cells, walls, paint and the Robot. A plain value: to run again, copy the starting field.
class Field {
 public:
  /// Kumir's default: an empty room of 7 by 7.
  Field();

  /// Square cells from (0, 0), walled all round. The Robot starts at (0, 0) in all three kinds.
  static Field room(Coord width, Coord height);
  static Field endless();
  /// Triangles from (0, 0), walled all round; but these outer walls can be removed, and the Robot can walk out.
  static Field triangular(Coord width, Coord height);

  Grid grid() const { return grid_; }
  bool isEndless() const { return bounds_ == Rect::everything(); }
  /// Rect::everything() if endless.
  Rect bounds() const { return bounds_; }
  Coord width() const { return bounds_.width(); }
  Coord height() const { return bounds_.height(); }
  /// The bounds; if endless, the least rectangle that holds the Robot, paint, labels and a cell beside every wall.
  Rect extent() const;

  // The Robot. These are the VM's instructions: a few machine instructions each, on any kind of field.

  Cell robot() const { return window_.origin + Cell{column_, row_}; }
  /// The tip of a triangle counts as a wall, and so does every side once the Robot is outside.
  bool isBlocked(Side side) const { return ((window_.walls[indexOf(side)][row_] >> column_) & 1U) != 0; }
  bool isOnPaint() const { return ((windowPaint_[row_] >> column_) & 1U) != 0; }
  /// True once the Robot has walked out of a triangular maze.
  bool isOutside() const { return outside_; }

  /// Into a wall, the Robot stays and the result is false.
  bool move(Side side) {
    if (isBlocked(side)) return false;
    heading_ = side;
    ++moves_;
    int& along = isLeftOrRight(side) ? column_ : row_;
    along += side == Side::Right || side == Side::Down ? 1 : -1;
    if (static_cast<unsigned>(along) >= plainMoveBound_) finishMove();
    return true;
  }

  void paint() {
    if (!isOnPaint()) setPainted(robot(), true);
  }

  /// Where all that the functions above read and write lies, for native code that does as they do.
  struct RobotParts {
    const int* column;
    const int* row;
    const unsigned* plainMoveBound;
    const Side* heading;
    const bool* outside;
    const std::int64_t* moves;
    const TileWalls* walls;
    const TileBits* paint;
  };
  RobotParts robotParts() const {
    return {&column_, &row_, &plainMoveBound_, &heading_, &outside_, &moves_, &window_.walls, &windowPaint_};
  }

  /// The direction of the last move; before any, down, or inwards from the entrance.
  Side heading() const { return heading_; }
  std::int64_t moves() const { return moves_; }

  /// Puts the Robot at the start of a new walk: no moves, no visits, no entrance, headed down.
  void placeRobot(Cell cell);
  /// The same, but as if it had just come in through that side.
  void enter(Entrance entrance);
  const std::optional<Entrance>& entrance() const { return entrance_; }

  /// From now on every move adds to visits(); the Robot's cell counts as visited once. Call it before running a
  /// program that uses the walkers, or for a heat map. Calling it again changes nothing.
  void countVisits();
  const Visits& visits() const { return visits_; }

  /// A copy that neither has nor counts visits.
  Field withoutVisits() const;

  /// For a walker that made many moves on a copy of the maze: takes over where it stands.
  void catchUp(Cell robot, Side heading, std::int64_t moves, Visits visits);

  // Walls

  /// True also for the border of a room, a side of a block and the tip of a triangle.
  bool hasWall(Cell cell, Side side) const;
  /// Walls that side of every cell of the rectangle, at a cost that does not grow with its area.
  void addWalls(Rect cells, Side side);
  /// The border of a room, the sides of a block and the tip of a triangle stay as they are.
  void setWall(Cell cell, Side side, bool present = true);
  /// What addWalls and setWall drew: without the border of a room and without blocks.
  const Walls& walls() const { return walls_; }

  /// A block is a solid cell of a bug maze: a wall on each of its sides.
  void setBlock(Cell cell, bool present = true);
  const CellSet& blocks() const { return blocks_; }

  /// Replaces all walls and blocks at once: quicker than adding many one by one.
  void setLayout(Walls walls, CellSet blocks = {});

  /// Whether any cell of `area` has a wall on any side. With Rect::swept: whether any wall lies ahead of a drift.
  bool hasWallsIn(Rect area) const;

  // Paint and labels

  /// A run only adds paint, so while painted().size() is the same, so is the paint.
  const CellSet& painted() const { return painted_; }
  void setPainted(Cell cell, bool painted = true);

  CellLabels labelsAt(Cell cell) const;
  void setLabels(Cell cell, const CellLabels& labels);
  /// Only the cells that carry something.
  const std::map<Cell, CellLabels>& labels() const { return labels_; }

  /// The first cell lettered kFinishLetter.
  std::optional<Cell> finish() const;

  /// Bytes taken by paint and visits: what a run can make grow.
  std::size_t memoryUsed() const { return painted_.memoryUsed() + visits_.memoryUsed(); }

 private:
  /// All that stops the Robot within one tile.
  struct Window {
    Cell origin{kFar, kFar};
    TileWalls walls{};
  };

  Field(Grid grid, Rect bounds);

  bool isRoom() const { return grid_ == Grid::Square && !isEndless(); }
  void finishMove();
  void standAt(Cell cell);
  void wallsChanged(Rect cells);
  TileWalls tileWalls(Cell origin) const;

  // The Robot's place is relative to the window, the tile it stands in.
  int column_ = 0;
  int row_ = 0;
  unsigned plainMoveBound_ = kTileSize;  ///< 0 when every move needs finishMove().
  Side heading_ = Side::Down;
  bool outside_ = false;
  bool countsVisits_ = false;
  Grid grid_;
  std::int64_t moves_ = 0;
  Window window_;
  TileBits windowPaint_{};
  std::vector<Window> recentWindows_;

  Rect bounds_;
  Walls walls_;
  CellSet blocks_;
  CellSet painted_;
  std::map<Cell, CellLabels> labels_;
  std::set<Cell> finishes_;
  std::optional<Entrance> entrance_;
  Visits visits_;
};

/// The part of `field` within `frame` as a bounded field of the same grid, its top left cell becoming (0, 0). The
/// frame may reach beyond the field, so this also resizes. A Robot left outside moves to the nearest cell. For
/// triangles, `frame.left + frame.top` must be even.
Field reframed(const Field& field, Rect frame);

/// The same drawing on an endless square field: without the border.
Field withoutBorder(const Field& field);

}  // namespace kletka
