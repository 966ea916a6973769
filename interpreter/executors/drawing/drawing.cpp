#include "interpreter/executors/drawing/drawing.h"

#include <cmath>
#include <utility>

#include "interpreter/executors/drawing/messages.h"
#include "interpreter/library/meter.h"

namespace kletka::drawing {
namespace {

/// Also turns −0 into 0.
Point withinReach(Point point) {
  constexpr auto kReach = static_cast<double>(kMaxCoordinate);
  if (std::abs(point.x) <= kReach && std::abs(point.y) <= kReach) return {point.x + 0.0, point.y + 0.0};
  throw library::LimitReached({msg::kDrawingTooFar, {{"limit", kMaxCoordinate}}});
}

}  // namespace

void Drawing::moveTo(Point target) {
  target = withinReach(target);
  if (isPenDown_ && ink_ != Colour::Transparent && target != pen_) {
    requireRoom();
    const std::uint32_t figure = strokes_.empty() ? 0 : strokes_.back().figure + (isInFigure_ ? 0 : 1);
    strokes_.push_back({pen_, target, figure, ink_});
    isInFigure_ = true;
  }
  pen_ = target;
}

void Drawing::write(double width, std::string text) {
  const Point end = withinReach({pen_.x + width, pen_.y});
  if (ink_ != Colour::Transparent && !text.empty()) {
    requireRoom();
    captionBytes_ += sizeof(Caption) + text.size();
    captions_.push_back({pen_, width, std::move(text), ink_});
  }
  pen_ = end;
}

void Drawing::requireRoom() const {
  if (strokes_.size() + captions_.size() < kMaxStrokes) return;
  throw library::LimitReached({msg::kDrawingTooManyStrokes, {{"limit", kMaxStrokes}}});
}

}  // namespace kletka::drawing
