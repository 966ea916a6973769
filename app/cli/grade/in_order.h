#pragma once

#include <functional>
#include <vector>

#include "checker/grading/grader.h"

namespace kletka::cli {

/// Marks on `jobs` threads, the caller's among them. `deliver` gets each submission's rows in the grader's order, and
/// is never called twice at once. Only a bounded number of rows wait for their turn.
///
/// Stops early on an interrupt, and rethrows what `deliver` throws.
void markInOrder(const grading::Grader& grader, int jobs,
                 const std::function<void(std::vector<grading::Row>)>& deliver);

}  // namespace kletka::cli
