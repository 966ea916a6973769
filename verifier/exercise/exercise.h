#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/message.h"
#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/executor.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"
#include "verifier/task/document.h"
#include "verifier/task/task.h"

// An exercise is a task for an executor other than the Robot: one start, and a goal for the state that a run leaves.
namespace kletka::exercise {

/// x1, y1, x2, y2, with y upwards.
using Segment = std::array<double, 4>;

/// How the end of a run falls short of the goal.
struct Miss {
  Message what;
  /// The run cannot be judged at all, and `what` says why.
  bool isUndecided = false;
  std::vector<Segment> missing{};
  std::vector<Segment> extra{};
  std::optional<std::size_t> strokeToBlame{};  ///< Its place in the drawing.
};

/// What is wanted, for a front end that draws it in its own way.
using Goal = std::variant<drawing::Drawing, vessels::Marks, grasshopper::Targets>;

struct Optimum {
  bool isSolvable = true;
  std::optional<std::int64_t> commands{};  ///< The least number, if it is known.
};

/// It never changes, so threads share it. States given to it began as `start()`.
class Exercise {
 public:
  virtual ~Exercise() = default;

  virtual Executor executor() const = 0;
  virtual Goal goal() const = 0;
  /// An answer is compiled with their `renamings`.
  virtual ExecutorStates start() const { return {}; }
  /// `start()` as the text of an environment file. Empty if the executor has no such files.
  virtual std::string environment() const { return {}; }
  /// The start and the goal in words.
  virtual Message statement() const = 0;
  /// The start with the goal.
  virtual picture::DisplayList drawGoal() const = 0;
  /// The end of a run beside the goal.
  virtual picture::DisplayList drawEnd(const ExecutorStates& end) const = 0;
  /// Nothing if the goal is reached.
  virtual std::optional<Miss> judge(const ExecutorStates& end) const = 0;

  /// Nothing for an executor whose commands are not counted.
  virtual std::optional<std::int64_t> commandsIn(const ExecutorStates& /*end*/) const { return std::nullopt; }
  /// Searches, which may take some milliseconds.
  virtual Optimum optimum() const { return {}; }
  /// Whether more commands than the least cost a point.
  virtual bool asksForShortest() const { return false; }

  /// The tables that end its task file. They give the whole goal, so the file needs no solution.
  virtual std::string writeTables() const = 0;
};

/// `exercise.environment()`. Throws InputError if there is none.
std::string environmentOf(const Exercise& exercise);

/// Reads a task that has the key `executor`, and whose statement is read. Throws InputError.
void readExercise(const task::Entry& root, Task& task);

// For each executor, from the root of a task file.
std::shared_ptr<const Exercise> readVesselsExercise(const task::Entry& root);
std::shared_ptr<const Exercise> readGrasshopperExercise(const task::Entry& root);
std::shared_ptr<const Exercise> readDrawingExercise(const task::Entry& root, Executor executor);

/// Refuses a number outside `low..high`.
std::int64_t readNumber(const task::Entry& entry, std::int64_t low, std::int64_t high);
/// The table `goal`. Refuses a task without one.
const task::Entry& goalOf(const task::Entry& root);
/// "Do this. Do that."
Message joined(const std::vector<Message>& sentences);

}  // namespace kletka::exercise
