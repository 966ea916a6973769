// Tasks: their fields, and verdicts on answers to them.

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/draft_calls.h"
#include "app/web/core/drawing.h"
#include "grading/homework/handout.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_draft.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "verifier/task/rules.h"
#include "verifier/verdict/advice/readable_view.h"
#include "verifier/verdict/verify.h"

namespace kletka::web {
namespace {

FieldId requestedField(const Task& task, const Json& request) {
  const Json& values = request.at("values");
  if (values.is_null()) return task.family->example();
  std::vector<std::int64_t> wanted;
  for (const Json& value : values) wanted.push_back(readCoordinate(value));
  return task.family->nearest(wanted);
}

Json describeUnknowns(const Task& task, const FieldId& field) {
  Json list = Json::array();
  for (const auto& [name, value, range] : task.family->lengthsOf(field)) {
    list.push_back(
        {{"name", name}, {"value", value}, {"low", range.low}, {"high", range.high ? Json(*range.high) : Json()}});
  }
  return list;
}

std::string_view kindOfFields(const Task& task, const task::Overview& overview) {
  if (!task.tests.empty()) return "tests";
  if (overview.listed > 0 || !overview.varies) return "listed";
  return overview.isChain ? "chain" : "lengths";
}

/// What a `TaskView` tells besides the picture: which field this is, and what else is asked.
Json describeParticulars(const Task& task, const task::Instance& instance) {
  const task::Family& family = *task.family;
  const task::Overview overview = family.overview();
  const int count = overview.varies ? overview.listed : 1;
  Json rules = Json::array();
  for (const Message& rule : task::describeRules(task.rules)) rules.push_back(textOf(rule));
  return {{"topic", task.topic},
          {"rules", std::move(rules)},
          {"fields", kindOfFields(task, overview)},
          {"count", count > 0 ? Json(count) : Json()},
          {"values", family.valuesOf(instance.id)},
          {"caption", family.describe(instance.id)},
          {"isExample", instance.id == family.example()},
          {"finishArea", toJson(instance.finishArea)},
          {"input", instance.input},
          {"output", instance.output ? Json(*instance.output) : Json()}};
}

/// A `TaskView`.
Json describeTask(const Task& task, const FieldId& field) {
  const task::Instance instance = task.family->instantiate(field);
  Json view{{"title", task.title.empty() ? task.name : task.title},
            {"variant", homework::variantNamedBy(task.name)},
            {"exercise", describeExercise(task)},
            {"text", task.text},
            {"solution", task.solution},
            {"unknowns", describeUnknowns(task, field)},
            {"field", toJson(instance.field)},
            {"goal", toJson(instance.goal)},
            {"finish", toJson(instance.finish)}};
  view.update(describeParticulars(task, instance));
  return view;
}

Json describeLibrary(const Json& request, bool withExamples) {
  std::map<std::string, const Json*> files;
  for (const Json& file : request.at("tasks")) files[file.at("name")] = &file;
  std::vector<Task> tasks;
  tasks.reserve(files.size());
  for (const auto& [name, file] : files) tasks.push_back(readTaskFile(*file));
  Json list = Json::array();
  for (const Task& task : task::inTeachingOrder(std::move(tasks))) {
    Json entry{{"task", describeTaskFile(task, files.at(task.name)->at("source").get<std::string>())}};
    if (withExamples) entry["example"] = describeTask(task, task.family->example());
    list.push_back(std::move(withExamples ? entry : entry["task"]));
  }
  return list;
}

}  // namespace

Task readTaskFile(const Json& file) {
  const auto name = file.at("name").get<std::string>();
  return readingFile(name, [&] { return task::readTask(file.at("source").get<std::string>(), name, Encoding::Utf8); });
}

Json describeTaskFile(const Task& task, std::string_view source) {
  return {{"name", task.name}, {"title", task.title.empty() ? task.name : task.title}, {"source", source}};
}

Json listTasks(const Json& request, Session& /*session*/) { return describeLibrary(request, false); }

Json catalogueTasks(const Json& request, Session& /*session*/) { return describeLibrary(request, true); }

Json showTask(const Json& request, Session& /*session*/) {
  const Task task = readTaskFile(request.at("task"));
  return describeTask(task, requestedField(task, request));
}

Json showAnotherField(const Json& request, Session& /*session*/) {
  constexpr std::uint64_t kTries = 16;
  const Task task = readTaskFile(request.at("task"));
  const FieldId shown = requestedField(task, request);
  const auto seed = request.at("seed").get<std::uint64_t>();
  FieldId field = shown;
  for (std::uint64_t tried = 0; tried < kTries && field == shown; ++tried) field = task.family->another(seed + tried);
  return describeTask(task, field);
}

Json spreadTask(const Json& request, Session& /*session*/) {
  const Task task = readTaskFile(request.at("task"));
  Json list = Json::array();
  for (const FieldId& field : task.family->spread(task::kSpreadSize)) list.push_back(describeTask(task, field));
  return list;
}

Json tryTask(const Json& request, Session& /*session*/) {
  const Verifier verifier(readTaskFile(request.at("task")));
  const Compilation compilation = compileRequested(request);
  requireIntact(compilation.ok());
  const FieldVerdict verdict = verifier.tryField(compilation, requestedField(verifier.task(), request));
  const std::optional<Failure>& failure = verdict.failure;
  return {{"failure", json::describeFailure(verifier.task(), failure, json::kBothLanguages)},
          {"undecided", toJson(verdict.undecided)},
          {"extra", failure ? toJson(failure->extra) : Json::array()},
          {"missing", failure ? toJson(failure->missing) : Json::array()}};
}

Json verifyTask(const Json& request, Session& /*session*/) {
  const Verifier verifier(readTaskFile(request.at("task")));
  const Compilation compilation = compileRequested(request);
  const Verdict verdict = verifier.verify(compilation);
  const Task& task = verifier.task();
  Json reply = json::describeVerdict(task, compilation, verdict, json::kBothLanguages);
  reply["view"] = json::describeInBrief(task, readableViewOf(verifier, compilation, verdict), json::kBothLanguages);
  return reply;
}

Json taskField(const Json& request, Session& /*session*/) {
  const Task task = readTaskFile(request.at("task"));
  return toJson(task::labelledField(task.family->instantiate(requestedField(task, request))));
}

Json writeTaskFile(const Json& request, Session& /*session*/) {
  const Json& file = request.at("task");
  return authoring::withExample(file.at("source").get<std::string>(), requestedField(readTaskFile(file), request),
                                readLanguage(request.at("language")));
}

Json orientTask(const Json& request, Session& /*session*/) {
  const bool mirrors = request.at("mirror").get<bool>();
  Task task = readTaskFile(request.at("task"));
  const authoring::Orientation before = authoring::takeOrientation(task.name);
  const authoring::Orientation after{before.mirrored != mirrors,
                                     (mirrors ? 4 - before.quarterTurns : before.quarterTurns + 1) % 4};
  const std::string name = task.name + authoring::suffixOf(after);
  task = authoring::oriented(std::move(task), {mirrors, mirrors ? 0 : 1});
  return {{"name", name}, {"source", authoring::writeTask(task, readLanguage(request.at("language")))}};
}

}  // namespace kletka::web
