#pragma once

#include <cstdint>

#include "base/message.h"

namespace kletka::hint {

/// What a pupil misunderstood: one for each kind of edit.
enum class Mistake : std::uint8_t {
  IfForLoop,
  LoopForIf,
  FixedCount,
  RepeatedCommand,
  StepForLoop,
  NegatedCondition,
  WrongCondition,
  MissingCondition,
  ExtraCondition,
  WrongDirection,
  WrongCommand,
  PaintOrder,
  WrongOrder,
  BelongsInside,
  BelongsOutside,
  MissingStep,
  MissingPaint,
  MissingStatement,
  ExtraStep,
  ExtraPaint,
  ExtraStatement,
  MissingGuard,
  NeedlessGuard,
  MissingLoop,
  NeedlessLoop,
  WrongNumber,
  WrongRepeats,
  WrittenOut,
  WrongFormula,
  UnclosedBlock,
  Other,  ///< A difference from a right program that no single edit describes.
};

/// The misconception in one sentence for the pupil. It gives no fix away, and its code is stable.
Message sentenceOf(Mistake mistake);

/// Its name for the teacher, with what to teach again as the hint. Kindred mistakes share one.
Message lessonOf(Mistake mistake);

/// What an edit costs besides its lines: the commoner the mistake, the less.
int rarityOf(Mistake mistake);

}  // namespace kletka::hint
