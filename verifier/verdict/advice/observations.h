#pragma once

#include "interpreter/compile.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/verdict.h"

namespace kletka::verify {

/// Whether anything that the main algorithm can reach looks at the field.
bool usesSensors(const checked::Program& program);

/// Watches a failing run once more, and makes what it saw the hint of `failure.explanation`: a loop that never ran,
/// the first moment at which the run went wrong. Extra paint is blamed on the line that painted first. `fieldsDiffer`
/// is whether the task has other fields, so that the Robot has to look around.
void addObservations(Failure& failure, const task::Instance& instance, const Executable& executable, bool fieldsDiffer);

}  // namespace kletka::verify
