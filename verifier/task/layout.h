#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/task/affine.h"
#include "verifier/task/instance.h"
#include "world/geometry.h"

// The fields of a task file as plain data (docs/task-format.md). Every `line` is a line of that file, or 0.
namespace kletka::task {

/// A value for each unknown, in their order.
using Values = std::vector<Integer>;

/// The largest magnitude of a factor, so that its product with a value is exact.
inline constexpr Integer kMaxFactor = 1'000'000;

/// In a layout's expressions, the symbols from 0 up are the unknowns, and this one is the region's `each` name.
inline constexpr Symbol kCounter = -1;
/// In a pattern, these are the cell's own coordinates.
inline constexpr Symbol kCellX = -2;
inline constexpr Symbol kCellY = -3;

inline Affine unknownNumber(std::size_t index) { return Affine::of(static_cast<Symbol>(index)); }

/// `expression` with `replacement` in place of the counter.
inline Affine withCounter(const Affine& expression, const Affine& replacement) {
  return expression.plus(replacement - Affine::of(kCounter), expression.factorOf(kCounter));
}

/// Whether the constant is within kMaxValue and every factor within kMaxFactor.
inline bool isWithinLimits(const Affine& expression) {
  const auto isSmall = [](const Term& term) { return std::abs(term.factor) <= kMaxFactor; };
  return std::abs(expression.constant()) <= kMaxValue &&
         std::all_of(expression.terms().begin(), expression.terms().end(), isSmall);
}

/// Both ends included; empty when `high` is below `low`. A single expression is a range with equal ends.
struct Range {
  Affine low;
  Affine high;
};

/// Its bounds mention earlier unknowns only.
struct Unknown {
  std::string name;
  Affine low;
  std::optional<Affine> high{};
  int line = 0;
};

/// `each = "name = range"`. The range does not mention the counter.
struct Repetition {
  std::string name;
  Range range;
};

/// What the Robot can measure in a cell.
enum class Gauge : std::uint8_t { Radiation, Temperature };

/// One number out of the readings of a field.
enum class Statistic : std::uint8_t { Max, Min, Sum, Average, Count };

/// `mod(value, modulus) = 0`, where `value` may mention the cell.
struct Congruence {
  Affine value;
  Integer modulus = 2;
};

/// `radiation > 50`, or `temperature = max`: the relation holds for the outcomes that are set.
struct ReadingCondition {
  Gauge gauge = Gauge::Radiation;
  bool below = false;
  bool equal = false;
  bool above = false;
  Affine bound{};
  std::optional<Statistic> statistic{};  ///< In place of `bound`.
};

/// The key `where`: a cell counts only if all of these hold.
struct Filter {
  std::vector<Congruence> pattern{};
  std::vector<ReadingCondition> readings{};

  bool empty() const { return pattern.empty() && readings.empty(); }
};

/// A rectangle of cells, or with `each` the union of one rectangle for each value of the counter.
struct Region {
  Range x;
  Range y;
  std::optional<Repetition> each{};
  int line = 0;
  Filter where{};
};

/// Each cell of the region has a reading of its own within `values`.
struct Readings {
  Gauge gauge = Gauge::Radiation;
  Region cells;
  Range values;
};

/// A number to print that comes from the cells which have a reading of `gauge` and pass `where`.
struct Summary {
  Statistic statistic = Statistic::Max;
  Gauge gauge = Gauge::Radiation;
  Filter where{};
};

/// As a task file spells it.
constexpr std::string_view sideName(Side side) {
  constexpr std::string_view kNames[] = {"bottom", "right", "top", "left"};
  return kNames[indexOf(side)];
}

/// That side of every cell of the region is a wall. In a room, walls outside it have no effect.
struct Wall {
  Side side;
  Region cells;
};

struct Point {
  Affine x;
  Affine y;
  int line = 0;
};

/// The cells (0, 0) to (width - 1, height - 1), walled all round.
struct Room {
  Affine width;
  Affine height;
};

/// Walls and a goal whose places are linear in some unknowns.
struct Layout {
  std::vector<Unknown> unknowns;
  std::optional<Values> example;

  std::optional<Room> room;  ///< Without it the field is endless.
  Point start;
  std::vector<Wall> walls;
  std::vector<Region> painted;  ///< At the start. In a room, cells outside it have no effect.
  std::vector<Readings> readings;
  bool hasDraws = false;  ///< Readings vary, and the last unknown, which no file names, picks them.

  std::vector<Region> paint;       ///< Their union must be painted, and nothing else.
  std::optional<Point> finish;     ///< Without it and `finishArea` the Robot may stop anywhere.
  std::vector<Region> finishArea;  ///< In place of `finish`: any cell of their union will do.
  std::optional<Affine> output;    ///< The number to print.
  std::optional<Summary> summary;  ///< In place of `output`.
  bool paintIsFree = false;
};

}  // namespace kletka::task
