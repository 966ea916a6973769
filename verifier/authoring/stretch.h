#pragma once

#include <vector>

#include "base/message.h"
#include "verifier/authoring/plan.h"
#include "verifier/task/layout.h"

namespace kletka::authoring {

/// A drawing as a family of fields: the unknowns, example, field and goal of a task.
struct Stretched {
  task::Layout layout;
  std::vector<Message> notes;   ///< What each unknown is in the drawing.
  std::vector<Message> fixed;   ///< What is the same on every field, or never comes down to one cell.
  std::vector<Message> hidden;  ///< Where the goal moves with a length that the Robot cannot sense.
  bool hasRuns = false;
  bool hasCorners = false;
  bool hasStairs = false;
  bool robotRoams = false;
};

/// Whether a stair may have fewer steps than were drawn.
enum class LeastSteps { One, AsDrawn };

/// Makes every run and stair of the plan an unknown (docs/tasks.md).
Stretched stretch(const Plan& plan, LeastSteps leastSteps);

}  // namespace kletka::authoring
