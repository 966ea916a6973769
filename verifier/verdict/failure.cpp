#include "verifier/verdict/failure.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/executors/robot/robot.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/advice/observations.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/trial.h"

namespace kletka::verify {
namespace {

constexpr std::size_t kMaxTranscript = 600;

Failure stoppedFailure(const task::Instance& instance, const Field& end, const Outcome& outcome) {
  const Diagnostic& error = outcome.error.value();  // NOLINT(bugprone-unchecked-optional-access): set unless Ok.
  Failure failure{FailureKind::RuntimeError, instance.id, error, error, outcome.crashSide, end.robot()};
  const Fact line{"line", error.span.line};
  if (outcome.crashSide) {
    failure.kind = FailureKind::Crash;
    failure.explanation.message = Message(msg::kVerifyCrash, {line, {"where", whereWord(*outcome.crashSide)}});
  } else if (outcome.status == RunStatus::Endless) {
    failure.kind = FailureKind::Endless;
    failure.explanation.message = outcome.drift
                                      ? Message(msg::kVerifyDrifts, {line, {"way", directionWords(*outcome.drift)}})
                                      : Message(msg::kVerifyEndless, {line});
  }
  return failure;
}

Message wrongPaintMessage(std::int64_t extra, std::int64_t missing) {
  const std::vector<Fact> counts{{"extra", extra}, {"missing", missing}};
  if (extra > 0 && missing > 0) return {msg::kVerifyExtraAndMissing, counts};
  return {extra > 0 ? msg::kVerifyExtra : msg::kVerifyMissing, counts};
}

/// All the paint, unless a flood of it lies far from a small drawing: then only what is near. The whole goal is near.
std::vector<Rect> paintWorthListing(const task::Instance& instance, const CellSet& painted) {
  if (painted.size() <= kMaxTracedPaint) return painted.rects();
  const Rect near = task::extentOf(instance).grown(kForgivenCells);
  if (countCells({near}) > kMaxTracedPaint) return painted.rects();
  CellSet kept;
  for (Coord y = near.top; y <= near.bottom; ++y) {
    for (Coord x = near.left; x <= near.right; ++x) {
      if (painted.contains({x, y})) kept.insert(Cell{x, y});
    }
  }
  return kept.rects();
}

std::optional<Failure> finishedFailure(const task::Instance& instance, const Field& end, const Printout& printed) {
  std::vector<Rect> painted = instance.paintIsFree ? instance.goal : paintWorthListing(instance, end.painted());
  const std::int64_t unlisted = instance.paintIsFree ? 0 : end.painted().size() - countCells(painted);
  std::vector<Rect> missing = difference(instance.goal, painted);
  std::vector<Rect> allowed = instance.field.painted().rects();
  allowed.insert(allowed.end(), instance.goal.begin(), instance.goal.end());
  std::vector<Rect> extra = difference(std::move(painted), std::move(allowed));
  const Cell wayLeft = task::nearestFinish(instance, end.robot()) - end.robot();
  const bool arrived = wayLeft == Cell{};
  const std::int64_t extraCount = countCells(extra) + unlisted;
  const std::int64_t missingCount = countCells(missing);
  const std::optional<Message> misprint =
      instance.output ? findMisprint(printed, *instance.output, instance.answerWords) : std::nullopt;
  if (arrived && !misprint && extraCount == 0 && missingCount == 0) return std::nullopt;

  Failure failure{arrived ? FailureKind::WrongPaint : FailureKind::WrongFinish,
                  instance.id,
                  {arrived ? wrongPaintMessage(extraCount, missingCount)
                           : Message(msg::kVerifyWrongFinish, {{"way", stepWords(wayLeft)}})}};
  if (arrived && misprint) {
    failure.kind = FailureKind::WrongOutput;
    failure.explanation.message = *misprint;
  }
  failure.robot = end.robot();
  failure.extra = std::move(extra);
  failure.missing = std::move(missing);
  failure.extraCount = extraCount;
  failure.missingCount = missingCount;
  return failure;
}

/// A watched run is several times slower, so a longer one keeps its plain explanation.
constexpr std::int64_t kMaxWatchedSteps = 1'000'000;

/// Other failures come with advice of their own, which is true whatever the cause.
bool isExplainedByObservations(const Failure& failure) {
  return failure.kind == FailureKind::Crash || failure.kind == FailureKind::WrongFinish ||
         failure.kind == FailureKind::WrongPaint || failure.explanation.message.is(msg::kVerifyWrongOutput);
}

/// The side that a sensor looks at, if its answer means that there is no wall.
std::optional<Side> sideFoundOpen(BuiltinId sensor, bool answer) {
  for (const robot::SideCommands& each : robot::kSideCommands) {
    if (sensor == (answer ? each.free : each.wall)) return each.side;
  }
  return std::nullopt;
}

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

std::optional<Failure> findFailure(const task::Instance& instance, const Field& end, const Outcome& outcome,
                                   const Printout& printed) {
  std::optional<Failure> failure = outcome.status == RunStatus::Ok ? finishedFailure(instance, end, printed)
                                                                   : stoppedFailure(instance, end, outcome);
  if (!failure) return failure;
  failure->steps = outcome.steps;
  if (instance.output) {
    failure->transcript = {shortened(instance.input, kMaxTranscript), shortened(*instance.output, kMaxTranscript),
                           shortened(plainText(printed), kMaxTranscript)};
  }
  return failure;
}

Failure endlessFailure(const task::Instance& instance, const Field& end, Span loop) {
  Failure failure{FailureKind::Endless, instance.id, {Message(msg::kVerifyEndless, {{"line", loop.line}}), loop}};
  failure.robot = end.robot();
  return failure;
}

void markFailure(Scene& scene, const Failure& failure) {
  scene.extra = failure.extra;
  scene.missed = failure.missing;
  scene.crash = failure.crashSide;
}

void explain(Failure& failure, const Task& task, const Executable& executable, const Traits& traits) {
  if (!task.tests.empty()) return;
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
  if (failure.steps > kMaxWatchedSteps || (!watchesLoop && !isExplainedByObservations(failure))) return;

  const task::Instance instance = task.family->instantiate(failure.field);
  if (!watchesLoop) {
    const task::Overview overview = task.family->overview();
    return addObservations(failure, instance, executable, overview.varies);
  }
  Field field = instance.field;
  LoopWatcher watcher(loop->second);
  repeatTrial(*executable.bytecode, field, failure, watcher);
  const bool provedByProver = !failure.error;
  watcher.amend(explanation,
                explanation.message.is(msg::kVerifyDrifts) || (provedByProver && isAstray(instance, failure.robot)));
}

}  // namespace kletka::verify
