#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/message.h"
#include "verifier/task/task.h"
#include "world/field.h"
#include "world/picture/scene.h"

namespace kletka::task {

/// The most rows that a field's `each` regions may draw between them. It bounds the time and memory of one field;
/// regions without `each` cost the same at any size.
inline constexpr std::int64_t kMaxRepeatedRows = 500'000;

/// One field of a family, and the goal on it.
struct Instance {
  Values values;
  Field field;
  std::vector<Rect> goal;  ///< The cells to paint. None of the rectangles is empty; they may overlap.
  std::optional<Cell> finish;
};

/// `values` must be in the family. Nothing if the field is past that limit, or reaches beyond kMaxValue.
std::optional<Instance> tryInstantiate(const Task& task, const Values& values);

/// The same, but throws InputError for values outside the family or past the limits.
Instance instantiate(const Task& task, const Values& values);

/// "on the field w = 3, h = 4", for use inside a sentence.
Message onField(const Task& task, const Values& values);

/// Why `tryInstantiate` gave nothing.
Message fieldTooLarge(const Task& task, const Values& values);

/// The least rectangle that holds the room, or else the walls, the start and the goal.
Rect extentOf(const Instance& instance);

/// The field before the run, with its goal.
Scene sceneOf(const Instance& instance);

/// The field as Kumir shows a task: a mark in each cell to paint, and Б at the finish. Throws InputError if the goal
/// has over a million cells.
Field labelledField(const Instance& instance);

}  // namespace kletka::task
