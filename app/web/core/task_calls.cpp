// Tasks: their fields, and verdicts on answers to them.

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"
#include "verifier/verdict/view.h"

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

/// A `TaskView`.
Json describeTask(const Task& task, const FieldId& field) {
  const task::Instance instance = task.family->instantiate(field);
  return {{"title", task.title.empty() ? task.name : task.title},
          {"exercise", describeExercise(task)},
          {"text", task.text},
          {"solution", task.solution},
          {"unknowns", describeUnknowns(task, field)},
          {"field", toJson(instance.field)},
          {"goal", toJson(instance.goal)},
          {"finish", toJson(instance.finish)}};
}

/// A list of `Problem`.
Json describeRemarks(const std::vector<Message>& remarks) {
  Json list = Json::array();
  for (const Message& remark : remarks) list.push_back(toJson(Diagnostic{remark}));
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

Json listTasks(const Json& request, Session& /*session*/) {
  std::map<std::string, const Json*> files;
  for (const Json& file : request.at("tasks")) files[file.at("name")] = &file;
  std::vector<Task> tasks;
  tasks.reserve(files.size());
  for (const auto& [name, file] : files) tasks.push_back(readTaskFile(*file));
  Json list = Json::array();
  for (const Task& task : task::inTeachingOrder(std::move(tasks))) {
    list.push_back(describeTaskFile(task, files.at(task.name)->at("source").get<std::string>()));
  }
  return list;
}

Json showTask(const Json& request, Session& /*session*/) {
  const Task task = readTaskFile(request.at("task"));
  return describeTask(task, requestedField(task, request));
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
  reply["view"] = json::describeInBrief(task, viewOf(task, compilation, verdict), json::kBothLanguages);
  return reply;
}

Json taskField(const Json& request, Session& /*session*/) {
  const Task task = readTaskFile(request.at("task"));
  return toJson(task::labelledField(task.family->instantiate(requestedField(task, request))));
}

Json taskFromField(const Json& request, Session& /*session*/) {
  const authoring::DrawingOptions options{.title = request.at("title").get<std::string>(),
                                          .language = readLanguage(request.at("language"))};
  const auto [drawn, findings] = authoring::checkedTaskFromDrawing(readDrawing(request.at("field")), options);
  std::vector<Message> faults;
  for (const authoring::Finding& finding : findings) {
    if (finding.soundness == authoring::Soundness::Faulty) faults.push_back(finding.what.message);
  }
  return {{"source", drawn.file},
          {"faults", describeRemarks(faults)},
          {"warnings", describeRemarks(drawn.warnings)},
          {"fixedHeading", textOf(msg::kDrawingFixedHeading)},
          {"fixed", describeRemarks(drawn.fixed)}};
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
