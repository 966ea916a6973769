// Making a task from a teacher's drawings and choices, and taking one apart again.

#include "app/web/core/draft_calls.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/drawing.h"
#include "base/lines.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/task_draft.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/filter.h"
#include "verifier/task/rules.h"

namespace kletka::web {
namespace {

using authoring::TaskDraft;

constexpr std::string_view kDraftKinds[] = {"family", "fixed", "solved", "tests", "same"};

std::vector<Construct> readConstructNames(const Json& names) {
  std::vector<Construct> constructs;
  for (const Construct construct : task::allConstructs()) {
    if (std::find(names.begin(), names.end(), Json(task::constructName(construct))) != names.end())
      constructs.push_back(construct);
  }
  return constructs;
}

Json namesOfConstructs(const std::vector<Construct>& constructs) {
  Json names = Json::array();
  for (const Construct construct : constructs) names.push_back(task::constructName(construct));
  return names;
}

authoring::DrawnGoal readDrawnGoal(const Json& given) {
  using authoring::DrawnGoal;
  return {.paint = readChoice<DrawnGoal::Paint>(given.at("paint"), DrawnGoal::kPaintNames),
          .stop = readChoice<DrawnGoal::Stop>(given.at("stop"), DrawnGoal::kStopNames),
          .print = readChoice<DrawnGoal::Print>(given.at("print"), DrawnGoal::kPrintNames),
          .gauge = task::gaugeNamed(given.at("gauge").get<std::string>()),
          .low = given.at("low").get<int>(),
          .high = given.at("high").get<int>(),
          .test = readChoice<DrawnGoal::Test>(given.at("test"), DrawnGoal::kTestNames),
          .bound = given.at("bound").get<int>()};
}

TaskDraft readDraft(const Json& request) {
  const Json& given = request.at("draft");
  TaskDraft draft{.kind = readChoice<TaskDraft::Kind>(given.at("kind"), kDraftKinds),
                  .title = request.at("title").get<std::string>(),
                  .text = given.at("text").get<std::string>(),
                  .solution = request.at("solution").get<std::string>(),
                  .endless = given.at("endless").get<bool>(),
                  .rules = {readConstructNames(given.at("use")), readConstructNames(given.at("avoid"))}};
  for (const Json& drawing : given.at("drawings"))
    draft.drawings.push_back({drawing.at("name").get<std::string>(), readDrawing(drawing.at("field"))});
  for (const Json& name : given.at("match")) requireIntact(draft.match.add(name.get<std::string>()));
  for (const Json& test : given.at("tests"))
    draft.tests.push_back({test.at("input").get<std::string>(), test.at("output").get<std::string>()});
  if (!given.at("maxCommands").is_null()) draft.rules.maxCommands = given.at("maxCommands").get<int>();
  if (draft.kind == TaskDraft::Kind::Same) draft.original = readTaskFile(given.at("original"));
  draft.topic = given.at("topic").get<std::string>();
  if (!given.at("goal").is_null()) draft.goal = readDrawnGoal(given.at("goal"));
  return draft;
}

/// A list of `Problem`.
Json describeRemarks(const std::vector<Message>& remarks) {
  Json list = Json::array();
  for (const Message& remark : remarks) list.push_back(toJson(Diagnostic{remark}));
  return list;
}

Json describeFindings(const std::vector<authoring::Finding>& findings) {
  constexpr std::string_view kStatuses[] = {"ok", "unchecked", "failed"};
  Json list = Json::array();
  for (const auto& [check, soundness, what] : findings) {
    list.push_back({{"check", check},
                    {"status", kStatuses[static_cast<std::size_t>(soundness)]},
                    {"what", toJson(Diagnostic{what.message})}});
  }
  return list;
}

}  // namespace

Json listConstructs(const Json& /*request*/, Session& /*session*/) {
  Json list = Json::array();
  for (const Construct construct : task::allConstructs())
    list.push_back({{"name", task::constructName(construct)}, {"words", textOf(task::constructWords(construct))}});
  return list;
}

Json makeTaskOfDraft(const Json& request, Session& /*session*/) {
  const auto [drawn, findings] = authoring::taskFromDraft(readDraft(request), readLanguage(request.at("language")));
  return {{"source", drawn.file},
          {"text", drawn.task.text},
          {"findings", describeFindings(findings)},
          {"warnings", describeRemarks(drawn.warnings)},
          {"fixedHeading", textOf(msg::kDrawingFixedHeading)},
          {"fixed", describeRemarks(drawn.fixed)}};
}

Json rewordTask(const Json& request, Session& /*session*/) {
  Task task = readTaskFile(request.at("task"));
  task.title = request.at("title").get<std::string>();
  if (const auto text = request.at("text").get<std::string>(); !trimmed(text).empty()) task.text = text;
  return authoring::writeTask(task, readLanguage(request.at("language")));
}

Json openDraft(const Json& request, Session& /*session*/) {
  const Json& file = request.at("task");
  const TaskDraft draft = authoring::draftOfTask(readTaskFile(file));
  Json reply{{"kind", kDraftKinds[static_cast<std::size_t>(draft.kind)]},
             {"text", draft.text},
             {"drawings", Json::array()},
             {"endless", draft.endless},
             {"match", Json::array()},
             {"tests", Json::array()},
             {"use", namesOfConstructs(draft.rules.use)},
             {"avoid", namesOfConstructs(draft.rules.avoid)},
             {"maxCommands", draft.rules.maxCommands ? Json(*draft.rules.maxCommands) : Json()},
             {"original", nullptr},
             {"topic", draft.topic},
             {"goal", nullptr}};
  if (draft.kind == TaskDraft::Kind::Same)
    reply["original"] = {{"name", file.at("name")}, {"source", file.at("source")}};
  for (const auto& [name, field] : draft.drawings)
    reply["drawings"].push_back({{"name", name}, {"field", toJson(field)}});
  for (const auto& [input, output] : draft.tests) reply["tests"].push_back({{"input", input}, {"output", output}});
  if (draft.match.paint) reply["match"].push_back("paint");
  if (draft.match.robot) reply["match"].push_back("robot");
  if (draft.match.output) reply["match"].push_back("output");
  return reply;
}

}  // namespace kletka::web
