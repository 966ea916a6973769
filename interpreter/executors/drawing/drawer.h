#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/executor.h"

namespace kletka::drawing {

/// The state of Черепаха or Чертежник.
struct Drawer final : ExecutorState {
  std::unique_ptr<ExecutorState> copy() const override { return std::make_unique<Drawer>(*this); }
  bool equals(const ExecutorState& earlier) const override;
  std::size_t bytes() const override { return drawing.bytes(); }
  picture::DisplayList draw() const override;
  void report(FactWriter& facts) const override;
  std::optional<Message> summary() const override;
  std::unique_ptr<StateWatch> watch() const override;

  Drawing drawing;
  /// In degrees clockwise from straight up, from 0 up to 360. Only Черепаха has one.
  std::optional<double> heading;
};

/// The step of length 1 along a heading. It is exact at multiples of 90°, and mirrored headings give mirrored steps
/// to the last bit, so that figures close.
Point stepAlong(double heading);

// The built-ins that both executors have.
void lowerPen(const library::Call& call);
void liftPen(const library::Call& call);
void chooseInk(const library::Call& call);
void giveColour(const library::Call& call, Colour colour);

template <Colour Value>
void colourConstant(const library::Call& call) {
  giveColour(call, Value);
}

}  // namespace kletka::drawing
