#pragma once

#include <optional>
#include <string>

#include "interpreter/compile.h"
#include "verifier/task/instance.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"
#include "world/picture/scene.h"

namespace kletka::verify {

/// The end of the failing run: the trail, the wall that was hit, the goal, extra and missed cells. A Robot that
/// walks away for ever is shown a few cells out. The field before
/// the run is `task.family->instantiate(failure.field).field`.
Scene failureScene(const Task& task, const Compilation& compilation, const Failure& failure);

/// The end of a run on a field where the program is right. A very long run is cut short.
Scene successScene(const Task& task, const Compilation& compilation, const FieldId& id);

/// A field for Kumir 2, whose fields all have a border.
struct Counterexample {
  std::string fil;  ///< Empty if the field is too large for a file.
  /// Set if there is no file, or if the program goes wrong on it in another way than on the task's field.
  std::optional<Message> caveat{};
};

/// The failing field with the cells to paint marked and Б at the finish.
Counterexample exportCounterexample(const Task& task, const Compilation& compilation, const Failure& failure);

}  // namespace kletka::verify
