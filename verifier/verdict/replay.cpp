#include "verifier/verdict/replay.h"

#include <utility>

#include "interpreter/scene_recorder.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/judge.h"
#include "verifier/exercise/messages.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/search.h"
#include "verifier/verdict/trial.h"
#include "world/field.h"
#include "world/files/field_file.h"

namespace kletka::verify {
namespace {

/// Free cells between the drawing and the border that a file adds to an endless field.
constexpr Coord kFilMargin = 2;
/// How far the picture follows a Robot that walks away for ever.
constexpr Coord kFollowedAway = 3;

SceneRecorder::Excerpt excerptOf(const task::Instance& instance, Rect frame) {
  return {frame, task::extentOf(instance), kMaxTracedPaint};
}

/// Repeats the failing run in `scene`, and gives the rectangle that the Robot walked in.
Rect record(Scene& scene, const task::Instance& instance, const Compilation& compilation, const Failure& failure) {
  const Rect near = task::extentOf(instance).grown(kFollowedAway);
  const bool walksAway = failure.kind == FailureKind::Endless && !near.contains(failure.robot);
  SceneRecorder recorder(scene, excerptOf(instance, walksAway ? near : Rect::everything()));
  Field field = instance.field;
  repeatTrial(*compilation.bytecode, field, failure, recorder);
  return recorder.walked();
}

/// Whether the program fails on `bounded` just as it did on the endless field of which that is the part in `frame`.
bool failsAlike(const Compilation& compilation, const Failure& failure, const task::Instance& instance, Field bounded,
                Rect frame) {
  Observer silent;
  const Outcome outcome = repeatTrial(*compilation.bytecode, bounded, failure, silent);
  if (outcome.status == RunStatus::Limit) return failure.kind == FailureKind::Endless;
  if (failure.kind == FailureKind::WrongOutput) return outcome.status == RunStatus::Ok;

  const Cell shift = Cell{} - frame.topLeft();
  task::Instance moved{instance.id, reframed(instance.field, frame)};
  moved.paintIsFree = instance.paintIsFree;
  for (const Rect& cells : instance.finishArea) moved.finishArea.push_back(cells.shifted(shift));
  for (const Rect& cells : instance.goal) moved.goal.push_back(cells.shifted(shift));
  if (instance.finish) moved.finish = *instance.finish + shift;
  const std::optional<Failure> again = findFailure(moved, bounded, outcome);
  return again && again->kind == failure.kind && again->extraCount == failure.extraCount &&
         again->missingCount == failure.missingCount;
}

bool fitsInFile(Rect frame) { return frame.width() <= kMaxFieldSide && frame.height() <= kMaxFieldSide; }

Counterexample tooLargeForFile(Rect frame) {
  return {"", Message(msg::kVerifyFilTooLarge,
                      {{"width", frame.width()}, {"height", frame.height()}, {"limit", kMaxFieldSide}})};
}

}  // namespace

Scene failureScene(const Task& task, const Compilation& compilation, const Failure& failure) {
  if (task.exercise) return exercise::sceneOfRun(task, compilation, failure.seed);
  const task::Instance instance = task.family->instantiate(failure.field);
  Scene scene = task::sceneOf(instance);
  record(scene, instance, compilation, failure);
  markFailure(scene, failure);
  return scene;
}

Scene successScene(const Task& task, const Compilation& compilation, const FieldId& id) {
  if (task.exercise) return exercise::sceneOfRun(task, compilation);
  const task::Instance instance = task.family->instantiate(id);
  Scene scene = task::sceneOf(instance);
  SceneRecorder recorder(scene, excerptOf(instance, Rect::everything()));
  Field field = instance.field;
  runTrial(*compilation.bytecode, field, {.steps = kPatientSteps, .observer = &recorder});
  return scene;
}

Counterexample exportCounterexample(const Task& task, const Compilation& compilation, const Failure& failure) {
  if (task.exercise) {
    Counterexample file{task.exercise->environment()};
    if (file.fil.empty())
      file.caveat = Message(msg::kExerciseNoEnvironment, {{"name", nameOf(task.exercise->executor())}});
    return file;
  }
  if (!task.tests.empty() || failure.kind == FailureKind::BrokenRule) return {"", msg::kVerifyFilNoField};
  const task::Instance instance = task.family->instantiate(failure.field);
  Rect frame = instance.field.bounds();
  if (instance.field.isEndless()) {
    Scene scene = task::sceneOf(instance);
    frame = task::extentOf(instance).joinedWith(record(scene, instance, compilation, failure)).grown(kFilMargin);
  }
  if (!fitsInFile(frame)) return tooLargeForFile(frame);

  Counterexample result;
  try {
    Field bounded = reframed(task::labelledField(instance), frame);
    result.fil = writeFil(bounded);
    if (failure.seed) {
      result.caveat = msg::kVerifyFilRandom;
    } else if (instance.field.isEndless() && !failsAlike(compilation, failure, instance, std::move(bounded), frame)) {
      result.caveat = msg::kVerifyFilHasBorder;
    }
  } catch (const InputError& error) {
    result.caveat = error.diagnostic().message;
  }
  return result;
}

}  // namespace kletka::verify
