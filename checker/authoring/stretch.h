#pragma once

#include <vector>

#include "checker/authoring/sketch.h"
#include "checker/task/task.h"
#include "world/text/message.h"

namespace kletka::authoring {

/// A drawing as a family of fields: the unknowns, example, field and goal of a task.
struct Stretched {
  Task task;
  std::vector<Message> notes;  ///< What each unknown is in the drawing.
  bool hasRuns = false;
  bool hasStairs = false;
  bool robotRoams = false;
};

/// Whether a stair may have fewer steps than were drawn.
enum class LeastSteps { One, AsDrawn };

/// Makes every run and stair of the sketch an unknown (docs/tasks.md).
Stretched stretch(const Sketch& sketch, LeastSteps leastSteps);

}  // namespace kletka::authoring
