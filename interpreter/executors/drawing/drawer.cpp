#include "interpreter/executors/drawing/drawer.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>

#include "interpreter/executors/drawing/messages.h"
#include "interpreter/executors/drawing/sheet.h"
#include "interpreter/library/functions.h"
#include "world/picture/display_list.h"

namespace kletka::drawing {
namespace {

/// Of an angle from 0° to 90°.
double sineOf(double degrees) { return degrees == 30 ? 0.5 : std::sin(degrees * std::numbers::pi / 180); }

/// Without the noise of rounding, which would show a closed figure as ending at 8.9e-16.
double tidied(double value) { return std::round(value * 1e9) / 1e9; }
Point tidied(Point point) { return {tidied(point.x), tidied(point.y)}; }

/// A program learns nothing from the drawing, so a loop whose variables repeat is endless whatever it draws. The watch
/// only puts off saying so until the picture shows what the loop does: the figure has closed, or is long.
class DrawerWatch : public StateWatch {
 public:
  explicit DrawerWatch(const Drawer& drawer) : drawer_(drawer) {}

  void anchor() override {
    pen_ = drawer_.drawing.pen();
    heading_ = drawer_.heading;
    strokes_ = drawer_.drawing.strokes().size();
  }
  bool mayRepeat(WatchEffort& /*effort*/) override {
    const std::size_t strokes = drawer_.drawing.strokes().size();
    return strokes == strokes_ || strokes >= kStrokesWorthShowing || isBack();
  }
  void remember() override {}
  std::size_t bytesToRemember() const override { return 0; }
  bool repeats(WatchEffort& /*effort*/) override { return true; }
  std::optional<Message> adviseOnDrift() const override {
    return isBack() ? std::nullopt : std::optional<Message>(msg::kDrawingEndlessAdvice);
  }

 private:
  static constexpr std::size_t kStrokesWorthShowing = 400;

  bool isBack() const { return tidied(drawer_.drawing.pen()) == tidied(pen_) && drawer_.heading == heading_; }

  const Drawer& drawer_;
  // Of the anchor.
  Point pen_;
  std::optional<double> heading_;
  std::size_t strokes_ = 0;
};

void reportPoint(FactWriter& facts, Point point) {
  facts.key("x");
  facts.number(tidied(point.x));
  facts.key("y");
  facts.number(tidied(point.y));
}

void reportLines(FactWriter& facts, const Drawing& drawing) {
  facts.key("lines");
  facts.beginList();
  Point pen;
  Point to;
  for (const Stroke& stroke : drawing.strokes()) {
    const Point from = stroke.from == pen ? to : tidied(stroke.from);
    pen = stroke.to;
    to = tidied(pen);
    if (from == to) continue;
    facts.beginList();
    for (const double coordinate : {from.x, from.y, to.x, to.y}) facts.number(coordinate);
    facts.text(factsOf(stroke.colour).rgb);
    facts.end();
  }
  facts.end();
}

void reportCaptions(FactWriter& facts, const Drawing& drawing) {
  facts.key("captions");
  facts.beginList();
  for (const Caption& caption : drawing.captions()) {
    facts.beginRecord();
    reportPoint(facts, caption.at);
    facts.key("width");
    facts.number(caption.width);
    facts.key("text");
    facts.text(caption.text);
    facts.key("colour");
    facts.text(factsOf(caption.colour).rgb);
    facts.end();
  }
  facts.end();
}

}  // namespace

bool Drawer::equals(const ExecutorState& earlier) const {
  const auto& before = static_cast<const Drawer&>(earlier);
  // A run only adds to a drawing, so the same size means the same strokes.
  return bytes() == before.bytes() && heading == before.heading && drawing.pen() == before.drawing.pen() &&
         drawing.isPenDown() == before.drawing.isPenDown() && drawing.ink() == before.drawing.ink();
}

picture::DisplayList Drawer::draw() const {
  Sheet sheet(extentOf(drawing));
  sheet.addDrawing(drawing);
  sheet.addPen(drawing, heading);
  return std::move(sheet).finish();
}

void Drawer::report(FactWriter& facts) const {
  facts.key("pen");
  facts.beginRecord();
  reportPoint(facts, drawing.pen());
  facts.key("position");
  facts.text(drawing.isPenDown() ? "down" : "up");
  if (heading) {
    facts.key("heading");
    facts.number(tidied(*heading));
  }
  facts.end();
  reportLines(facts, drawing);
  reportCaptions(facts, drawing);
}

std::optional<Message> Drawer::summary() const {
  const bool isBlank = drawing.bytes() == 0 && !drawing.isPenDown() && drawing.pen() != Point{};
  const Wording& usual = heading ? msg::kDrawingTurtleSummary : msg::kDrawingPenSummary;
  const Wording& blank = heading ? msg::kDrawingTailWasUp : msg::kDrawingPenWasUp;
  return Message(isBlank ? blank : usual, {{"strokes", drawing.strokes().size()},
                                           {"x", shortNumber(drawing.pen().x)},
                                           {"y", shortNumber(drawing.pen().y)}});
}

std::unique_ptr<StateWatch> Drawer::watch() const { return std::make_unique<DrawerWatch>(*this); }

Point stepAlong(double heading) {
  const double within = std::fmod(heading, 90);
  Point step{sineOf(within), sineOf(90 - within)};
  for (auto quarters = static_cast<int>(std::lround((heading - within) / 90)); quarters > 0; --quarters) {
    step = {step.y, -step.x};
  }
  return step;
}

void lowerPen(const library::Call& call) { call.state<Drawer>().drawing.lowerPen(); }
void liftPen(const library::Call& call) { call.state<Drawer>().drawing.liftPen(); }
void chooseInk(const library::Call& call) {
  call.state<Drawer>().drawing.chooseInk(static_cast<Colour>(call.integer(0)));
}
void giveColour(const library::Call& call, Colour colour) { call.give(static_cast<std::int32_t>(colour)); }

}  // namespace kletka::drawing

namespace kletka {

const drawing::Drawing* drawingIn(const ExecutorStates& states) {
  for (const Executor executor : {Executor::Turtle, Executor::Draughtsman}) {
    if (const ExecutorState* state = states.find(executor)) return &static_cast<const drawing::Drawer*>(state)->drawing;
  }
  return nullptr;
}

}  // namespace kletka
