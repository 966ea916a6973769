#include "verifier/exercise/exercise.h"

#include <utility>

#include "base/diagnostic.h"
#include "base/similar.h"
#include "base/utf.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/layout_reader.h"
#include "world/picture/display_list.h"

namespace kletka::exercise {
namespace {

/// The one field of an exercise: nothing for the Robot to do, and the exercise's picture.
class OnlyField final : public task::Family {
 public:
  explicit OnlyField(std::shared_ptr<const Exercise> exercise) : exercise_(std::move(exercise)) {}

  bool isSmaller(const FieldId& /*left*/, const FieldId& /*right*/) const override { return false; }
  std::vector<FieldId> smallest(std::size_t count) const override { return std::vector<FieldId>(count > 0 ? 1 : 0); }
  task::Overview overview() const override { return {.varies = false}; }
  std::vector<task::Length> lengthsOf(const FieldId& /*field*/) const override { return {}; }
  FieldId nearest(const std::vector<std::int64_t>& /*wanted*/) const override { return {}; }

  std::optional<task::Instance> build(const FieldId& field) const override {
    task::Instance instance{field, Field(), {}, std::nullopt};
    instance.picture = std::make_shared<const picture::DisplayList>(exercise_->drawGoal());
    return instance;
  }

 private:
  std::shared_ptr<const Exercise> exercise_;
};

std::shared_ptr<const Exercise> readForExecutor(const task::Entry& root) {
  const task::Entry& name = root.require("executor");
  const auto is = [&](Executor executor) { return foldLookAlikes(name.asText()) == foldLookAlikes(nameOf(executor)); };
  if (is(Executor::Vessels)) return readVesselsExercise(root);
  if (is(Executor::Grasshopper)) return readGrasshopperExercise(root);
  if (is(Executor::Turtle)) return readDrawingExercise(root, Executor::Turtle);
  if (is(Executor::Draughtsman)) return readDrawingExercise(root, Executor::Draughtsman);
  name.fail({msg::kExerciseBadExecutor, {{"name", shortened(name.text)}}});
}

}  // namespace

std::string environmentOf(const Exercise& exercise) {
  std::string text = exercise.environment();
  if (text.empty()) throw InputError(Message(msg::kExerciseNoEnvironment, {{"name", nameOf(exercise.executor())}}));
  return text;
}

void readExercise(const task::Entry& root, Task& task) {
  task::expectTaskKeys(root, {"executor", "field", "goal"});
  for (const std::string_view key : {"match", "allow"}) {
    if (const task::Entry* entry = root.find(key)) entry->fail({msg::kExerciseForeignKey, {{"key", key}}});
  }
  task.exercise = readForExecutor(root);
  task.allow = {task.exercise->executor()};
  task.family = std::make_shared<OnlyField>(task.exercise);
}

std::int64_t readNumber(const task::Entry& entry, std::int64_t low, std::int64_t high) {
  const std::int64_t number = entry.asInteger();
  if (number >= low && number <= high) return number;
  entry.fail({msg::kExerciseRange, {{"key", entry.key}, {"number", number}, {"low", low}, {"high", high}}});
}

const task::Entry& goalOf(const task::Entry& root) {
  const task::Entry* goal = root.find("goal");
  if (goal == nullptr) root.require("executor").fail(msg::kExerciseNoGoal);
  return *goal;
}

Message joined(const std::vector<Message>& sentences) {
  Message all = sentences.front();
  for (std::size_t i = 1; i < sentences.size(); ++i) {
    all = Message(msg::kExerciseSentences, {{"first", all}, {"second", sentences[i]}});
  }
  return all;
}

}  // namespace kletka::exercise
