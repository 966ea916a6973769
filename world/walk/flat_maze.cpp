#include "world/walk/flat_maze.h"

#include <utility>

#include "world/walk/rules.h"

namespace kletka {
namespace {

struct FlatBug {
  FlatMaze::Entry* at;
  std::ptrdiff_t stride;
  Side heading;
  std::int64_t movesLeft;

  std::ptrdiff_t offset(Side side) const {
    return static_cast<std::ptrdiff_t>(shiftOf(side).y * stride + shiftOf(side).x);
  }
  std::uint64_t visitsBeyond(Side side) const {
    return at[offset(side)].visits | static_cast<std::uint64_t>(std::int64_t{at->walls[indexOf(side)]});
  }

  /// Moves until it turns or must stop; false then. With the heading known, each turn is a jump to its own code.
  template <Side Heading>
  [[gnu::always_inline]] bool goStraight() {
    do {
      if (at->isExit || movesLeft == 0) return false;
      --movesLeft;
      const std::array beyond{visitsBeyond(Side::Down), visitsBeyond(Side::Right), visitsBeyond(Side::Up),
                              visitsBeyond(Side::Left)};
      chooseLeastVisited(beyond, Heading, [this](Side side) {
        heading = side;
        at += offset(side);
      });
      ++at->visits;
    } while (heading == Heading);
    return true;
  }
};

FlatBug walked(FlatBug bug) {
  for (;;) {
    switch (bug.heading) {
      case Side::Down:
        if (!bug.goStraight<Side::Down>()) return bug;
        break;
      case Side::Right:
        if (!bug.goStraight<Side::Right>()) return bug;
        break;
      case Side::Up:
        if (!bug.goStraight<Side::Up>()) return bug;
        break;
      case Side::Left:
        if (!bug.goStraight<Side::Left>()) return bug;
        break;
    }
  }
}

}  // namespace

FlatMaze::FlatMaze(const Field& field, std::optional<Cell> exit)
    : stride_(static_cast<std::ptrdiff_t>(field.width() + 2)),
      entries_(static_cast<std::size_t>(stride_ * (field.height() + 2))) {
  forEachCell(field.bounds(), [&](Cell cell) {
    at(cell).visits = static_cast<std::uint64_t>(field.visits().at(cell));
    at(cell).isExit = cell == exit;
    for (const Side side : kSides) at(cell).walls[indexOf(side)] = field.hasWall(cell, side) ? -1 : 0;
  });
  if (const auto& entrance = field.entrance()) at(entrance->cell).walls[indexOf(entrance->side)] = -1;
}

void FlatMaze::walkBug(Field& field, std::int64_t maxMoves) {
  const FlatBug bug = walked({&at(field.robot()), stride_, field.heading(), maxMoves});
  Visits visits;
  forEachCell(field.bounds(), [&](Cell cell) {
    if (at(cell).visits != 0) visits.add(cell, static_cast<std::int64_t>(at(cell).visits));
  });
  const std::ptrdiff_t index = bug.at - entries_.data();
  field.catchUp({index % stride_ - 1, index / stride_ - 1}, bug.heading, field.moves() + (maxMoves - bug.movesLeft),
                std::move(visits));
}

}  // namespace kletka
