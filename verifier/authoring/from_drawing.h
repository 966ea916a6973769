#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "base/wording.h"
#include "verifier/authoring/audit.h"
#include "verifier/task/task.h"
#include "world/field.h"

namespace kletka::authoring {

/// Kumir's own editor draws at most 255 cells a side.
inline constexpr Coord kMaxDrawingSide = 256;

struct DrawingOptions {
  bool endless = false;  ///< Drop the border and the margin. Implied for a field that is endless itself.
  std::string title{};
  std::string solution{};
  Language language = Language::Russian;  ///< Of the statement and the comments.
};

struct DrawnTask {
  Task task;
  std::string file;                 ///< The text of its task file.
  std::vector<Message> warnings{};  ///< What the drawing has and the task lacks, and why it may have no solution.
  std::vector<Message> fixed{};     ///< What does not stretch from one cell, so that an answer may rely on it.
};

struct CheckedTask {
  DrawnTask drawn;
  std::vector<Finding> findings;
};

/// The task that one field stands for: its marked cells are to be painted, and Б is the finish. Throws InputError if
/// there is neither, or if the field is triangular, too large or too irregular for a task file.
DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options = {});

/// The same with its audit: what a teacher is given. Also throws InputError if the drawn goal is walled off.
CheckedTask checkedTaskFromDrawing(const Field& drawing, const DrawingOptions& options = {});

}  // namespace kletka::authoring
