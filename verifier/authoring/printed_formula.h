#pragma once

#include <memory>

#include "verifier/task/task.h"

namespace kletka::authoring {

/// The task's family, linear or a chain, with a `goal.output` that gives what its solution prints on some dozens of
/// fields. Null if no linear formula does. Throws InputError if the solution fails on one of them.
std::shared_ptr<const task::Family> withPrintedFormula(const Task& task);

}  // namespace kletka::authoring
