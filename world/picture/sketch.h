#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "world/picture/framing.h"
#include "world/picture/heat_scale.h"
#include "world/picture/scene.h"

namespace kletka::picture {

/// From the weakest: where several apply, the last is shown.
enum class Fill : std::uint8_t { None, Goal, Painted, Missed, Extra, Block };

struct SketchCell {
  Fill fill = Fill::None;
  bool omitted = false;
  std::array<bool, 4> walls{};
  std::array<bool, 4> exits{};  ///< The sides through which the trail leaves.
  CellLabels labels;
  std::int64_t visits = 0;
  int heatLevel = 0;
};

/// A scene cut down to what one picture shows; the terminal and SVG draw the same sketch. Its "spots" are Cells that
/// count the picture's own columns and rows. Those of the Robot and the trail may lie outside.
struct Sketch {
  Sketch(const Scene& scene, Framing framing, int heatLevels);

  Rect area() const { return {0, 0, columns.size() - 1, rows.size() - 1}; }
  const SketchCell& at(Cell spot) const { return cells[static_cast<std::size_t>(spot.y * columns.size() + spot.x)]; }
  SketchCell& at(Cell spot) { return cells[static_cast<std::size_t>(spot.y * columns.size() + spot.x)]; }
  const Band& columnOf(Cell spot) const { return columns[static_cast<int>(spot.x)]; }
  const Band& rowOf(Cell spot) const { return rows[static_cast<int>(spot.y)]; }

  Cell spotOf(Cell cell) const { return {columns.indexOf(cell.x), rows.indexOf(cell.y)}; }
  /// Whether the triangle at a spot, inside or outside, points down.
  bool pointsDownAt(Cell spot) const { return pointsDown(spot + Cell{columns[0].first, rows[0].first}); }
  bool hasSideAt(Cell spot, Side side) const {
    return hasSide(grid, spot + Cell{columns[0].first, rows[0].first}, side);
  }
  /// Whether the band that a wall on this side runs along is a gap.
  bool isGapAlong(Cell spot, Side side) const { return (isLeftOrRight(side) ? rowOf(spot) : columnOf(spot)).isGap(); }

  Axis columns;
  Axis rows;
  Grid grid;
  std::vector<SketchCell> cells;
  std::vector<Cell> trail;  ///< Spot by spot; from outside, if the walk began at an entrance.
  std::optional<Cell> robot;
  std::optional<Cell> start;
  std::optional<Cell> finish;
  std::optional<Side> crash;
  std::optional<HeatScale> heat;
};

}  // namespace kletka::picture
