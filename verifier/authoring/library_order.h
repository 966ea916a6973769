#pragma once

#include <vector>

#include "verifier/task/task.h"

namespace kletka::authoring {

/// Every built-in task, the easier ones first: by the length of the solution, then by the number of unknowns.
std::vector<Task> libraryInTeachingOrder();

}  // namespace kletka::authoring
