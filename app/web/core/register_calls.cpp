// The register that the page has open.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "app/web/core/homework_calls.h"
#include "grading/homework/class_list.h"
#include "grading/register/editing.h"
#include "grading/register/recording.h"
#include "grading/register/register.h"
#include "grading/register/slips.h"
#include "grading/register/totals.h"
#include "grading/report/gradebook.h"

namespace kletka::web {
namespace {

template <typename Item>
Json valueOrNull(const std::optional<Item>& item) {
  return item ? Json(*item) : Json();
}

template <typename Item>
std::optional<Item> optionalAt(const Json& object, const char* key) {
  return object.at(key).is_null() ? std::nullopt : std::optional(object.at(key).get<Item>());
}

std::string stringAt(const Json& object, const char* key) { return object.at(key).get<std::string>(); }

homework::Register& registerOf(Session& session) {
  requireIntact(session.book != nullptr);
  return *session.book;
}

const homework::Sheet& requestedSheet(const Json& request, Session& session) {
  const homework::Register& book = registerOf(session);
  return book.sheets[homework::sheetNamed(book, stringAt(request, "assignment"))];
}

homework::Place placeIn(const Json& request) {
  return {stringAt(request, "assignment"), stringAt(request, "pupil"), request.value("task", "")};
}

/// A `RegisterCell`, or null. There are thousands, so it is built key by key, which copies nothing.
Json describeCell(const homework::CellTotal& cell) {
  Json view;
  if (cell.work == nullptr) return view;
  view["points"] = valueOrNull(cell.points);
  view["standing"] = report::standingCode(cell.standing);
  view["byTeacher"] = cell.work->points.has_value();
  view["note"] = cell.work->note;
  view["attempts"] = cell.work->attempts.size();
  return view;
}

/// A `RegisterResult`. The list comes last, since adding a key may copy the keys before it.
Json describeTotal(const homework::Total& total) {
  Json view{{"handedIn", total.handedIn},
            {"late", total.late},
            {"variant", valueOrNull(total.variant)},
            {"points", total.points},
            {"mark", valueOrNull(total.mark)},
            {"byTeacher", total.result != nullptr && total.result->mark},
            {"note", total.result != nullptr ? total.result->note : ""},
            {"waiting", total.waiting},
            {"strays", total.strays},
            {"cells", Json::array()}};
  Json& cells = view["cells"];
  for (const homework::CellTotal& cell : total.cells) cells.push_back(describeCell(cell));
  return view;
}

Json describeSheet(const homework::Sheet& sheet) {
  Json view{{"id", sheet.id},
            {"title", sheet.title},
            {"date", sheet.date},
            {"due", sheet.due},
            {"scale", valueOrNull(sheet.scale)},
            {"handedOut", !sheet.handout.empty()},
            {"maxPoints", sheet.maxPoints()},
            {"tasks", Json::array()}};
  for (const homework::SheetTask& task : sheet.tasks) {
    view["tasks"].push_back({{"name", task.name}, {"title", task.title}, {"maxPoints", task.maxPoints}});
  }
  return view;
}

/// A `RegisterView`.
Json describeRegister(const homework::Register& book) {
  Json view{{"title", book.title}, {"scale", book.scale}, {"assignments", Json::array()}, {"pupils", Json::array()}};
  for (const homework::Sheet& sheet : book.sheets) view["assignments"].push_back(describeSheet(sheet));
  const std::vector<std::string> classList = book.classList();
  for (const homework::Pupil& pupil : book.pupils) {
    const homework::PupilLine line = homework::lineOf(book, pupil.name);
    Json entry{{"name", pupil.name},
               {"listed", pupil.listed},
               {"resembles", pupil.listed ? Json() : valueOrNull(homework::resemblingName(pupil.name, classList))},
               {"points", line.points},
               {"average", valueOrNull(line.average)},
               {"results", Json::array()}};
    for (const homework::Total& total : line.totals) entry["results"].push_back(describeTotal(total));
    view["pupils"].push_back(std::move(entry));
  }
  return view;
}

void applyScale(homework::Register& book, const Json& edit) {
  if (const auto sheet = optionalAt<std::string>(edit, "assignment")) {
    homework::setScale(book, *sheet, optionalAt<homework::Scale>(edit, "scale"));
  } else {
    homework::setScale(book, optionalAt<homework::Scale>(edit, "scale").value_or(homework::Register().scale));
  }
}

void applyRegisterEdit(homework::Register& book, const Json& edit) {
  const auto text = [&edit](const char* key) { return stringAt(edit, key); };
  const std::string kind = text("edit");
  if (kind == "title") {
    book.title = homework::tidyName(text("title"));
  } else if (kind == "list") {
    homework::setClassList(book, homework::readClassList(text("names")));
  } else if (kind == "rename") {
    homework::renamePupil(book, text("pupil"), text("to"));
  } else if (kind == "move") {
    homework::moveWork(book, text("assignment"), text("pupil"), text("signed"), text("to"));
  } else if (kind == "removePupil") {
    homework::removePupil(book, text("pupil"));
  } else if (kind == "scale") {
    applyScale(book, edit);
  } else if (kind == "assign") {
    homework::keepHandout(book, homework::readHandout(text("text")));
  } else if (kind == "describe") {
    homework::describeSheet(book, text("assignment"), text("title"), text("date"), text("due"));
  } else if (kind == "removeAssignment") {
    homework::removeSheet(book, text("assignment"));
  } else if (kind == "unmend") {
    homework::dropAmendments(book, placeIn(edit));
  } else if (kind == "points") {
    homework::setPoints(book, placeIn(edit), optionalAt<int>(edit, "points"), text("note"));
  } else {
    requireIntact(kind == "mark");
    homework::setMark(book, placeIn(edit), optionalAt<int>(edit, "mark"), text("note"));
  }
}

Json describeAttempt(const homework::Attempt& attempt, bool counts, const std::optional<Task>& task,
                     Language language) {
  return {
      {"signed", attempt.signedAs},
      {"file", attempt.file},
      {"received", attempt.received},
      {"program", attempt.program},
      {"files", attempt.files},
      {"variant", attempt.variant > 0 ? Json(attempt.variant) : Json()},
      {"points", valueOrNull(attempt.points)},
      {"standing", report::standingCode(attempt.standing)},
      {"label", toJson(Phrase{grading::verdictLabel(attempt.verdict, Language::Russian),
                              grading::verdictLabel(attempt.verdict, Language::English)})},
      {"reason", toJson(Phrase{attempt.reasonIn(Language::Russian), attempt.reasonIn(Language::English)})},
      {"amended", attempt.amended},
      {"counts", counts},
      {"task", task ? Json{{"name", task->name}, {"source", describePosed(*task, language).at("source")}} : Json()}};
}

Json describeTableCell(const homework::TableCell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return *number;
  const auto* text = std::get_if<std::string>(&cell);
  return text != nullptr ? Json(*text) : Json();
}

}  // namespace

Json openRegister(const Json& /*request*/, Session& session) {
  session.book = std::make_shared<homework::Register>(
      session.attachments.empty() ? homework::Register() : homework::readRegister(session.attachments.front()));
  return describeRegister(*session.book);
}

Json saveRegister(const Json& /*request*/, Session& session) { return homework::writeRegister(registerOf(session)); }

Json editRegister(const Json& request, Session& session) {
  homework::Register& book = registerOf(session);
  const Json& edits = request.at("edits");
  if (edits.size() == 1) {
    applyRegisterEdit(book, edits.front());
  } else {
    homework::Register draft = book;
    for (const Json& edit : edits) applyRegisterEdit(draft, edit);
    book = std::move(draft);
  }
  return describeRegister(book);
}

Json recordClass(const Json& request, Session& session) {
  const Marking& marking = assignedMarking(session);
  std::vector<grading::Row> rows = marking.beforeMending;
  rows.insert(rows.end(), marking.rows.begin(), marking.rows.end());
  const homework::Recorded recorded = homework::record(
      registerOf(session), *marking.grader, rows,
      {stringAt(request, "title"), stringAt(request, "today"), optionalAt<std::string>(request, "into")});
  Json notes = Json::array();
  for (const Message& note : recorded.notes) notes.push_back(toJson(Diagnostic{note}));
  return {{"assignment", recorded.sheet},
          {"added", recorded.added},
          {"known", recorded.known},
          {"notes", std::move(notes)},
          {"view", describeRegister(registerOf(session))}};
}

Json registeredAssignment(const Json& request, Session& session) {
  return describeHandout(homework::handoutOf(requestedSheet(request, session)));
}

Json listAttempts(const Json& request, Session& session) {
  const homework::Place place = placeIn(request);
  const homework::Work* work = homework::workAt(registerOf(session), place);
  Json list = Json::array();
  if (work == nullptr) return list;
  const homework::SheetTask* task =
      place.task.empty() ? nullptr : &homework::taskNamed(requestedSheet(request, session), place.task);
  const homework::Attempt* best = task != nullptr ? homework::bestAttempt(*work) : nullptr;
  for (const homework::Attempt& attempt : work->attempts) {
    list.push_back(describeAttempt(attempt, &attempt == best,
                                   task != nullptr ? homework::taskOf(*task, attempt.variant) : std::nullopt,
                                   readLanguage(request.at("language"))));
  }
  return list;
}

Json amendAttempt(const Json& request, Session& session) {
  homework::amend(registerOf(session), placeIn(request), stringAt(request, "program"), stringAt(request, "today"));
  return describeRegister(registerOf(session));
}

Json printRegisterSlips(const Json& request, Session& session) {
  return homework::slipsOf(registerOf(session), requestedSheet(request, session), readLanguage(request.at("language")));
}

Json tabulateRegister(const Json& request, Session& session) {
  Json sheets = Json::array();
  for (const homework::Table& table : homework::workbookOf(registerOf(session), readLanguage(request.at("language")))) {
    Json rows = Json::array();
    for (const std::vector<homework::TableCell>& row : table.rows) {
      Json& cells = rows.emplace_back(Json::array());
      for (const homework::TableCell& cell : row) cells.push_back(describeTableCell(cell));
    }
    sheets.push_back({{"name", table.name}, {"rows", std::move(rows)}});
  }
  return sheets;
}

}  // namespace kletka::web
