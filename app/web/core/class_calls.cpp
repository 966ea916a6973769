// Marking a class whose files the page has handed over, one submission a call.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/homework_calls.h"
#include "app/web/core/messages.h"
#include "app/web/core/worlds.h"
#include "base/escape.h"
#include "base/paths.h"
#include "grading/marking/assignment_files.h"
#include "grading/marking/copies.h"
#include "grading/marking/enclosures.h"
#include "grading/marking/grader.h"
#include "grading/marking/review.h"
#include "grading/report/gradebook.h"
#include "grading/report/report.h"

namespace kletka::web {

namespace {

Json describeFound(const grading::FoundTask& found) {
  return {{"file", paths::inUtf8(found.path)},
          {"copies", found.copies},
          {"task", describeTaskFile(found.task, found.source)}};
}

Json describeFound(const grading::FoundCourse& found) {
  Json tasks = Json::array();
  for (const course::CourseTask& task : found.course.tasks) tasks.push_back({{"id", task.id}, {"title", task.title}});
  const std::optional<Message> missing = grading::whatIsMissing(found.course);
  return {{"file", paths::inUtf8(found.path)},
          {"copies", found.copies},
          {"title", found.course.title},
          {"missing", missing ? toJson(Diagnostic{*missing}) : Json()},
          {"tasks", std::move(tasks)}};
}

Json describeContents(const grading::AssignmentFiles& found) {
  Json contents{{"courses", Json::array()},
                {"tasks", Json::array()},
                {"broken", toJson(found.broken)},
                {"courseIsEvident", found.courseIsEvident}};
  for (const grading::FoundCourse& course : found.courses) contents["courses"].push_back(describeFound(course));
  for (const grading::FoundTask& task : found.tasks) contents["tasks"].push_back(describeFound(task));
  return contents;
}

Json describeRow(const grading::Row& row) {
  const Phrase label{grading::verdictLabel(row.verdict, Language::Russian),
                     grading::verdictLabel(row.verdict, Language::English)};
  return {{"pupil", escapeTerminalLine(row.pupil)},
          {"file", escapeTerminalLine(row.file)},
          {"task", row.task},
          {"taskTitle", row.taskTitle},
          {"points", row.points ? Json(*row.points) : Json()},
          {"maxPoints", row.maxPoints},
          {"disputedPoints", row.storedMarkDiffers() && row.storedPoints ? Json(*row.storedPoints) : Json()},
          {"standing", report::standingCode(report::standingOf(row))},
          {"label", toJson(label)},
          {"reason", textOf(row.reason)},
          {"variant", row.variant > 0 ? Json(row.variant) : Json()},
          {"rightForVariant", row.rightForVariant > 0 ? Json(row.rightForVariant) : Json()},
          {"hasProgram", row.details != nullptr}};
}

Json environmentsToReplay(const grading::Row& row) {
  Json list = Json::array();
  const course::TestCase* testCase = grading::caseToReplay(row);
  if (testCase == nullptr) return list;
  for (const auto& [executor, text] : testCase->environments) list.push_back(describeEnvironment(executor, text));
  return list;
}

Marking& markingOf(Session& session) {
  requireIntact(session.marking != nullptr);
  return *session.marking;
}

grading::Row& rowWithProgram(const Json& request, Session& session) {
  std::vector<grading::Row>& rows = markingOf(session).rows;
  const auto number = request.at("row").get<std::size_t>();
  requireIntact(number < rows.size() && rows[number].details);
  return rows[number];
}

}  // namespace

Marking& assignedMarking(Session& session) {
  requireIntact(markingOf(session).grader != nullptr);
  return *session.marking;
}

Json loadClass(const Json& request, Session& session) {
  session.marking.reset();
  const Json& listed = request.at("files");
  requireIntact(listed.size() == session.attachments.size());
  std::vector<grading::InputFile> files;
  for (std::size_t index = 0; index < listed.size(); ++index) {
    auto path = listed[index].at("path").get<std::string>();
    files.push_back(listed[index].at("unread").get<bool>()
                        ? grading::unreadableFile(std::move(path), msg::kPageFileUnread)
                        : grading::fileInMemory(std::move(path), std::move(session.attachments[index])));
  }
  session.marking = std::make_shared<Marking>(Marking{grading::FileSet(std::move(files))});
  grading::AssignmentFiles found = grading::findAssignmentFiles(session.marking->files);
  Json contents = describeContents(found);
  contents["handIns"] = Json::array();
  for (const auto& [id, title, count] : grading::assignmentsClaimedIn(session.marking->files)) {
    contents["handIns"].push_back({{"id", id}, {"title", title}, {"count", count}});
  }
  session.marking->courses = std::move(found.courses);
  return contents;
}

Json assignClass(const Json& request, Session& session) {
  Marking& marking = markingOf(session);
  marking.grader.reset();
  marking.rows.clear();
  marking.beforeMending.clear();
  grading::Assignment assignment{.courseTasks = request.at("courseTasks").get<std::vector<std::string>>(),
                                 .keepDetails = true};
  for (const Json& file : request.at("tasks")) assignment.tasks.push_back(readTaskFile(file));
  if (request.contains("assignment")) {
    assignment.handout = homework::readHandout(request.at("assignment").get<std::string>());
  } else if (const Json& number = request.at("course"); !number.is_null()) {
    requireIntact(number.get<std::size_t>() < marking.courses.size());
    assignment.course = marking.courses[number.get<std::size_t>()].course;
  }
  marking.grader = std::make_unique<grading::Grader>(marking.files, std::move(assignment));
  Json skipped = Json::array();
  for (const grading::SkippedFile& file : marking.grader->skipped()) {
    skipped.push_back(toJson(Diagnostic{file.reason, {}, file.file}));
  }
  return {{"submissions", marking.grader->size()}, {"skipped", std::move(skipped)}};
}

Json markSubmission(const Json& request, Session& session) {
  Marking& marking = assignedMarking(session);
  const auto submission = request.at("submission").get<std::size_t>();
  requireIntact(submission < marking.grader->size());
  std::vector<grading::Row> rows = request.at("giveUp").get<bool>()
                                       ? std::vector{marking.grader->giveUp(submission, msg::kPageCannotMark)}
                                       : marking.grader->mark(submission);
  Json list = Json::array();
  for (grading::Row& row : rows) list.push_back(describeRow(marking.rows.emplace_back(std::move(row))));
  return list;
}

Json groupClass(const Json& /*request*/, Session& session) {
  const std::vector<grading::Row>& rows = markingOf(session).rows;
  const auto numbersOf = [&rows](const report::RowGroup& group) {
    Json numbers = Json::array();
    for (const grading::Row* row : group) numbers.push_back(row - rows.data());
    return numbers;
  };
  const report::Gradebook gradebook(rows);
  Json groups{{"mistakes", Json::array()}, {"twins", Json::array()}};
  for (const report::RowGroup& group : gradebook.byMistake) {
    groups["mistakes"].push_back(
        {{"mistake", toJson(Diagnostic{*group.front()->mistake})}, {"rows", numbersOf(group)}});
  }
  for (const report::RowGroup& group : gradebook.sameProgram) groups["twins"].push_back(numbersOf(group));
  return groups;
}

Json replayRow(const Json& request, Session& session) {
  const grading::Row& row = rowWithProgram(request, session);
  const std::string program = grading::programAsSeen(row);
  requireEditable(program);
  const std::optional<Field> field = request.at("withField").get<bool>() ? grading::fieldToReplay(row) : std::nullopt;
  const course::CourseTask* ofCourse = row.details->courseTask;
  return {{"program", program},
          {"field", field ? toJson(*field) : Json()},
          {"task", row.details->task ? describePosed(*row.details->task, Language::Russian) : Json()},
          {"environments", environmentsToReplay(row)},
          {"files", row.details->files},
          {"template", ofCourse != nullptr ? ofCourse->templateText : ""}};
}

Json amendRow(const Json& request, Session& session) {
  grading::Row& row = rowWithProgram(request, session);
  if (!row.amended) markingOf(session).beforeMending.push_back(row);
  row = grading::remarked(row, request.at("program").get<std::string>());
  return describeRow(row);
}

Json reportClass(const Json& request, Session& session) {
  Marking& marking = assignedMarking(session);
  grading::nameCopies(marking.rows);
  const Language language = readLanguage(request.at("language"));
  const std::optional<report::Format> format = report::formatOf('.' + request.at("format").get<std::string>());
  requireIntact(format.has_value());
  report::Writer writer(*format,
                        report::optionsFor(*marking.grader, request.at("source").get<std::string>(), language));
  std::string text = writer.start();
  for (const grading::Row& row : marking.rows) text += writer.add(row);
  return text + writer.finish();
}

}  // namespace kletka::web
