#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "base/diagnostic.h"

namespace kletka::checked {
struct Program;
}

namespace kletka::verify {

struct LoopPlace {
  Span head;
  Span end;
};

/// What the search and the explanations need to know of a program's text.
struct Traits {
  /// The magnitudes of its numbers: where its behaviour may change.
  std::set<std::int64_t> constants;
  /// By the line of the `нц`. Loops of other files are left out.
  std::map<int, LoopPlace> loops;
  std::set<int> inputLines;
  bool paints = false;
  bool drawsRandomNumbers = false;
  /// It depends on random numbers, the clock or files, so one run on a field does not speak for all.
  bool looksOutside = false;
};

Traits traitsOf(const checked::Program& program);

}  // namespace kletka::verify
