#include "checker/proof/exploration.h"

#include <utility>

namespace kletka::proof {

void Exploration::fail(Paths paths, int endlessLine) {
  for (Path& path : paths) journal().faults.push_back({std::move(path.where), endlessLine});
}

void Exploration::giveUp(const Path& path, const Diagnostic& reason) {
  if (!isRehearsal() && !exact.isEmpty(path.where)) throw Abandoned{reason};
}

}  // namespace kletka::proof
