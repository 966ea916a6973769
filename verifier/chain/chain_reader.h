#pragma once

#include "verifier/task/document.h"
#include "verifier/task/task.h"

namespace kletka::chain {

/// Gives `task` the family that the keys `chain`, `piece` and `example` describe. Throws InputError with the line.
void readChain(const task::Entry& root, Task& task);

}  // namespace kletka::chain
