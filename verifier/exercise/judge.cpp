#include "verifier/exercise/judge.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/traits.h"
#include "verifier/verdict/trial.h"
#include "world/picture/display_list.h"

namespace kletka::exercise {
namespace {

/// For a program that draws random numbers.
constexpr int kSeedsTried = 20;

RunOptions optionsFor(std::int64_t steps) {
  return {.limits = {.steps = steps, .bytes = verify::kMaxTrialBytes}, .foreseeOverflow = true};
}

/// The statement that drew a stroke, unless the run is long or it is in another file.
Span placeOfStroke(const Exercise& exercise, const Executable& program, std::uint64_t seed, std::size_t stroke) {
  constexpr int kMostStatements = 100'000;
  Sandbox sandbox("", seed);
  Machine machine(*program.bytecode, exercise.start(), sandbox, optionsFor(kExerciseSteps));
  machine.step();
  for (int count = 0; count < kMostStatements && !machine.isFinished(); ++count) {
    const Place place = machine.place();
    machine.step();
    if (drawingIn(machine.states())->strokes().size() > stroke) return place.file.empty() ? place.span : Span{};
  }
  return {};
}

Failure failureOfError(RunStatus status, const Diagnostic& error) {
  Failure failure{.kind = FailureKind::RuntimeError, .explanation = error, .error = error};
  if (status == RunStatus::Crash) failure.kind = FailureKind::Crash;
  if (status == RunStatus::Endless) failure.kind = FailureKind::Endless;
  return failure;
}

Failure failureOfMiss(Miss miss, Span place) {
  const bool isOfLines = !miss.missing.empty() || !miss.extra.empty();
  Failure failure{.kind = isOfLines ? FailureKind::WrongLines : FailureKind::MissedGoal,
                  .explanation = {std::move(miss.what), place}};
  failure.missingCount = std::ssize(miss.missing);
  failure.extraCount = std::ssize(miss.extra);
  failure.missingLines = std::move(miss.missing);
  failure.extraLines = std::move(miss.extra);
  return failure;
}

/// Adds one run to the verdict: its failure, or why it cannot be judged, or its commands.
void addRun(const Exercise& exercise, const Executable& program, std::uint64_t seed, Verdict& verdict,
            std::int64_t& spent) {
  const Run run = runFrom(exercise.start(), program, seed);
  spent += run.outcome.steps;
  if (run.outcome.status == RunStatus::Limit) {
    verdict.reason = run.outcome.error;
  } else if (run.outcome.error) {
    verdict.failure = failureOfError(run.outcome.status, *run.outcome.error);
  } else if (std::optional<Miss> miss = exercise.judge(run.end); miss && miss->isUndecided) {
    verdict.reason = Diagnostic{miss->what};
  } else if (miss) {
    const Span place = miss->strokeToBlame ? placeOfStroke(exercise, program, seed, *miss->strokeToBlame) : Span{};
    verdict.failure = failureOfMiss(std::move(*miss), place);
  } else if (const std::optional<std::int64_t> used = exercise.commandsIn(run.end)) {
    verdict.commands = CommandCount{std::max(*used, verdict.commands.value_or(CommandCount{}).used)};
  }
  if (verdict.failure) verdict.failure->steps = run.outcome.steps;
}

Message describeCount(const CommandCount& count) {
  if (!count.least) return {msg::kExerciseCommands, {{"used", count.used}}};
  return {count.used == *count.least ? msg::kExerciseCommandsLeast : msg::kExerciseCommandsMore,
          {{"used", count.used}, {"least", *count.least}}};
}

}  // namespace

Run runFrom(ExecutorStates start, const Executable& program, std::uint64_t seed, std::int64_t steps) {
  Sandbox sandbox("", seed);
  Machine machine(*program.bytecode, std::move(start), sandbox, optionsFor(steps));
  while (!machine.isFinished()) machine.resume();
  return {machine.outcome(), machine.takeStates()};
}

Verdict verdictOn(const Task& task, const Executable& program) {
  const Exercise& exercise = *task.exercise;
  const verify::Traits traits = verify::traitsOf(*program.program);
  Verdict verdict;
  std::int64_t spent = 0;
  const std::uint64_t seeds = traits.drawsRandomNumbers ? kSeedsTried : 1;
  for (std::uint64_t seed = 1; seed <= seeds && spent < kExerciseSteps && !verdict.failure; ++seed) {
    addRun(exercise, program, seed, verdict, spent);
    if (verdict.reason) return {.kind = VerdictKind::Undecided, .reason = verdict.reason};
    if (verdict.failure && traits.drawsRandomNumbers) verdict.failure->seed = seed;
  }
  verdict.fieldsChecked = 1;
  verdict.points = verdict.failure ? 0 : kFullPoints;
  if (verdict.failure) verdict.commands.reset();
  if (std::optional<CommandCount>& count = verdict.commands) {
    count->least = exercise.optimum().commands;
    if (exercise.asksForShortest() && count->used > count->least.value_or(count->used)) {
      const Message tooLong(msg::kExerciseNotShortest, {{"used", count->used}, {"least", count->least.value_or(0)}});
      verdict.failure = Failure{.kind = FailureKind::BrokenRule, .explanation = {tooLong}};
      verdict.breaches.push_back({tooLong});
      verdict.points = 1;
    }
  }
  verdict.pointsAreCertain = verdict.points == 0 || !traits.looksOutside;
  verdict.failureIsSmallest = verdict.failure.has_value();
  verdict.kind = traits.looksOutside ? VerdictKind::Passed : VerdictKind::Proved;
  if (verdict.failure) verdict.kind = VerdictKind::Failed;
  if (!verdict.pointsAreCertain) verdict.reason = Diagnostic{msg::kExerciseLooksOutside};
  return verdict;
}

bool passesBriefly(const Task& task, const Executable& program) {
  // A hint tries thousands of variants, and a circle of 360 strokes still fits. With rules, a variant that passes
  // shows a required construct to be idle, so points depend on it.
  const std::int64_t steps = task.rules.empty() ? 2500 : 20'000;
  const Run run = runFrom(task.exercise->start(), program, 1, steps);
  return run.outcome.status == RunStatus::Ok && !task.exercise->judge(run.end);
}

Scene sceneOfRun(const Task& task, const Executable& program, std::optional<std::uint64_t> seed) {
  const Run run = runFrom(task.exercise->start(), program, seed.value_or(1));
  Scene scene;
  scene.picture = std::make_shared<const picture::DisplayList>(task.exercise->drawEnd(run.end));
  return scene;
}

Message summaryOf(const Verdict& verdict) {
  if (verdict.failure) return verdict.failure->explanation.message;
  if (!verdict.commands) return msg::kExerciseSamePicture;
  return {msg::kExerciseReached, {{"commands", describeCount(*verdict.commands)}}};
}

void retell(const Verdict& verdict, VerdictView& view) {
  view.grounds.clear();
  if (!verdict.failure) {
    view.headline = view.summary;
    return;
  }
  if (verdict.failure->kind == FailureKind::WrongLines) view.grounds.emplace_back(msg::kExerciseLegend);
  view.title = Message(msg::kExerciseTitleWrong, {{"score", Message(msg::kVerdictScore, {{"points", 0}})}});
  for (ShownFailure& shown : view.failures) shown.title = view.title;
}

std::vector<authoring::Finding> auditGoal(const Task& task) {
  using authoring::Soundness;
  const Optimum optimum = task.exercise->optimum();
  const Message reach = optimum.commands ? Message(msg::kExerciseSolvableIn, {{"least", *optimum.commands}})
                                         : Message(msg::kExerciseSolvable);
  return {{"goal", Soundness::Sound, {task.exercise->statement()}},
          optimum.isSolvable ? authoring::Finding{"reach", Soundness::Sound, {reach}}
                             : authoring::Finding{"reach", Soundness::Faulty, {msg::kExerciseUnsolvable}}};
}

}  // namespace kletka::exercise
