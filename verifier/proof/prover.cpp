#include "verifier/proof/prover.h"

#include "verifier/proof/examiner.h"
#include "verifier/proof/executor.h"

namespace kletka::proof {
namespace {

Paths followAllRuns(const checked::Program& program, Exploration& exploration) {
  SymbolicExecutor executor(program, exploration);
  try {
    return executor.run();
  } catch (const Abandoned& abandoned) {
    if (abandoned.reason.span.line != 0) throw;
    throw Abandoned{executor.here(abandoned.reason.message)};
  }
}

}  // namespace

Result prove(const checked::Program& program, const task::LinearFamily& family, bool partialCredit,
             std::int64_t budget) {
  try {
    Exploration exploration(family, budget);
    const Paths finished = followAllRuns(program, exploration);
    return examine(exploration, finished, partialCredit);
  } catch (const Abandoned& abandoned) {
    return NoProof{abandoned.reason};
  }
}

}  // namespace kletka::proof
