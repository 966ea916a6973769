#pragma once

#include "base/message.h"
#include "interpreter/executors/robot/robot.h"
#include "verifier/verdict/messages.h"
#include "world/geometry.h"

namespace kletka::verify {

/// «справа», "on the right"
inline Message whereWord(Side side) { return *robot::commandsFor(side).where; }

/// «вправо», "right"
inline Message directionWord(Side side) { return *robot::commandsFor(side).direction; }

/// Words each axis along which `shift` is not zero with `word(side, distance)`, and joins the two with "and".
template <typename Word>
Message wordShift(Cell shift, Word word) {
  const Message across = shift.x < 0 ? word(Side::Left, -shift.x) : word(Side::Right, shift.x);
  const Message along = shift.y < 0 ? word(Side::Up, -shift.y) : word(Side::Down, shift.y);
  if (shift.x == 0 || shift.y == 0) return shift.x == 0 ? along : across;
  return {msg::kVerifyBoth, {{"first", across}, {"second", along}}};
}

/// «вправо и вниз»
inline Message directionWords(Cell shift) {
  return wordShift(shift, [](Side side, Coord /*distance*/) { return directionWord(side); });
}

}  // namespace kletka::verify
