#pragma once

#include <algorithm>
#include <cstddef>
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

/// A rectangle of cells, or with `each` the union of one rectangle for each value of the counter.
struct Region {
  Range x;
  Range y;
  std::optional<Repetition> each{};
  int line = 0;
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

  std::vector<Region> paint;    ///< Their union must be painted, and nothing else.
  std::optional<Point> finish;  ///< Without it the Robot may stop anywhere.
};

}  // namespace kletka::task
