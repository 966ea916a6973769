#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interpreter/vm/machine.h"
#include "verifier/hint/edits.h"
#include "verifier/verdict/verify.h"
#include "world/cell_set.h"

namespace kletka::hint {

/// The unit of a search's budget: about a microsecond of a release build, but counted and never timed.
using Work = std::int64_t;

/// How far a variant is from right on a few fields. Less is better.
struct Score {
  int lag = 0;     ///< What is left undone: cells to paint, the way to the finish.
  int faults = 0;  ///< What is done wrong: a crash, extra paint.
  int lagOnFirst = 0;
  std::uint64_t behaviour = 0;  ///< Equal for variants that end alike.
  bool passes = false;          ///< It is right on every field of the sieve, so it is worth a proof.
};

/// Runs variants of one answer on a few small fields, and on those that broke earlier variants.
class Sieve {
 public:
  /// `verdict` is that of `answer`. The verifier and `spent`, to which all work is added, must outlive the sieve.
  Sieve(const Verifier& verifier, const Executable& answer, const Verdict& verdict, Work& spent);

  /// Whether the answer drives the Robot. Other runs are only passed or failed.
  bool isOfRobot() const { return isOfRobot_; }

  /// A variant that falls behind `parent` on the first field is not run on the others.
  Score score(const Executable& variant, const Score* parent = nullptr);
  /// `Score::passes` alone.
  bool passes(const Executable& variant);
  /// Adds a field on which a variant that passed was refuted.
  void remember(const FieldId& field);
  /// Empty if no run shows where to look.
  std::vector<GapUse> usesOf(const Marked& marked, std::size_t gaps);
  /// For each gap, whether the run on any field comes to it.
  std::vector<bool> gapsReachedBy(const Marked& marked, std::size_t gaps);

 private:
  struct Ground {
    task::Instance instance;
    std::vector<Cell> toPaint{};
    CellSet paintable{};
    Coord span = 1;
    std::int64_t steps = 0;
  };
  class GapWatcher;

  void add(const task::Instance& instance, std::size_t position);
  Executable toRun(const Executable& variant);
  Score run(const Executable& variant, const Ground& ground, Observer* observer = nullptr, Field* field = nullptr);
  bool passesFrom(const Executable& variant, std::size_t first);

  const Verifier& verifier_;
  Executable answer_;
  Work& spent_;
  bool isOfRobot_;
  bool asksForOutput_;
  /// The first `scored_` stay in place, so that scores compare. Of the rest, the latest to break a variant is first.
  std::vector<Ground> grounds_;
  std::vector<std::size_t> order_;
  std::size_t scored_ = 0;
};

}  // namespace kletka::hint
