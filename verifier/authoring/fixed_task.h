#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verifier/authoring/from_drawing.h"
#include "verifier/task/task.h"
#include "world/field.h"

// Tasks of just the fields that a teacher gives.
namespace kletka::authoring {

struct NamedDrawing {
  std::string name;  ///< What verdicts call it.
  Field field;
};

/// With `match`, answers must do that as `options.solution` does. Without it the goals are the marks and Б; if no
/// drawing has any, they are the solution's paint and printed answer, or failing both its last cell. Throws InputError
/// if that leaves no goal, or if the fields do not fit in a task file.
CheckedTask fixedTask(const std::vector<NamedDrawing>& drawings, const DrawingOptions& options,
                      std::optional<Match> match = std::nullopt);

/// A task that gives the same verdicts and has no solution, for `writeTask`. Throws InputError if the solution sets
/// the goals of more fields than a file can list.
Task withoutSolution(Task task);

}  // namespace kletka::authoring
