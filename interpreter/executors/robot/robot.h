#pragma once

#include <array>
#include <optional>

#include "interpreter/executors/executor.h"
#include "interpreter/executors/robot/messages.h"
#include "world/geometry.h"

namespace kletka::robot {

/// The Robot's commands and words for one side.
struct SideCommands {
  Side side;
  BuiltinId move;
  BuiltinId wall;
  BuiltinId free;
  const Wording* where;      ///< «слева», "on the left"
  const Wording* direction;  ///< «влево», "left"
  const Wording* drift;      ///< «влево», "to the left"
};

/// In the order of `Side`.
inline constexpr std::array<SideCommands, 4> kSideCommands{{
    {Side::Down, BuiltinId::MoveDown, BuiltinId::WallDown, BuiltinId::FreeDown, &msg::kRunWallBelow, &msg::kRobotDown,
     &msg::kRunGoingDown},
    {Side::Right, BuiltinId::MoveRight, BuiltinId::WallRight, BuiltinId::FreeRight, &msg::kRunWallOnRight,
     &msg::kRobotRight, &msg::kRunGoingRight},
    {Side::Up, BuiltinId::MoveUp, BuiltinId::WallUp, BuiltinId::FreeUp, &msg::kRunWallAbove, &msg::kRobotUp,
     &msg::kRunGoingUp},
    {Side::Left, BuiltinId::MoveLeft, BuiltinId::WallLeft, BuiltinId::FreeLeft, &msg::kRunWallOnLeft, &msg::kRobotLeft,
     &msg::kRunGoingLeft},
}};

constexpr const SideCommands& commandsFor(Side side) { return kSideCommands[indexOf(side)]; }

/// The side that a wall sensor looks at; nothing for any other built-in.
constexpr std::optional<Side> sideSensedBy(BuiltinId sensor) {
  for (const SideCommands& commands : kSideCommands) {
    if (sensor == commands.wall || sensor == commands.free) return commands.side;
  }
  return std::nullopt;
}

/// The states must hold the Robot's, as those of every run do.
Field& fieldOf(const ExecutorStates& states);

}  // namespace kletka::robot
