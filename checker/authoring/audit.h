#pragma once

#include <string_view>
#include <vector>

#include "checker/task/task.h"
#include "world/text/diagnostic.h"

namespace kletka::authoring {

enum class Soundness { Sound, Unchecked, Faulty };

struct Finding {
  std::string_view check;  ///< "family", "goal", "reach", "solution" or "empty"
  Soundness soundness;
  Diagnostic what;  ///< With the task file's line, where one is to blame.
};

/// Whether a task that the reader accepted is also fair: one finding for each check.
std::vector<Finding> auditTask(const Task& task);

bool hasFault(const std::vector<Finding>& findings);

}  // namespace kletka::authoring
