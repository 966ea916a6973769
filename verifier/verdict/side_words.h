#pragma once

#include "base/message.h"
#include "verifier/verdict/messages.h"
#include "world/geometry.h"

namespace kletka::verify {

/// «справа», "on the right"
inline Message whereWord(Side side) {
  constexpr const Wording* kWords[] = {&msg::kVerifyBelow, &msg::kVerifyOnRight, &msg::kVerifyAbove,
                                       &msg::kVerifyOnLeft};
  return *kWords[indexOf(side)];
}

/// «вправо», "right"
inline Message directionWord(Side side) {
  constexpr const Wording* kWords[] = {&msg::kVerifyDown, &msg::kVerifyRight, &msg::kVerifyUp, &msg::kVerifyLeft};
  return *kWords[indexOf(side)];
}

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
