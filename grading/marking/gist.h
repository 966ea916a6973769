#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "interpreter/compile.h"

namespace kletka::grading {

/// What is left of a program once all that a copier can change for free is taken out: names, layout, the wording of
/// conditions, helper algorithms, and commands with no effect. Each list is of hashes, sorted and without repeats.
struct Gist {
  using Hashes = std::vector<std::uint64_t>;

  std::uint64_t meaning = 0;  ///< Of all that is left.
  std::size_t statements = 0;
  std::size_t names = 0;  ///< The variables and algorithms that are left.
  Hashes turns;           ///< Each statement with the one before it and the one around it.
  Hashes quirks;          ///< Code that does nothing: an unused variable, a step there and back.
  Hashes wording;         ///< The pupil's own words: comments, printed texts, long names and mended slips.
  /// What the teacher wrote for the task, if anything: its solution or its template.
  std::shared_ptr<const Gist> given;
  bool isRight = false;  ///< As it was handed in. Of what the teacher wrote: it is a solution, not a template.
};

/// Of the pupil's part of the program; one that does not compile is compared by its words. Unless `outputMatters`,
/// `вывод` counts as decoration in a program that drives an executor.
Gist gistOf(const Compilation& compilation, bool outputMatters);

/// The gist of a teacher's text, made when the first answer needs it. May be used from many threads at once.
class GivenGist {
 public:
  template <typename Make>
  std::shared_ptr<const Gist> get(Make make) const {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (!gist_) gist_ = std::make_shared<const Gist>(make());
    return gist_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Gist> gist_;
};

}  // namespace kletka::grading
