#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/task/instance.h"
#include "verifier/task/task.h"

namespace kletka::authoring {

enum class Soundness { Sound, Unchecked, Faulty };

struct Finding {
  std::string_view check;  ///< "family", "goal", "reach", "answers", "solution" or "empty"
  Soundness soundness;
  Diagnostic what;  ///< With the task file's line, where one is to blame.
};

/// Whether a task that the reader accepted is also fair: one finding for each check.
std::vector<Finding> auditTask(const Task& task);

/// A cell of the goal that walls keep the Robot from. It takes time in proportion to the field's area.
std::optional<Cell> walledOffCell(const task::Instance& instance);

bool hasFault(const std::vector<Finding>& findings);

}  // namespace kletka::authoring
