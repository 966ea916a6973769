#include "tests/authoring/judging.h"

#include <array>
#include <deque>
#include <map>

namespace kletka::authoring {
namespace {

std::string shortestWalk(const Field& field, Cell from, Cell to) {
  constexpr std::array<const char*, 4> kMoves{"вниз\n", "вправо\n", "вверх\n", "влево\n"};
  std::map<Cell, std::string> walks{{from, ""}};
  for (std::deque<Cell> queue{from}; !walks.contains(to); queue.pop_front()) {
    for (const Side side : kSides) {
      const Cell next = neighbour(queue.front(), side);
      if (field.hasWall(queue.front(), side) || walks.contains(next)) continue;
      walks[next] = walks[queue.front()] + kMoves.at(indexOf(side));
      queue.push_back(next);
    }
  }
  return walks[to];
}

}  // namespace

std::string programForPicture(const task::Instance& instance) {
  CellSet goal;
  for (const Rect cells : instance.goal) goal.insert(cells);
  std::string program = "использовать Робот\nалг\nнач\n";
  Cell robot = instance.field.robot();
  for (const Cell cell : goal.cells()) {
    program += shortestWalk(instance.field, robot, cell) + "закрасить\n";
    robot = cell;
  }
  return program + shortestWalk(instance.field, robot, instance.finish.value_or(robot)) + "кон\n";
}

}  // namespace kletka::authoring
