#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/picture/framing.h"
#include "world/picture/scene.h"

namespace kletka::picture {

/// Splits the counts 1..most into at most `levels` ranges, each a like number of times as high as the one before:
/// in a hard maze the counts span many orders of magnitude.
class HeatScale {
 public:
  HeatScale(std::int64_t most, int levels);

  /// How many ranges there are.
  int size() const { return static_cast<int>(tops_.size()); }
  /// The level that a range is drawn with. The last of several has the hottest.
  int levelOfRange(int range) const { return size() > 1 ? range * (levels_ - 1) / (size() - 1) : 0; }
  int levelOfCount(std::int64_t visits) const;
  /// "5" or "6–20".
  std::string label(int range) const;

 private:
  int levels_;
  std::vector<std::int64_t> tops_;
};

/// Where several fills apply to a cell, the one listed last is shown.
enum class Fill : std::uint8_t { None, Goal, Painted, Missed, Extra, Block };

// The colours of a printed field. The page has a theme of its own.
inline constexpr std::string_view kInkColour = "#1f2a44";
inline constexpr std::string_view kQuietColour = "#5d6b82";
inline constexpr Pen kGridPen{{}, "#cfd6e2", 1};
inline constexpr Pen kWallPen{{}, kInkColour, 4};

constexpr std::string_view colourOf(Fill fill) {
  constexpr std::string_view kColours[] = {"", "#e6f6e9", "#a9c1e8", "#fff3c9", "#f7b9b4", "#39445f"};
  return kColours[static_cast<std::size_t>(fill)];
}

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

/// What a legend can explain, in its order. Those from Endless on are remarks, with nothing drawn beside them.
enum class Sign {
  Robot,
  Start,
  Trail,
  Wall,
  Crash,
  Painted,
  Goal,
  Extra,
  Missed,
  Finish,
  Mark,
  Alike,
  Omitted,
  Endless,
  Part,
  TrailCut
};

/// The signs that occur in this sketch of the scene.
std::vector<Sign> legendOf(const Scene& scene, const Sketch& sketch);

std::string_view captionOf(Sign sign, Language language);

inline constexpr Phrase kHeatCaption{"посещений:", "visits:"};

}  // namespace kletka::picture
