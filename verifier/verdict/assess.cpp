#include "verifier/verdict/assess.h"

#include <utility>
#include <vector>

#include "verifier/verdict/messages.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/side_words.h"

namespace kletka::verify {
namespace {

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

Message wrongFinishMessage(Cell wayLeft) {
  const Message way = wordShift(wayLeft, [](Side side, Coord distance) {
    return Message(msg::kVerifyCellsInDirection, {{"count", distance}, {"way", directionWord(side)}});
  });
  return {msg::kVerifyWrongFinish, {{"way", way}}};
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

std::optional<Failure> finishedFailure(const task::Instance& instance, const Field& end) {
  std::vector<Rect> painted = paintWorthListing(instance, end.painted());
  const std::int64_t unlisted = end.painted().size() - countCells(painted);
  std::vector<Rect> missing = difference(instance.goal, painted);
  std::vector<Rect> extra = difference(std::move(painted), instance.goal);
  const Cell wayLeft = instance.finish.value_or(end.robot()) - end.robot();
  const bool arrived = wayLeft == Cell{};
  const std::int64_t extraCount = countCells(extra) + unlisted;
  const std::int64_t missingCount = countCells(missing);
  if (arrived && extraCount == 0 && missingCount == 0) return std::nullopt;

  Failure failure{arrived ? FailureKind::WrongPaint : FailureKind::WrongFinish,
                  instance.id,
                  {arrived ? wrongPaintMessage(extraCount, missingCount) : wrongFinishMessage(wayLeft)}};
  failure.robot = end.robot();
  failure.extra = std::move(extra);
  failure.missing = std::move(missing);
  failure.extraCount = extraCount;
  failure.missingCount = missingCount;
  return failure;
}

}  // namespace

std::optional<Failure> assessRun(const task::Instance& instance, const Field& end, const Outcome& outcome) {
  std::optional<Failure> failure =
      outcome.status == RunStatus::Ok ? finishedFailure(instance, end) : stoppedFailure(instance, end, outcome);
  if (failure) failure->steps = outcome.steps;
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

}  // namespace kletka::verify
