#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "base/message.h"
#include "verifier/authoring/plan.h"
#include "verifier/authoring/stretchable.h"
#include "verifier/task/layout.h"

namespace kletka::authoring {

/// Measures a drawing's walls and gaps in the task made from it, and words those that do not stretch from one cell.
class FixedLengths {
 public:
  /// The length in the task of the top of a row over some columns; nothing if that is a part of a stair.
  using Measure = std::function<std::optional<task::Affine>(Coord row, Band columns)>;

  /// `least` is the task's smallest field.
  explicit FixedLengths(task::Values least) : least_(std::move(least)) {}

  /// Looks at the top walls and the spans of `plan`. `inColumns` is false if it is the drawing transposed.
  void add(const Plan& plan, const std::vector<Span>& spans, bool inColumns, const Measure& measure);

  std::vector<Message> remarks() const;

 private:
  void addRow(const Plan& plan, Coord row, bool inColumns, const Measure& measure);
  void addWall(const Plan& plan, Coord row, Band wall, bool inColumns, const Measure& measure);
  void addLength(const Wording& what, Coord row, Band columns, const std::optional<task::Affine>& length);
  void addRemark(const Message& what, Coord least, bool isConstant);

  task::Values least_;
  std::vector<Message> remarks_;
  std::vector<Band> remarkedColumns_;
  std::vector<int> wallsOfUnknown_ = std::vector<int>(least_.size());
};

}  // namespace kletka::authoring
