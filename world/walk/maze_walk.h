#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "world/picture/scene.h"
#include "world/walk/walker.h"

namespace kletka {

/// As a command line and the page name them, in the order of `WalkRule`.
inline constexpr std::string_view kWalkRuleNames[] = {"bug", "right", "left"};

/// As in JSON: "ok", "no_exit", and "limit" for a walk that has made the moves it was allowed so far.
std::string_view codeOf(WalkStatus status);

/// A whole walk as a user sees it, made a part at a time. The bug leaves a heat map in the scene and a hand rule a
/// trail. Where there is no way out the bug stays at the start, and in a room a hand goes round once.
class MazeWalk {
 public:
  /// The walk goes on from where the scene's Robot stands, and stops when the field has counted `maxMoves` moves.
  /// `scene` must outlive the walk, and nothing else may change it meanwhile.
  MazeWalk(Scene& scene, WalkRule rule, std::int64_t maxMoves = std::numeric_limits<std::int64_t>::max());

  /// Makes at most so many moves.
  void advance(std::int64_t moves);
  /// How many moves take a few hundredths of a second.
  std::int64_t slice() const;

  WalkStatus status() const { return status_; }
  /// No move is left to make.
  bool isOver() const;

 private:
  void moveByHand();

  Scene& scene_;
  WalkRule rule_;
  std::int64_t lastMove_;
  Walk walk_;
  WalkStatus status_;
};

}  // namespace kletka
