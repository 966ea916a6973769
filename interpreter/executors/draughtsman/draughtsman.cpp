// Чертежник: a pen that is moved by coordinates.

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/utf.h"
#include "interpreter/executors/drawing/drawer.h"
#include "interpreter/executors/drawing/messages.h"
#include "interpreter/library/functions.h"

namespace kletka {
namespace drawing {
namespace {

void moveToPoint(const library::Call& call) { call.state<Drawer>().drawing.moveTo({call.real(0), call.real(1)}); }

void moveByVector(const library::Call& call) {
  Drawing& drawing = call.state<Drawer>().drawing;
  drawing.moveTo({drawing.pen().x + call.real(0), drawing.pen().y + call.real(1)});
}

void writeCaption(const library::Call& call) {
  if (call.real(0) <= 0) throw library::RunError(msg::kDrawingCaptionWidth);
  call.meter().require(call.string(1).size() * sizeof(char32_t));
  call.meter().spendOnEach(call.string(1).size());
  call.state<Drawer>().drawing.write(call.real(0), toUtf8(call.string(1)));
}

double distanceToStroke(Point point, const Stroke& stroke) {
  const Point along{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
  const Point offset{point.x - stroke.from.x, point.y - stroke.from.y};
  const double squared = along.x * along.x + along.y * along.y;
  const double part = squared > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0) : 0;
  return std::hypot(offset.x - along.x * part, offset.y - along.y * part);
}

void hasStrokeNear(const library::Call& call) {
  const auto strokes = call.state<Drawer>().drawing.strokes();
  call.meter().spendOnEach(strokes.size());
  const Point centre{call.real(0), call.real(1)};
  const double radius = call.real(2);
  call.give(std::any_of(strokes.begin(), strokes.end(),
                        [&](const Stroke& stroke) { return distanceToStroke(centre, stroke) <= radius; }));
}

std::unique_ptr<ExecutorState> startDraughtsman() { return std::make_unique<Drawer>(); }

constexpr Builtin kDraughtsmanBuiltins[] = {
    {lowerPen, Effect::ChangesState, Type::Void, "опустить перо"},
    {liftPen, Effect::ChangesState, Type::Void, "поднять перо"},
    {moveToPoint, Effect::ChangesState, Type::Void, "сместиться в точку", {{{Type::Real, "x"}, {Type::Real, "y"}}}},
    {moveByVector,
     Effect::ChangesState,
     Type::Void,
     "сместиться на вектор",
     {{{Type::Real, "dx"}, {Type::Real, "dy"}}}},
    {writeCaption, Effect::ChangesState, Type::Void, "написать", {{{Type::Real, "ширина"}, {Type::String, "текст"}}}},
    // `Outside`, since the search for endless loops takes it that a program cannot see its drawing.
    {hasStrokeNear,
     Effect::Outside,
     Type::Bool,
     "@есть отрезок в области",
     {{{Type::Real, "x"}, {Type::Real, "y"}, {Type::Real, "радиус"}}}},
#include "interpreter/executors/drawing/colours.def"
};

}  // namespace
}  // namespace drawing

constexpr ExecutorDescriptor kDraughtsmanExecutor{
    .name = "Чертежник", .builtins = drawing::kDraughtsmanBuiltins, .start = drawing::startDraughtsman};

}  // namespace kletka
