#pragma once

#include <memory>
#include <string>
#include <vector>

#include "interpreter/library/builtins.h"
#include "verifier/task/family.h"

namespace kletka::task {

/// What `allow` may name. An answer may always use the first three.
inline constexpr Executor kNamedExecutors[] = {Executor::Robot, Executor::Strings, Executor::Files, Executor::Maze};

}  // namespace kletka::task

namespace kletka {

/// A family of fields, and what the Robot must do on every one of them.
struct Task {
  std::string name;  ///< The library name, or the file's name without folder and extension.
  std::string title;
  std::string text;
  std::string solution;         ///< Empty if there is none.
  bool partial = true;          ///< False: a wrong answer never earns 1 point.
  std::vector<Executor> allow;  ///< Besides Робот, Строки and Файлы.
  std::shared_ptr<const task::Family> family;
  std::vector<std::string> unknowns;  ///< Deprecated: `family->outline().varies`.
};

/// The exam gives 1 point for at most this many extra cells and as many missed ones.
inline constexpr int kForgivenCells = 10;

// Deprecated: ask `task.family`, with a FieldId.
namespace task {
using Values = std::vector<std::int64_t>;
inline Values exampleValues(const Task& task) { return task.family->example().code(); }
inline auto tryInstantiate(const Task& task, const Values& values) { return task.family->build(FieldId(values)); }
inline auto instantiate(const Task& task, const Values& values) { return task.family->instantiate(FieldId(values)); }
inline auto describeValues(const Task& task, const Values& values) { return task.family->describe(FieldId(values)); }
}  // namespace task

}  // namespace kletka
