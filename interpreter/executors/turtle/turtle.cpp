// Черепаха: a pen that goes forward and turns.

#include <cmath>
#include <memory>

#include "interpreter/executors/drawing/drawer.h"
#include "interpreter/library/functions.h"

namespace kletka {
namespace drawing {
namespace {

void crawl(Drawer& turtle, double distance) {
  const Point from = turtle.drawing.pen();
  const Point step = stepAlong(turtle.heading.value_or(0));
  turtle.drawing.moveTo({from.x + step.x * distance, from.y + step.y * distance});
}

void turnClockwise(Drawer& turtle, double degrees) {
  turtle.heading = std::fmod(turtle.heading.value_or(0) + std::fmod(degrees, 360) + 360, 360);
}

void crawlForward(const library::Call& call) { crawl(call.state<Drawer>(), call.real(0)); }
void crawlBack(const library::Call& call) { crawl(call.state<Drawer>(), -call.real(0)); }
void turnRight(const library::Call& call) { turnClockwise(call.state<Drawer>(), call.real(0)); }
void turnLeft(const library::Call& call) { turnClockwise(call.state<Drawer>(), -call.real(0)); }

std::unique_ptr<ExecutorState> startTurtle() {
  auto turtle = std::make_unique<Drawer>();
  turtle->heading = 0;
  return turtle;
}

constexpr Builtin kTurtleBuiltins[] = {
    {lowerPen, Effect::ChangesState, Type::Void, "опустить хвост"},
    {liftPen, Effect::ChangesState, Type::Void, "поднять хвост"},
    {crawlForward, Effect::ChangesState, Type::Void, "вперед", {{{Type::Real, "расстояние"}}}},
    {crawlBack, Effect::ChangesState, Type::Void, "назад", {{{Type::Real, "расстояние"}}}},
    {turnLeft, Effect::ChangesState, Type::Void, "влево", {{{Type::Real, "угол"}}}},
    {turnRight, Effect::ChangesState, Type::Void, "вправо", {{{Type::Real, "угол"}}}},
#include "interpreter/executors/drawing/colours.def"
};

}  // namespace
}  // namespace drawing

constexpr ExecutorDescriptor kTurtleExecutor{
    .name = "Черепаха", .builtins = drawing::kTurtleBuiltins, .start = drawing::startTurtle};

}  // namespace kletka
