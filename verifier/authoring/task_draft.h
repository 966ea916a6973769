#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/authoring/fixed_task.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/task/task.h"

// A task as a teacher's choices, for a front end that shows no task file.
namespace kletka::authoring {

struct TaskDraft {
  enum class Kind : std::uint8_t {
    Family,  ///< The family that the drawings stand for.
    Fixed,   ///< Just the drawings, with their marks and Б.
    Solved,  ///< Just the drawings; answers must `match` the solution.
    Tests,
    Same,  ///< The fields and goals of `original`.
  };

  Kind kind = Kind::Family;
  std::string title{};
  std::string text{};  ///< Empty: a statement is made up, or the original's is kept.
  std::string solution{};
  std::vector<NamedDrawing> drawings{};  ///< Those without a name go by number.
  bool endless = false;
  Match match{};
  std::vector<TaskTest> tests{};  ///< One without an output takes it from the solution.
  Rules rules{};
  std::optional<Task> original{};
  std::string topic{};
  DrawnGoal goal{};  ///< Of a family.
};

/// The task with its file and its audit. Throws InputError, with no line, if the draft makes no task.
CheckedTask taskFromDraft(const TaskDraft& draft, Language language);

/// A draft that makes the same task: of its drawings or tests where they say it all, and otherwise of kind `Same`,
/// with the example as its one drawing.
TaskDraft draftOfTask(const Task& task);

/// The text of a task file, with `field` as its example. Its comments stay, unless the example takes several lines.
/// A task that lists its fields has no example, and is returned as it is.
std::string withExample(const std::string& source, const FieldId& field, Language language);

}  // namespace kletka::authoring
