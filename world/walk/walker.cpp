#include "world/walk/walker.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace kletka {

/// A bounded field copied into one array, 16 bytes a cell, on which the bug walks many times as fast as on tiles.
class FlatMaze {
 public:
  struct Entry {
    std::uint64_t visits = 0;
    std::array<std::int8_t, 4> walls{};  ///< -1 for a wall, which widens to kBeyondWall.
    bool isExit = true;
  };

  FlatMaze(const Field& field, std::optional<Cell> exit);

  /// Walks until the exit or for `maxMoves`, then brings `field` up to date, which costs a step for each cell.
  /// The Robot must be inside and not walled in, and must not have moved by other means since the copy was made.
  void walkBug(Field& field, std::int64_t maxMoves);

 private:
  Entry& at(Cell cell) { return entries_[static_cast<std::size_t>((cell.y + 1) * stride_ + cell.x + 1)]; }

  std::ptrdiff_t stride_;
  std::vector<Entry> entries_;  ///< With a ring of exits all round, for the openings of a triangular maze.
};

namespace {

/// What the bug sees beyond a wall. No count can reach it, since all counts together are below 2^63.
constexpr std::uint64_t kBeyondWall = ~std::uint64_t{0};

/// The bug's rule. `beyond` holds the visits to the neighbour on each Side, of which at least one is open. Calls
/// `go(side)` for the least visited; on a tie, for `heading`, and failing that in the order of Side.
///
/// The choice is made by branches, each with its own call, and not returned as a value: a processor predicts the
/// bug's path well, and then need not wait for the counts before it starts on the next cell.
template <typename Go>
[[gnu::always_inline]] inline void chooseLeastVisited(const std::array<std::uint64_t, 4>& beyond, Side heading,
                                                      Go&& go) {
  const std::uint64_t least = std::min(std::min(beyond[0], beyond[1]), std::min(beyond[2], beyond[3]));
  const auto isLeast = [&](Side side) { return beyond[indexOf(side)] == least; };
  if (isLeast(heading)) {
    go(heading);
  } else if (isLeast(Side::Down)) {
    go(Side::Down);
  } else if (isLeast(Side::Right)) {
    go(Side::Right);
  } else if (isLeast(Side::Up)) {
    go(Side::Up);
  } else {
    go(Side::Left);
  }
}

/// The hand rule: the first open side, sweeping from the hand on the wall round to the way back. The tip of a
/// triangle is never open, which is all that triangles change.
template <typename IsBlocked>
std::optional<Side> firstOpenSide(bool rightHand, Side heading, IsBlocked&& isBlocked) {
  const Side hand = rightHand ? turnedRight(heading) : turnedLeft(heading);
  for (const Side side : {hand, heading, opposite(hand), opposite(heading)}) {
    if (!isBlocked(side)) return side;
  }
  return std::nullopt;
}

/// The flat copy of a larger field would take over 64 MB.
constexpr Coord kMaxFlatCells = Coord{1} << 22;

/// Any field from a file can be searched for its exit beforehand; one stretched far beyond that is just walked.
constexpr Coord kMaxSearchedCells = 2 * kMaxFieldSide * kMaxFieldSide;

bool hasAtMostCells(Rect area, Coord cells) { return area.width() <= cells / area.height(); }

bool stopsBug(const Field& field, Side side) {
  return field.isBlocked(side) || field.entrance() == Entrance{field.robot(), side};
}

std::optional<Side> bugSide(const Field& field) {
  std::array<std::uint64_t, 4> beyond{};
  for (const Side side : kSides) {
    const Cell cell = neighbour(field.robot(), side);
    beyond[indexOf(side)] = stopsBug(field, side) ? kBeyondWall : static_cast<std::uint64_t>(field.visits().at(cell));
  }
  Side chosen = Side::Down;
  chooseLeastVisited(beyond, field.heading(), [&](Side side) { chosen = side; });
  if (beyond[indexOf(chosen)] == kBeyondWall) return std::nullopt;
  return chosen;
}

/// Beyond this, an endless field has no walls and no visits, so the bug would go straight on for ever.
Rect arenaOf(const Field& field) {
  Rect arena = field.extent();
  if (field.isEndless())
    field.visits().forEach([&](Cell cell, std::int64_t) { arena = arena.joinedWith(Rect::of(cell)); });
  return arena.grown(1);
}

/// A depth-first search by the Robot itself. Within walls, the bug comes to every cell that can be reached.
bool canReachExit(Field scout, Rect arena) {
  CellSet seen;
  seen.insert(scout.robot());
  std::vector<Side> wayBack;
  const auto claims = [&](Side side) {
    const Cell cell = neighbour(scout.robot(), side);
    return !stopsBug(scout, side) && arena.contains(cell) && seen.insert(cell);
  };
  while (!isAtExit(scout)) {
    if (const auto* side = std::find_if(kSides.begin(), kSides.end(), claims); side != kSides.end()) {
      scout.move(*side);
      wayBack.push_back(opposite(*side));
    } else if (wayBack.empty()) {
      return false;
    } else {
      scout.move(wayBack.back());
      wayBack.pop_back();
    }
  }
  return true;
}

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

std::optional<Cell> exitCell(const Field& field) {
  if (field.grid() == Grid::Triangular) return std::nullopt;
  if (field.finish() || field.isEndless()) return field.finish();
  return field.bounds().bottomRight();
}

bool isAtExit(const Field& field) { return field.isOutside() || field.robot() == exitCell(field); }

std::optional<Side> nextSide(const Field& field, WalkRule rule) {
  if (rule == WalkRule::Bug) return bugSide(field);
  return firstOpenSide(rule == WalkRule::RightHand, field.heading(), [&](Side side) { return field.isBlocked(side); });
}

bool moveByRule(Field& field, WalkRule rule) {
  if (rule == WalkRule::Bug) field.countVisits();
  const std::optional<Side> side = nextSide(field, rule);
  return side && field.move(*side);
}

std::optional<std::int64_t> movesInVain(const Field& field, WalkRule hand) {
  Field scout = field.withoutVisits();
  const auto state = [&] { return std::pair(scout.robot(), scout.heading()); };
  // A move can be undone from the state it leads to, so the walk is one loop; only the start may lie off it.
  const auto start = state();
  auto second = start;
  for (std::int64_t moves = 0; !isAtExit(scout); ++moves) {
    if (!moveByRule(scout, hand)) return moves;
    if (state() == start || state() == second) return moves + 1;
    if (moves == 0) second = state();
  }
  return std::nullopt;
}

Walk::Walk(Field& field, WalkRule rule) : field_(field), rule_(rule), arena_(arenaOf(field)) {
  if (field.isEndless() && !field.finish()) {
    hasExit_ = false;
  } else if (hasAtMostCells(arena_, kMaxSearchedCells)) {
    hasExit_ = rule == WalkRule::Bug ? canReachExit(field.withoutVisits(), arena_) : !movesInVain(field, rule);
  }
}

Walk::~Walk() = default;

WalkStatus Walk::advance(std::int64_t maxMoves) {
  for (std::int64_t left = maxMoves; hasExit_ && !isAtExit(field_); --left) {
    if (left <= 0) return WalkStatus::Walking;
    if (repaysFlatMaze(left)) {
      if (!flat_) flat_ = std::make_unique<FlatMaze>(field_, exitCell(field_));
      flat_->walkBug(field_, left);
      return isAtExit(field_) ? WalkStatus::AtExit : WalkStatus::Walking;
    }
    flat_.reset();
    ++singleMoves_;
    hasExit_ = moveByRule(field_, rule_) && (rule_ != WalkRule::Bug || arena_.contains(field_.robot()));
  }
  return hasExit_ ? WalkStatus::AtExit : WalkStatus::NoExit;
}

bool Walk::repaysFlatMaze(std::int64_t movesLeft) const {
  if (rule_ != WalkRule::Bug || !hasAtMostCells(field_.bounds(), kMaxFlatCells)) return false;
  // The copy costs about a single move for each cell, so it is made only once the walk has proved long.
  const std::int64_t cells = field_.width() * field_.height();
  return flat_ ? movesLeft > cells / 8 : singleMoves_ > cells / 4 && movesLeft > cells;
}

}  // namespace kletka
