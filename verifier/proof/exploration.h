#pragma once

#include <cstdint>
#include <vector>

#include "verifier/proof/path.h"
#include "verifier/proof/sets/exact.h"
#include "verifier/proof/task_sets.h"

namespace kletka::proof {

/// Fields on which the run crashes, meets a run-time error or never ends.
struct Fault {
  Piece where;
  int endlessLine = 0;
};

/// What the runs leave behind them.
struct Journal {
  Pieces painted;    ///< Cells.
  Pieces seenClean;  ///< Cells that a sensor called clean. Kept in rehearsals only.
  Pieces overflows;  ///< Where a цел leaves its range. The path goes on with the true value.
  std::vector<Fault> faults;
  Paths stopped;  ///< At `стоп`.
};

/// What all parts of one proof share.
struct Exploration {
  Exploration(const task::LinearFamily& family, std::int64_t budget)
      : solver(budget), exact(solver), sets(solver, family) {}

  Journal& journal() { return journals.back(); }

  /// A rehearsal tries out passes of a loop that may never happen, and writes a journal of its own (see loop.cpp).
  bool isRehearsal() const { return journals.size() > 1; }

  /// Adds `entry` to one page of the journal.
  void record(Pieces Journal::*page, Piece entry);

  /// The runs of `paths` end badly.
  void fail(Paths paths, int endlessLine = 0);

  /// The runs of `path` cannot be followed further. Outside a rehearsal that ends the attempt, unless there are none.
  void giveUp(const Path& path, const Diagnostic& reason);

  Solver solver;
  Exact exact;
  const TaskSets sets;
  std::vector<Journal> journals{1};
};

}  // namespace kletka::proof
