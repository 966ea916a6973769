#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/hint/mistake.h"

namespace kletka::hint {

/// One mistake that a fix puts right.
struct Correction {
  Mistake mistake = Mistake::Other;
  Span span{};           ///< In the pupil's text.
  bool isAfter = false;  ///< Something is missing after that place.
};

struct DiffLine {
  enum class Kind : std::uint8_t { Same, Removed, Added };

  Kind kind = Kind::Same;
  int line = 0;  ///< In the pupil's text; 0 for an added line.
  std::string text;
};

/// A small change after which the answer is right, by the same verdict as any other answer.
struct Fix {
  std::string text;                     ///< The whole program. Lines that no edit touches are as the pupil typed them.
  std::vector<Correction> corrections;  ///< In the order of the text. There is at least one.
  std::vector<DiffLine> diff;           ///< Every line. One that is only indented anew counts as the same.
  bool isProved = false;                ///< Otherwise it passed all the fields or tests tried.
};

/// The changed lines of a diff with `context` lines around them, in runs that stand apart.
std::vector<std::vector<DiffLine>> excerptsOf(const std::vector<DiffLine>& diff, int context = 2);

}  // namespace kletka::hint
