#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "verifier/proof/exploration.h"

namespace kletka::proof {

/// The runs after one pass of a loop, its tests included.
struct Passed {
  Paths again;  ///< Back at the top.
  Paths left;
};

using Pass = std::function<Passed(Paths)>;

/// An amount for each value of a path.
using Shift = std::vector<Integer>;

struct Cycle;

/// A way from the top of a loop to its top again: one pass (null), or a leap over a cycle.
using Step = std::shared_ptr<const Cycle>;

/// A guess: that these steps add `shift` to the values, time after time. At least one of them is a pass.
struct Cycle {
  std::vector<Step> steps;
  Shift shift;
};

struct Leapt {
  Paths moved;    ///< At the top of the loop, some whole cycles later.
  Paths unmoved;  ///< The first cycle already goes otherwise.
  Paths endless;  ///< Every cycle goes as guessed.
};

/// Skips all the cycles that go as guessed, however many they are on each field, and adds what they paint to the
/// journal.
///
/// The steps are rehearsed once, from the values plus k times the shift, for a new symbol k >= 0. That shows for which
/// k they end at k + 1 times the shift. By induction the real run goes through all the k below the first other one.
/// So a poor guess costs time, but cannot make the result wrong.
Leapt leap(Exploration& exploration, const Pass& pass, Path from, const Cycle& cycle);

}  // namespace kletka::proof
