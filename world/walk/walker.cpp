#include "world/walk/walker.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "world/walk/rules.h"

namespace kletka {
namespace {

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

}  // namespace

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

bool stepByRule(Field& field, WalkRule rule) {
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
    if (!stepByRule(scout, hand)) return moves;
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

WalkStatus Walk::advance(std::int64_t maxMoves) {
  for (std::int64_t left = maxMoves; hasExit_ && !isAtExit(field_); --left) {
    if (left <= 0) return WalkStatus::Walking;
    if (repaysFlatMaze(left)) {
      if (!flat_) flat_.emplace(field_, exitCell(field_));
      flat_->walkBug(field_, left);
      return isAtExit(field_) ? WalkStatus::AtExit : WalkStatus::Walking;
    }
    flat_.reset();
    ++singleMoves_;
    hasExit_ = stepByRule(field_, rule_) && (rule_ != WalkRule::Bug || arena_.contains(field_.robot()));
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
