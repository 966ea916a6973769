#include "world/walk/maze_walk.h"

#include <algorithm>
#include <cstddef>

namespace kletka {

std::string_view codeOf(WalkStatus status) {
  constexpr std::string_view kCodes[] = {"ok", "no_exit", "limit"};
  return kCodes[static_cast<std::size_t>(status)];
}

MazeWalk::MazeWalk(Scene& scene, WalkRule rule, std::int64_t maxMoves)
    : scene_(scene), rule_(rule), lastMove_(maxMoves), walk_(scene.field, rule), status_(walk_.advance(0)) {
  Field& field = scene.field;
  scene.heatMap = rule == WalkRule::Bug;
  if (scene.heatMap) {
    field.countVisits();
  } else {
    scene.trail.add(field.robot());
  }
  if (status_ != WalkStatus::NoExit) return;
  const bool goesRound = rule != WalkRule::Bug && !field.isEndless();
  lastMove_ = std::min(maxMoves, field.moves() + (goesRound ? movesInVain(field, rule).value_or(0) : 0));
}

void MazeWalk::advance(std::int64_t moves) {
  Field& field = scene_.field;
  moves = std::min(moves, lastMove_ - field.moves());
  if (rule_ == WalkRule::Bug) {
    status_ = walk_.advance(moves);
  } else {
    for (; moves > 0 && !isOver(); --moves) moveByHand();
  }
  if (status_ == WalkStatus::NoExit && rule_ == WalkRule::Bug) lastMove_ = field.moves();
}

void MazeWalk::moveByHand() {
  Field& field = scene_.field;
  if (!moveByRule(field, rule_)) {
    status_ = WalkStatus::NoExit;
    lastMove_ = field.moves();
    return;
  }
  scene_.trail.add(field.robot());
  if (isAtExit(field)) status_ = WalkStatus::AtExit;
}

std::int64_t MazeWalk::slice() const {
  if (rule_ != WalkRule::Bug) return 200'000;
  // The bug walks on a flat copy of the field, and each slice must repay copying the counts back.
  const Field& field = scene_.field;
  return 8'000'000 +
         (field.isEndless() ? 0 : 2 * std::min(field.width(), kMaxFieldSide) * std::min(field.height(), kMaxFieldSide));
}

bool MazeWalk::isOver() const { return status_ == WalkStatus::AtExit || scene_.field.moves() >= lastMove_; }

}  // namespace kletka
