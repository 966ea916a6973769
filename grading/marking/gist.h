#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "interpreter/compile.h"

namespace kletka::grading {

/// What is left of a program once all that a copier can change for free is taken out: names, layout, the wording of
/// conditions, helper algorithms, and commands with no effect. Each list is of hashes, sorted and without repeats.
struct Gist {
  using Hashes = std::vector<std::uint64_t>;

  std::uint64_t meaning = 0;  ///< Of all that is left.
  std::size_t statements = 0;
  Hashes turns;    ///< Each statement with the one before it and the one around it.
  Hashes quirks;   ///< Code that does nothing: an unused variable, a step there and back.
  Hashes wording;  ///< The pupil's own words: comments, printed texts, long names and mended slips.
  /// What the teacher wrote for the task, if anything: its solution or its template.
  std::shared_ptr<const Gist> given;
  bool isSolution = false;
};

/// Of the pupil's part of the program; one that does not compile is compared by its words. Unless `outputMatters`,
/// `вывод` counts as decoration in a program that drives an executor.
Gist gistOf(const Compilation& compilation, bool outputMatters);

}  // namespace kletka::grading
