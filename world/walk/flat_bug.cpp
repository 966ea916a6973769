#include "world/walk/flat_bug.h"

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "world/walk/rules.h"
#include "world/walk/walker.h"

namespace kletka {
namespace {

struct FlatCell {
  std::uint64_t visits = 0;
  std::array<std::int8_t, 4> walls{};  ///< -1 for a wall, which widens to kBeyondWall.
  bool isExit = true;
};

struct FlatBug {
  FlatCell* at;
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

void walkFlatBug(Field& field, std::int64_t maxMoves) {
  // A ring of exits surrounds the field, for the openings of a triangular maze.
  const auto stride = static_cast<std::ptrdiff_t>(field.width() + 2);
  std::vector<FlatCell> cells(static_cast<std::size_t>(stride * (field.height() + 2)));
  const auto flat = [&](Cell cell) -> FlatCell& { return cells[(cell.y + 1) * stride + cell.x + 1]; };
  const std::optional<Cell> exit = exitCell(field);
  forEachCell(field.bounds(), [&](Cell cell) {
    flat(cell).visits = static_cast<std::uint64_t>(field.visits().at(cell));
    flat(cell).isExit = cell == exit;
    for (const Side side : kSides) flat(cell).walls[indexOf(side)] = field.hasWall(cell, side) ? -1 : 0;
  });
  if (const auto& entrance = field.entrance()) flat(entrance->cell).walls[indexOf(entrance->side)] = -1;

  const FlatBug bug = walked({&flat(field.robot()), stride, field.heading(), maxMoves});

  Visits visits;
  forEachCell(field.bounds(), [&](Cell cell) {
    if (flat(cell).visits != 0) visits.add(cell, static_cast<std::int64_t>(flat(cell).visits));
  });
  const std::ptrdiff_t index = bug.at - cells.data();
  field.catchUp({index % stride - 1, index / stride - 1}, bug.heading, field.moves() + (maxMoves - bug.movesLeft),
                std::move(visits));
}

}  // namespace kletka
