#pragma once

#include <functional>
#include <vector>

#include "grading/marking/grader.h"

namespace kletka::cli {

/// Marks on `jobs` threads. `deliver` gets each submission's rows in the grader's order, and
/// is never called twice at once. Only a bounded number of rows wait for their turn.
///
/// Rethrows what `deliver` throws. A submission may take seconds and cannot be stopped halfway, so a caught interrupt
/// ends the process, after `onInterrupt`, which never runs together with `deliver`.
void markInOrder(const grading::Grader& grader, int jobs, const std::function<void(std::vector<grading::Row>)>& deliver,
                 const std::function<void()>& onInterrupt);

}  // namespace kletka::cli
