#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/library/builtins.h"
#include "verifier/task/family.h"

namespace kletka {

namespace exercise {
class Exercise;
}

/// What a program without the Robot is given, and what it must print.
struct TaskTest {
  std::string input;
  std::string output;
};

/// A part of the language that a task may ask for or rule out.
enum class Construct : std::uint8_t {
  Loop,
  While,
  Times,
  For,
  NestedLoop,
  If,
  Switch,
  CompoundCondition,
  Helper,
  Parameters,
  Function,
  Recursion,
  Variable,
  Table,
};

/// How an answer must be written. One that is right but breaks a rule earns 1 point.
struct Rules {
  std::vector<Construct> use{};
  std::vector<Construct> avoid{};
  std::optional<int> maxCommands{};

  bool empty() const { return use.empty() && avoid.empty() && !maxCommands; }
};

/// What an answer must do as the task's solution does. With none set, the goals are written out.
struct Match {
  bool paint = false;
  bool robot = false;
  bool output = false;

  /// False unless `name` is that of a member.
  bool add(std::string_view name) {
    paint = paint || name == "paint";
    robot = robot || name == "robot";
    output = output || name == "output";
    return name == "paint" || name == "robot" || name == "output";
  }

  bool any() const { return paint || robot || output; }
};

/// A family of fields, and what the Robot must do on every one of them.
struct Task {
  std::string name;  ///< The library name, or the file's name without folder and extension.
  std::string title;
  std::string text;
  std::string solution;         ///< Empty if there is none.
  bool partial = true;          ///< False: a wrong answer never earns 1 point.
  std::vector<Executor> allow;  ///< Besides Робот, Строки and Файлы.
  std::shared_ptr<const task::Family> family;
  /// If there are any, they take the place of fields: the family only numbers them, from 1.
  std::vector<TaskTest> tests{};
  std::string topic{};  ///< Its place in a course. May be empty.
  Rules rules{};
  Match match{};
  /// For an executor other than the Robot. It holds the start and the goal, and the family is then one idle field.
  std::shared_ptr<const exercise::Exercise> exercise{};
};

/// The exam gives 1 point for at most this many extra cells and as many missed ones.
inline constexpr int kForgivenCells = 10;

}  // namespace kletka
