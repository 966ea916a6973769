#include "verifier/proof/loop.h"

#include <cstddef>
#include <utility>

#include "verifier/proof/trails.h"

namespace kletka::proof {
namespace {

class LoopRunner {
 public:
  LoopRunner(Exploration& exploration, const Pass& pass, int line)
      : exploration_(exploration), pass_(pass), line_(line), trails_(exploration.solver) {}

  /// Returns the runs that leave; `paths` keeps those that are still going round.
  Paths run(Paths& paths) {
    for (Path& path : paths) trails_.begin(path);
    for (int round = 0; round < kMaxSinglePasses && !paths.empty(); ++round) {
      for (Path& path : std::exchange(paths, {})) append(paths, passOnce(std::move(path)));
      merge(exploration_.solver, paths);
      for (Path& path : std::exchange(paths, {})) append(paths, leapAhead(std::move(path)));
      merge(exploration_.solver, paths);
    }
    merge(exploration_.solver, left_);
    return std::move(left_);
  }

 private:
  Paths passOnce(Path path) {
    const std::size_t trail = path.trail;
    Paths one;
    one.push_back(std::move(path));
    Passed passed = pass_(std::move(one));
    append(left_, std::move(passed.left));
    for (Path& again : passed.again) {
      again.trail = trail;
      trails_.extend(again, nullptr);
    }
    return std::move(passed.again);
  }

  Paths leapAhead(Path path) {
    const Step cycle = trails_.guess(path);
    if (!cycle) return {std::move(path)};
    Leapt leapt = leap(exploration_, pass_, std::move(path), *cycle);
    exploration_.fail(std::move(leapt.endless), line_);
    for (Path& moved : leapt.moved) trails_.extend(moved, cycle);
    append(leapt.moved, std::move(leapt.unmoved));
    return std::move(leapt.moved);
  }

  Exploration& exploration_;
  const Pass& pass_;
  int line_;
  Trails trails_;
  Paths left_;
};

}  // namespace

Paths runLoop(Exploration& exploration, const Pass& pass, Paths paths, const Diagnostic& irregular) {
  Paths left = LoopRunner(exploration, pass, irregular.span.line).run(paths);
  for (const Path& path : paths) exploration.giveUp(path, irregular);
  return left;
}

}  // namespace kletka::proof
