#pragma once

#include <string>

#include "checker/task/task.h"
#include "world/field.h"
#include "world/text/wording.h"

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
  std::string file;  ///< The text of its task file.
};

/// The task that one field stands for: its marked cells are to be painted, and Б is the finish. Throws InputError if
/// there is neither, or if the field is triangular, too large or too irregular for a task file.
DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options = {});

}  // namespace kletka::authoring
