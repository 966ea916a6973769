// Setting an assignment, and answering one.

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/homework_calls.h"
#include "grading/homework/class_list.h"
#include "grading/homework/hand_in.h"
#include "grading/homework/handout.h"
#include "grading/homework/messages.h"
#include "grading/report/paper.h"
#include "verifier/authoring/task_writer.h"

namespace kletka::web {
namespace {

homework::Handout requestedHandout(const Json& request) {
  return homework::readAnyCopy(request.at("assignment").get_ref<const std::string&>());
}

std::string& soleAttachment(Session& session) {
  requireIntact(session.attachments.size() == 1);
  return session.attachments.front();
}

}  // namespace

Json describeHandout(const homework::Handout& handout) {
  Json view{{"id", handout.id},
            {"text", homework::writeHandout(handout)},
            {"fileName", homework::asFileName(handout.title)},
            {"title", handout.title},
            {"date", handout.date},
            {"checking", handout.checking},
            {"hints", homework::kHintLevels[static_cast<std::size_t>(handout.hints)]},
            {"variants", handout.variants},
            {"deal", homework::kDeals[static_cast<std::size_t>(handout.deal)]},
            {"pupils", Json::array()},
            {"tasks", Json::array()}};
  for (const auto& [name, variant] : handout.pupils) view["pupils"].push_back({{"name", name}, {"variant", variant}});
  for (const homework::HandedTask& task : handout.tasks) {
    view["tasks"].push_back({{"name", task.name}, {"title", task.title}, {"turns", task.turns}});
  }
  return view;
}

Json describePosed(const Task& task, Language language) {
  return describeTaskFile(task, authoring::writeTask(task, language));
}

Json makeAssignment(const Json& request, Session& /*session*/) {
  std::vector<Task> tasks;
  for (const Json& file : request.at("tasks")) tasks.push_back(readTaskFile(file));
  const homework::Choices choices{
      request.at("title"),    request.at("date"),
      request.at("checking"), readChoice<homework::HintLevel>(request.at("hints"), homework::kHintLevels),
      request.at("variants"), readChoice<homework::Deal>(request.at("deal"), homework::kDeals)};
  const homework::Handout handout =
      homework::makeHandout(tasks, choices, homework::readClassList(request.at("pupils").get<std::string>()),
                            readLanguage(request.at("language")));
  Json warnings = Json::array();
  for (const Message& warning : homework::warningsAbout(handout)) warnings.push_back(toJson(Diagnostic{warning}));
  return {{"assignment", describeHandout(handout)}, {"warnings", std::move(warnings)}};
}

Json readAssignment(const Json& /*request*/, Session& session) {
  return describeHandout(homework::readAnyCopy(soleAttachment(session)));
}

Json makePupilsPage(const Json& request, Session& session) {
  return homework::pupilsPage(std::move(soleAttachment(session)), requestedHandout(request));
}

Json dealAssignment(const Json& request, Session& /*session*/) {
  const homework::Handout handout = requestedHandout(request);
  const Json& chosen = request.at("variant");
  const homework::DealtPupil pupil =
      homework::dealTo(handout, request.at("pupil").get<std::string>(),
                       chosen.is_null() ? std::nullopt : std::optional(chosen.get<int>()));
  if (pupil.name.empty()) throw InputError(msg::kClassNoName);
  Json tasks = Json::array();
  for (const homework::HandedTask& task : handout.tasks) {
    tasks.push_back(describePosed(homework::taskOf(task, pupil.variant), readLanguage(request.at("language"))));
  }
  return {{"pupil", pupil.name}, {"variant", pupil.variant}, {"tasks", std::move(tasks)}};
}

Json printWorksheet(const Json& request, Session& /*session*/) {
  return report::writeWorksheet(requestedHandout(request), readLanguage(request.at("language")));
}

Json writeHandIn(const Json& request, Session& /*session*/) {
  const homework::WrittenHandIn written = homework::writeHandIn(
      requestedHandout(request), {request.at("pupil"), request.at("variant")},
      request.at("programs").get<std::vector<std::string>>(), readLanguage(request.at("language")));
  return {{"fileName", written.fileName}, {"file", written.file}, {"message", written.message}};
}

Json printClassSlips(const Json& request, Session& session) {
  const Marking& marking = assignedMarking(session);
  return report::writeSlips(*marking.grader, marking.rows, readLanguage(request.at("language")));
}

}  // namespace kletka::web
