#include "verifier/verdict/explain.h"

#include <optional>
#include <string>
#include <vector>

#include "verifier/task/instance.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/side_words.h"
#include "verifier/verdict/trial.h"

namespace kletka::verify {
namespace {

/// A watched run is several times slower, so a longer one keeps its plain explanation.
constexpr std::int64_t kMaxWatchedSteps = 5'000'000;

/// The side that a sensor looks at, if its answer means that there is no wall.
std::optional<Side> sideFoundOpen(BuiltinId sensor, bool answer) {
  struct Sensors {
    Side side;
    BuiltinId wall;
    BuiltinId free;
  };
  constexpr Sensors kSensors[] = {{Side::Up, BuiltinId::WallUp, BuiltinId::FreeUp},
                                  {Side::Down, BuiltinId::WallDown, BuiltinId::FreeDown},
                                  {Side::Left, BuiltinId::WallLeft, BuiltinId::FreeLeft},
                                  {Side::Right, BuiltinId::WallRight, BuiltinId::FreeRight}};
  for (const Sensors& each : kSensors) {
    if (sensor == (answer ? each.free : each.wall)) return each.side;
  }
  return std::nullopt;
}

/// Follows the first extra and the first missed cell.
class PaintWatcher : public Observer {
 public:
  PaintWatcher(const Failure& failure, Cell start)
      : extra_(firstCells(failure.extra, 1)), missed_(firstCells(failure.missing, 1)) {
    arriveAt(start);
  }

  void onStatement(const Place& place) override { current_ = place; }
  void onMove(Cell from, Side side) override { arriveAt(neighbour(from, side)); }
  void onPaint(Cell cell, bool fresh) override {
    if (fresh && !extra_.empty() && cell == extra_.front()) culprit_ = current_;
  }

  void amend(Diagnostic& explanation, Cell end) const {
    if (culprit_) {
      explanation.span = culprit_->span;
      explanation.file = std::string(culprit_->file);
    } else if (explanation.message.is(msg::kVerifyMissing)) {
      const Wording& visited = end == missed_.front() ? msg::kVerifyAdviceLastCell : msg::kVerifyAdvicePassedBy;
      explanation.message = explanation.message.withHint(visitedMissed_ ? visited : msg::kVerifyAdviceNeverThere);
    }
  }

 private:
  void arriveAt(Cell cell) { visitedMissed_ = visitedMissed_ || (!missed_.empty() && cell == missed_.front()); }

  std::vector<Cell> extra_;
  std::vector<Cell> missed_;
  Place current_;
  std::optional<Place> culprit_;
  bool visitedMissed_ = false;
};

/// Notes what the last whole pass of one loop did.
class LoopWatcher : public Observer {
 public:
  explicit LoopWatcher(LoopPlace loop) : loop_(loop) {}

  void onStatement(const Place& place) override {
    const auto isAt = [&](Span span) { return place.span.line == span.line && place.span.column == span.column; };
    inCondition_ = place.file.empty() && (isAt(loop_.head) || isAt(loop_.end));
    if (!inCondition_) return;
    // A loop with a head comes back to it in each pass; a bare one comes only to its `кц`.
    const bool beginsPass = isAt(loop_.head) || lastCameToEnd_;
    lastCameToEnd_ = isAt(loop_.end);
    if (!beginsPass) return;
    last_ = current_;
    current_ = {};
  }
  void onMove(Cell /*from*/, Side side) override {
    current_.moved = true;
    current_.shift = current_.shift + shiftOf(side);
  }
  void onSensor(BuiltinId sensor, bool answer) override {
    if (!inCondition_) return;
    current_.open = sideFoundOpen(sensor, answer);
    current_.sensed = true;
  }

  /// `drifts` is whether the Robot is known to walk away for ever.
  void amend(Diagnostic& explanation, bool drifts) const {
    if (!last_) return;
    const Fact line{"line", loop_.head.line};
    if (drifts && last_->open && last_->shift != Cell{}) {
      explanation.message = Message(msg::kVerifyWaitsForWall,
                                    {line, {"where", whereWord(*last_->open)}, {"way", directionWords(last_->shift)}});
    } else if (!drifts && !last_->moved && last_->sensed) {
      explanation.message = Message(msg::kVerifyStandsStill, {line});
    } else if (!drifts && last_->moved) {
      explanation.message = Message(msg::kVerifyWalksInCircles, {line});
    }
  }

 private:
  struct Pass {
    bool moved = false;
    Cell shift{};
    bool sensed = false;         ///< The loop's condition asked the Robot something.
    std::optional<Side> open{};  ///< Where it last looked for a wall in vain.
  };

  LoopPlace loop_;
  bool inCondition_ = false;
  bool lastCameToEnd_ = false;
  Pass current_;
  std::optional<Pass> last_;
};

/// Farther from everything drawn than a program would go on purpose.
bool isAstray(const task::Instance& instance, Cell robot) {
  return !instance.field.extent().grown(1000).contains(robot);
}

}  // namespace

void explain(Failure& failure, const Task& task, const Compilation& compilation, const Traits& traits) {
  Diagnostic& explanation = failure.explanation;
  const int line = explanation.file.empty() ? explanation.span.line : 0;
  if (failure.kind == FailureKind::RuntimeError && traits.inputLines.contains(line)) {
    explanation.message = Message(msg::kVerifyNoInput, {{"line", line}});
  }
  if (failure.kind == FailureKind::WrongPaint && !traits.paints) {
    explanation.message = Message(msg::kVerifyNothingPainted, {{"missing", failure.missingCount}});
    return;
  }
  const auto loop = traits.loops.find(line);
  const bool watchesLoop = failure.kind == FailureKind::Endless && loop != traits.loops.end();
  if (failure.steps > kMaxWatchedSteps || (!watchesLoop && failure.kind != FailureKind::WrongPaint)) return;

  const task::Instance instance = task.family->instantiate(failure.field);
  Field field = instance.field;
  if (watchesLoop) {
    LoopWatcher watcher(loop->second);
    repeatTrial(*compilation.bytecode, field, failure, watcher);
    const bool provedByProver = !failure.error;
    watcher.amend(explanation,
                  explanation.message.is(msg::kVerifyDrifts) || (provedByProver && isAstray(instance, failure.robot)));
  } else {
    PaintWatcher watcher(failure, field.robot());
    repeatTrial(*compilation.bytecode, field, failure, watcher);
    watcher.amend(explanation, failure.robot);
  }
}

}  // namespace kletka::verify
