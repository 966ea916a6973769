#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "world/field.h"
#include "world/picture/scene.h"

namespace kletka {

/// Names one field of a task. Only the family that gave it out knows what its code means: the values of unknowns, the
/// pieces of a chain, a place in a list. Everyone else keeps it, compares it and hands it back.
class FieldId {
 public:
  FieldId() = default;
  explicit FieldId(std::vector<std::int64_t> code) : code_(std::move(code)) {}

  const std::vector<std::int64_t>& code() const { return code_; }

  bool operator==(const FieldId&) const = default;
  /// For keys of a map. Which field is smaller, only the family can say.
  bool operator<(const FieldId& other) const { return code_ < other.code_; }

 private:
  std::vector<std::int64_t> code_;
};

}  // namespace kletka

namespace kletka::task {

/// The largest magnitude of a length or a coordinate. No run could walk that far.
inline constexpr std::int64_t kMaxValue = 1'000'000'000'000;

/// The most rows that a field's `each` regions may draw between them. It bounds the time and memory of one field;
/// regions without `each` cost the same at any size. Each cell that is painted at the start counts as a row.
inline constexpr std::int64_t kMaxRepeatedRows = 500'000;

/// One field of a family, and the goal on it.
struct Instance {
  FieldId id;
  Field field;             ///< Painting a cell that is painted here already is no fault, and is never needed.
  std::vector<Rect> goal;  ///< The cells to paint. None of the rectangles is empty; they may overlap.
  std::optional<Cell> finish;
  std::vector<Rect> finishArea{};       ///< In place of `finish`: any of these cells will do. Rectangles as in `goal`.
  std::optional<std::string> output{};  ///< What to print: mostly one number.
  bool paintIsFree = false;             ///< Any paint will do, and `goal` is empty.
  std::string input{};
  /// The words that are answers somewhere in the task, from `addAnswerWords`. Any other printed word is a label.
  std::vector<std::string> answerWords{};
  std::shared_ptr<const picture::DisplayList> picture{};  ///< Of an exercise, whose field is idle.
};

/// The cell nearest to `from` in which the Robot may stop: `from` itself if it may stop there.
Cell nearestFinish(const Instance& instance, Cell from);

/// The least rectangle that holds the room, or else the walls, the start and the goal.
Rect extentOf(const Instance& instance);

/// The field before the run, with its goal.
Scene sceneOf(const Instance& instance);

/// The field as Kumir shows a task: a mark in each cell to paint, and Б wherever the Robot may finish. Throws
/// InputError if the goal has over a million cells.
Field labelledField(const Instance& instance);

}  // namespace kletka::task
