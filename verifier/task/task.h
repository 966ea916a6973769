#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/library/builtins.h"
#include "verifier/task/linear.h"
#include "world/geometry.h"

// A task file as plain data (docs/task-format.md). reader.h makes one, family.h picks values for its unknowns, and
// instance.h turns it into a field. Every `line` is a line of the task file, or 0.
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

/// What `allow` may name. An answer may always use the first three.
inline constexpr Executor kNamedExecutors[] = {Executor::Robot, Executor::Strings, Executor::Files, Executor::Maze};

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

}  // namespace kletka::task

namespace kletka {

/// A family of fields, and what the Robot must do on every one of them.
struct Task {
  std::string name;  ///< The library name, or the file's name without folder and extension.
  std::string title;
  std::string text;
  std::vector<task::Unknown> unknowns;
  std::optional<task::Values> example;
  std::string solution;         ///< Empty if there is none.
  bool partial = true;          ///< False: a wrong answer never earns 1 point.
  std::vector<Executor> allow;  ///< Besides Робот, Строки and Файлы.

  std::optional<task::Room> room;  ///< Without it the field is endless.
  task::Point start;
  std::vector<task::Wall> walls;

  std::vector<task::Region> paint;    ///< Their union must be painted, and nothing else.
  std::optional<task::Point> finish;  ///< Without it the Robot may stop anywhere.
};

/// The exam gives 1 point for at most this many extra cells and as many missed ones.
inline constexpr int kForgivenCells = 10;

}  // namespace kletka
