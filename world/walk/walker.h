#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "world/field.h"

namespace kletka {

class FlatMaze;

enum class WalkRule { Bug, RightHand, LeftHand };

/// Where a walk on squares ends: the finish letter, else a room's bottom right cell. Triangles have none.
std::optional<Cell> exitCell(const Field& field);

/// The Robot is on the exit cell, or has left a triangular maze.
bool isAtExit(const Field& field);

/// The side that the rule takes next. None if the Robot is walled in or outside.
std::optional<Side> nextSide(const Field& field, WalkRule rule);

/// Makes one move by the rule; false if there is none. The bug turns on Field::countVisits().
bool moveByRule(Field& field, WalkRule rule);

/// If a hand rule would never reach the exit: the moves after which it is back in a cell with the same heading.
std::optional<std::int64_t> movesInVain(const Field& field, WalkRule hand);

enum class WalkStatus {
  AtExit,
  NoExit,   ///< The rule would never get there. Found before the first move, unless the field is endless.
  Walking,  ///< The moves allowed have been made.
};

/// A walk from where the Robot stands to the exit, which can be made in parts.
class Walk {
 public:
  /// `field` must outlive the walk, and nothing else may change it meanwhile.
  Walk(Field& field, WalkRule rule);
  ~Walk();

  /// Makes at most `maxMoves` moves; advance(0) only tells the status. The field is up to date after each call.
  WalkStatus advance(std::int64_t maxMoves = std::numeric_limits<std::int64_t>::max());

 private:
  bool repaysFlatMaze(std::int64_t movesLeft) const;

  Field& field_;
  WalkRule rule_;
  Rect arena_;
  bool hasExit_ = true;
  std::int64_t singleMoves_ = 0;
  std::unique_ptr<FlatMaze> flat_;
};

}  // namespace kletka
