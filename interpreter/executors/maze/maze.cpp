// Лабиринт has no state of its own: its walkers are the Robot, and their moves are instructions of the VM.

#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/functions.h"
#include "world/walk/walker.h"

namespace kletka {
namespace maze {

using library::inlined;
using enum Type;

void atExit(const library::Call& call) { call.give(isAtExit(robot::fieldOf(call.runtime().states))); }

void moveCount(const library::Call& call) {
  ++call.runtime().outsideReads;
  call.give(library::checkedInt(robot::fieldOf(call.runtime().states).moves()));
}

constexpr Builtin kBuiltins[] = {
#define BUILTIN KLETKA_BUILTIN_ROW
#include "interpreter/executors/maze/builtins.def"
#undef BUILTIN
};

}  // namespace maze

constexpr ExecutorDescriptor kMazeExecutor{.name = "Лабиринт", .builtins = maze::kBuiltins, .implies = Executor::Robot};

}  // namespace kletka
