#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "verifier/task/layout.h"
#include "verifier/task/task.h"

namespace kletka::authoring {

/// One of the eight ways to lay a task down: first mirrored left to right, then turned clockwise.
struct Orientation {
  bool mirrored = false;
  int quarterTurns = 0;  ///< 0 to 3.

  bool operator==(const Orientation&) const = default;
  bool swapsAxes() const { return quarterTurns % 2 == 1; }
  Side apply(Side side) const;
};

inline constexpr std::array<Orientation, 8> kOrientations{
    {{false, 0}, {false, 1}, {false, 2}, {false, 3}, {true, 0}, {true, 1}, {true, 2}, {true, 3}}};

/// What follows a task's name to choose it: "", "@90", "@mirror", "@mirror270".
std::string suffixOf(Orientation orientation);

/// Removes such a suffix from `name`, if it has one.
Orientation takeOrientation(std::string& name);

/// Only the field and the goal.
task::Layout oriented(task::Layout layout, Orientation orientation);

/// The whole task: also its name, its solution, and the direction words of its title and statement.
Task oriented(Task task, Orientation orientation);

/// A program with its moves and wall sensors turned.
std::string turnCommands(std::string_view program, Orientation orientation);

/// A Russian statement with its direction words turned, their case endings kept right: «над левой стеной» may become
/// «справа от верхней стены». Nothing if it has a word that depends on the orientation and that cannot be replaced.
std::optional<std::string> turnStatement(std::string_view text, Orientation orientation);

}  // namespace kletka::authoring
