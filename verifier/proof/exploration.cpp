#include "verifier/proof/exploration.h"

#include <utility>

namespace kletka::proof {

void Exploration::record(Pieces Journal::*page, Piece entry) {
  solver.budget().store(1 + entry.constraints().size());
  (journal().*page).push_back(std::move(entry));
}

void Exploration::fail(Paths paths, int endlessLine) {
  for (Path& path : paths) {
    solver.budget().store(1 + path.where.constraints().size());
    journal().faults.push_back({std::move(path.where), endlessLine});
  }
}

void Exploration::giveUp(const Path& path, const Diagnostic& reason) {
  if (!isRehearsal() && !exact.isEmpty(path.where)) throw Abandoned{reason};
}

}  // namespace kletka::proof
