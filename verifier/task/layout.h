#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/task/linear.h"
#include "world/geometry.h"

// The fields of a task file as plain data (docs/task-format.md). Every `line` is a line of that file, or 0.
namespace kletka::task {

/// Both ends included; empty when `high` is below `low`. A single expression is a range with equal ends.
struct Range {
  Linear low;
  Linear high;
};

/// Its bounds mention earlier unknowns only.
struct Unknown {
  std::string name;
  Linear low;
  std::optional<Linear> high{};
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
  Linear x;
  Linear y;
  int line = 0;
};

/// The cells (0, 0) to (width - 1, height - 1), walled all round.
struct Room {
  Linear width;
  Linear height;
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
