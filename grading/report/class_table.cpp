#include <algorithm>
#include <cstddef>
#include <span>
#include <string>

#include "grading/report/labels.h"
#include "grading/report/messages.h"
#include "grading/report/page.h"
#include "verifier/verdict/verdict.h"

namespace kletka::report {
namespace {

/// As many columns of marks as fit across a sheet of A4.
constexpr std::size_t kTasksAcross = 20;
/// With more, their names stand upright.
constexpr std::size_t kTasksWithLevelHeads = 6;

void writeListRow(Page& page, const grading::Row& row, std::size_t number) {
  const Page::Element line = page.open("tr");
  page.element("td", {{"class", "number"}}, std::to_string(number));
  {
    const Page::Element cell = page.open("th", {{"scope", "row"}});
    page.link(row, row.pupil);
  }
  {
    const Page::Element cell = page.open("td", {{"class", "mark"}});
    page.score(row);
  }
  const std::string verdictClass = "verdict " + std::string(classOf(standingOf(row)));
  page.element("td", {{"class", verdictClass}}, verdictLabel(row.verdict, page.language()));
  const Page::Element cell = page.open("td");
  page.text(row.reason);
  if (row.repairs > 0) page.element("span", {{"class", "tag"}}, Message(msg::kReportRepairs, {{"count", row.repairs}}));
}

/// For one task: a line for each file, with its reason.
void writeList(Page& page) {
  const Page::Element table = page.open("table", {{"class", "list"}});
  {
    const Page::Element head = page.open("thead");
    const Page::Element line = page.open("tr");
    page.element("th", {{"class", "number"}}, Phrase{"№", "#"});
    page.element("th", {}, label::kPupil);
    page.element("th", {{"class", "mark"}}, label::kPoints);
    page.element("th", {}, label::kVerdict);
    page.element("th", {}, label::kReason);
  }
  const Page::Element body = page.open("tbody");
  std::size_t number = 0;
  for (const grading::Row* row : page.book().all) writeListRow(page, *row, ++number);
}

void writeGridCell(Page& page, const RowGroup& pupil, const std::string& task) {
  const Page::Element cell = page.open("td", {{"class", "mark"}});
  for (const grading::Row* row : pupil) {
    if (row->task != task) continue;
    const Page::Element link = page.open("a", {{"href", row->evidence ? "#" + page.anchorOf(*row) : ""},
                                               {"class", row->storedMarkDiffers() ? "unconfirmed" : ""},
                                               {"title", row->reason.text(page.language())}});
    page.score(*row);
  }
}

void writeGridHead(Page& page, std::span<const RowGroup> tasks, bool withTotals) {
  const Page::Element head = page.open("thead");
  const Page::Element line = page.open("tr");
  page.element("th", {{"class", "number"}}, Phrase{"№", "#"});
  page.element("th", {}, label::kPupil);
  const bool upright = page.book().byTask.size() > kTasksWithLevelHeads;
  for (const RowGroup& task : tasks) {
    const grading::Row& first = *task.front();
    const Page::Element cell = page.open("th", {{"class", upright ? "mark upright" : "mark level"}});
    page.element("span", {}, first.taskTitle.empty() ? first.task : first.taskTitle);
  }
  if (withTotals) page.element("th", {{"class", "total"}}, label::kTotal);
}

/// For several tasks: pupils down, tasks across, as in a class register.
void writeGrid(Page& page, std::span<const RowGroup> tasks, bool withTotals) {
  const Page::Element scroller = page.open("div", {{"class", "wide"}});
  const Page::Element table = page.open("table", {{"class", "grid"}});
  writeGridHead(page, tasks, withTotals);
  const Page::Element body = page.open("tbody");
  std::size_t number = 0;
  for (const RowGroup& pupil : page.book().byPupil) {
    const Page::Element line = page.open("tr");
    page.element("td", {{"class", "number"}}, std::to_string(++number));
    page.element("th", {{"scope", "row"}}, pupil.front()->pupil);
    for (const RowGroup& task : tasks) writeGridCell(page, pupil, task.front()->task);
    if (!withTotals) continue;
    PupilTotal total;
    for (const grading::Row* row : pupil) total.add(*row);
    page.element("td", {{"class", "total"}}, total.text());
  }
  const Page::Element line = page.open("tr", {{"class", "solved"}});
  page.element("td", {{"colspan", "2"}}, Phrase{"Решили верно", "Solved"});
  for (const RowGroup& task : tasks) {
    const auto solved = std::count_if(task.begin(), task.end(), [](const grading::Row* row) { return row->isRight(); });
    page.element("td", {{"class", "mark"}}, std::to_string(solved));
  }
  if (withTotals) page.element("td", {}, "");
}

void writeGrids(Page& page) {
  const std::span<const RowGroup> tasks = page.book().byTask;
  const std::size_t sheets = (tasks.size() + kTasksAcross - 1) / kTasksAcross;
  const std::size_t across = (tasks.size() + sheets - 1) / sheets;
  for (std::size_t first = 0; first < tasks.size(); first += across) {
    writeGrid(page, tasks.subspan(first, std::min(across, tasks.size() - first)), first + across >= tasks.size());
  }
}

}  // namespace

void writeClassTable(Page& page) {
  const Page::Element section = page.openSection("marks", label::kMarks);
  if (page.hasSeveralTasks()) {
    writeGrids(page);
  } else {
    writeList(page);
  }
  const RowGroup& rows = page.book().all;
  const bool byExamRule =
      std::any_of(rows.begin(), rows.end(), [](const grading::Row* row) { return row->maxPoints == kFullPoints; });
  page.element("p", {{"class", "note"}}, Message(byExamRule ? msg::kReportExamRule : msg::kReportCourseRule));
}

}  // namespace kletka::report
