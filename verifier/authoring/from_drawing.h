#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "base/message.h"
#include "base/wording.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/drawn_goal.h"
#include "verifier/task/task.h"
#include "world/field.h"

namespace kletka::authoring {

/// Kumir's own editor draws at most 255 cells a side.
inline constexpr Coord kMaxDrawingSide = 256;
inline constexpr std::size_t kMaxDrawings = 64;

struct DrawingOptions {
  bool endless = false;  ///< Drop the border and the margin. Implied for a field that is endless itself.
  std::string title{};
  std::string solution{};
  Language language = Language::Russian;  ///< Of the statement and the comments.
  std::vector<std::string> names{};       ///< Of the drawings, for messages. Without them they go by number.
  DrawnGoal goal{};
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

/// The task that some drawings stand for, with its audit: what a teacher is given. Marked cells are to be painted, and
/// Б is the finish. The family has every drawing, and is the widest guess that passes the audit, solution included; if
/// none does, the widest of all. Throws InputError for a drawing that is triangular or too large, or whose goal is
/// missing or walled off.
CheckedTask checkedTaskFromDrawings(std::span<const Field> drawings, const DrawingOptions& options = {});

inline CheckedTask checkedTaskFromDrawing(const Field& drawing, const DrawingOptions& options = {}) {
  return checkedTaskFromDrawings({&drawing, 1}, options);
}

/// Only the guess that stretches the drawing's runs and stairs, and no audit.
DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options = {});

}  // namespace kletka::authoring
