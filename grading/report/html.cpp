#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "grading/report/html_hints.h"
#include "grading/report/html_page.h"
#include "grading/report/listing.h"
#include "grading/report/messages.h"
#include "grading/report/report.h"
#include "grading/report/styles.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/task.h"

namespace kletka::report {
namespace {

constexpr Phrase kReportTitle{"Проверка работ", "Class report"};
constexpr Phrase kUnconfirmedTitle{"Оценки не подтвердились", "Marks not confirmed"};
constexpr Phrase kStatementsTitle{"Условие", "The task"};
constexpr Phrase kMistakesTitle{"Что разобрать на уроке", "What to teach next"};

void writeHead(Page& page, std::string_view title) {
  const Page::Element head = page.open("head");
  page.trusted(
      R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)");
  page.element("title", {}, title);
  const Page::Element style = page.open("style");
  page.trusted(embeddedReportStyle().front().bytes);
}

void writeTally(Page& page) {
  const Tally& tally = page.book().tally;
  {
    const Page::Element bar = page.open("div", {{"class", "bar"}, {"aria-hidden", "true"}});
    for (const Standing standing : kStandings) {
      if (tally.of(standing) == 0) continue;
      page.element("span", {{"class", standingCode(standing)}, {"style", "flex:" + std::to_string(tally.of(standing))}},
                   "");
    }
  }
  const Page::Element list = page.open("ul", {{"class", "tally"}});
  for (const Standing standing : kStandings) {
    const Page::Element item = page.open("li", {{"class", standingCode(standing)}});
    page.element("b", {}, std::to_string(tally.of(standing)));
    page.text(" ");
    page.text(standingLabel(standing, page.language()));
  }
}

void writeHeader(Page& page, std::string_view title, const Options& options) {
  const Gradebook& book = page.book();
  const Page::Element header = page.open("header");
  page.element("p", {{"class", "brand"}}, Phrase{"Клетка", "Kletka"});
  page.element("h1", {}, title);
  {
    const Page::Element line = page.open("p", {{"class", "about"}});
    if (!options.source.empty()) page.text(options.source + " · ");
    page.text(Message(msg::kReportPupils, {{"count", book.byPupil.size()}}));
    page.text(" · ");
    page.text(Message(msg::kReportAnswers, {{"count", book.all.size()}}));
    if (!options.skipped.empty()) {
      page.text(" · ");
      page.text(Message(msg::kReportSkipped, {{"count", options.skipped.size()}}));
    }
  }
  writeTally(page);
}

void writeContents(Page& page, const Options& options) {
  const Gradebook& book = page.book();
  const Page::Element nav = page.open("nav");
  page.element("a", {{"href", "#marks"}}, label::kMarks);
  if (!book.forHuman.empty()) page.element("a", {{"href", "#review"}}, label::kForHuman);
  if (!options.skipped.empty()) page.element("a", {{"href", "#skipped"}}, label::kSkipped);
  if (!book.unconfirmed.empty()) page.element("a", {{"href", "#unconfirmed"}}, kUnconfirmedTitle);
  if (!book.tasks.empty()) page.element("a", {{"href", "#tasks"}}, kStatementsTitle);
  if (!page.hints().groups().empty()) page.element("a", {{"href", "#mistakes"}}, kMistakesTitle);
  if (!book.sameProgram.empty()) page.element("a", {{"href", "#copies"}}, label::kCopies);
  page.element("a", {{"href", "#works"}}, label::kWorks);
}

void writeForHuman(Page& page) {
  const Page::Element section = page.openSection("review", label::kForHuman);
  page.element("p", {{"class", "note"}}, Message(msg::kReportForHuman));
  const Page::Element table = page.open("table", {{"class", "review"}});
  for (const grading::Row* row : page.book().forHuman) {
    const Page::Element line = page.open("tr");
    {
      const Page::Element cell = page.open("th", {{"scope", "row"}});
      page.link(*row, row->pupil);
      page.element("small", {}, row->fromWorkbook && !row->task.empty() ? shortTaskName(*row) : shortPath(row->file));
    }
    {
      const Page::Element cell = page.open("td");
      page.text(row->reason);
      page.advice(*row);
    }
    const Page::Element cell = page.open("td", {{"class", "mark"}});
    page.element("span", {{"class", "blank"}}, "");
  }
}

/// A long list, such as a course's files, starts folded.
void writeSkipped(Page& page, std::span<const grading::SkippedFile> skipped) {
  constexpr std::size_t kMostUnfolded = 12;
  const Page::Element section = page.openSection("skipped", label::kSkipped);
  for (const std::span<const grading::SkippedFile> group : groupedByReason(skipped)) {
    const Page::Element details =
        page.open("details", {{"class", "skipped"}, {"open", group.size() <= kMostUnfolded ? "open" : ""}});
    {
      const Page::Element summary = page.open("summary");
      page.text(group.front().reason);
      page.text(" · ");
      page.text(Message(msg::kReportFiles, {{"count", group.size()}}));
    }
    const Page::Element list = page.open("ul");
    for (const grading::SkippedFile& file : group) page.element("li", {}, shortPath(file.file));
  }
}

void writeUnconfirmed(Page& page) {
  const Page::Element section = page.openSection("unconfirmed", kUnconfirmedTitle);
  page.element("p", {{"class", "note"}}, Message(msg::kReportUnconfirmed));
  const Page::Element table = page.open("table", {{"class", "review"}});
  for (const RowGroup& pupil : groupedByPupil(page.book().unconfirmed)) {
    const Page::Element line = page.open("tr");
    page.element("th", {{"scope", "row"}}, pupil.front()->pupil);
    const Page::Element cell = page.open("td");
    const Page::Element list = page.open("ul", {{"class", "pupils"}});
    for (const grading::Row* row : pupil) {
      const Page::Element item = page.open("li");
      page.link(*row, taskTitleOf(*row));
      page.element("small", {}, " " + std::to_string(row->storedPoints.value_or(0)) + " → " + pointsText(*row));
    }
  }
}

void writeMistakes(Page& page) {
  const Page::Element section = page.openSection("mistakes", kMistakesTitle);
  const Page::Element cards = page.open("div", {{"class", "cards"}});
  for (const LessonGroup& group : page.hints().groups()) writeLesson(page, group);
}

/// For a reader who did not set the tasks. A course's statements are HTML of unknown origin, and are left out.
void writeStatements(Page& page, const std::vector<const Task*>& tasks) {
  const Page::Element section = page.openSection("tasks", kStatementsTitle);
  for (const Task* task : tasks) {
    const Page::Element article = page.open("article", {{"class", "statement"}});
    {
      const Page::Element words = page.open("div");
      if (page.hasSeveralTasks()) page.element("h3", {}, task->title);
      page.element("p", {}, task->text);
      if (task->exercise) page.element("p", {}, task->exercise->statement());
    }
    const FieldId example = task->family->example();
    if (const std::optional<task::Instance> instance = task->family->build(example)) {
      page.figure(task::sceneOf(*instance), task->family->describe(example), false);
    }
  }
}

void writeCopies(Page& page) {
  const Page::Element section = page.openSection("copies", label::kCopies);
  page.element("p", {{"class", "note"}}, Message(msg::kReportCopies));
  const Page::Element table = page.open("table", {{"class", "copies"}});
  for (const RowGroup& group : page.book().sameProgram) {
    const Page::Element line = page.open("tr");
    {
      const Page::Element cell = page.open("td", {{"class", "mark"}});
      page.score(*group.front());
    }
    {
      const Page::Element cell = page.open("td");
      page.pupilList(group);
    }
    page.element("td", {{"class", "hint"}}, group.front()->reason);
  }
}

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
  const std::string verdictClass = "verdict " + std::string(standingCode(standingOf(row)));
  page.element("td", {{"class", verdictClass}}, verdictLabel(row.verdict, page.language()));
  const Page::Element cell = page.open("td");
  page.text(row.reason);
  writeNearness(page, row);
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
    const Page::Element link = page.open("a", {{"href", row->details ? "#" + page.anchorOf(*row) : ""},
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

void writeClassTable(Page& page) {
  const Page::Element section = page.openSection("marks", label::kMarks);
  if (page.hasSeveralTasks()) {
    writeGrids(page);
  } else {
    writeList(page);
  }
  const RowGroup& rows = page.book().all;
  const bool ofCourse = std::any_of(rows.begin(), rows.end(), [](const grading::Row* row) { return row->ofCourse; });
  const std::vector<const Task*>& tasks = page.book().tasks;
  const auto exercises =
      std::count_if(tasks.begin(), tasks.end(), [](const Task* task) { return task->exercise != nullptr; });
  if (exercises == 0 || exercises < std::ssize(tasks))
    page.element("p", {{"class", "note"}}, Message(ofCourse ? msg::kReportCourseRule : msg::kReportExamRule));
  if (exercises > 0) page.element("p", {{"class", "note"}}, Message(msg::kExerciseScale));
}

/// In a report of more rows, programs that need no attention start folded.
constexpr std::size_t kMaxRowsAllUnfolded = 40;

void writeWorkSummary(Page& page, const grading::Row& row) {
  const Page::Element summary = page.open("summary");
  page.score(row);
  {
    const Page::Element heading = page.open("h3");
    page.text(row.pupil);
    if (page.hasSeveralTasks()) page.element("small", {}, " · " + (row.taskTitle.empty() ? row.task : row.taskTitle));
    writeNearness(page, row);
    if (row.storedMarkDiffers()) {
      page.element("span", {{"class", "tag"}}, Message(msg::kReportStored, {{"mark", row.storedPoints.value_or(0)}}));
    }
  }
  page.element("small", {}, shortPath(row.file));
}

void writeWork(Page& page, const grading::Row& row, const grading::Details& details) {
  const bool unfolded = page.book().all.size() <= kMaxRowsAllUnfolded || !row.isRight();
  const Page::Element card = page.open(
      "details", {{"class", "work " + std::string(standingCode(standingOf(row)))}, {"open", unfolded ? "open" : ""}});
  writeWorkSummary(page, row);
  {
    const Page::Element finding = page.open("div", {{"class", "finding"}, {"id", page.anchorOf(row)}});
    page.element("p", {}, row.reason);
    page.advice(row);
  }
  writeFix(page, row);
  const Page::Element body = page.open("div", {{"class", "evidence"}});
  writeListing(page, details, lineToMark(page, row));
  if (!details.failure) return;
  const Page::Element aside = page.open("aside");
  page.figure(details.failure->end, details.failure->caption.text(page.language()), true);
  // A single line is the row's reason already.
  const std::string_view output = trimmed(details.output);
  if (output.find('\n') != std::string_view::npos) page.element("pre", {{"class", "output"}}, output);
}

void writeWorks(Page& page) {
  const Page::Element section = page.openSection("works", label::kWorks);
  for (const grading::Row* row : page.book().all) {
    if (!row->details) continue;
    writeWork(page, *row, *row->details);
    page.trusted("\n");
  }
}

void writeBody(Page& page, std::string_view title, const Options& options) {
  const Gradebook& book = page.book();
  const Page::Element body = page.open("body");
  writeHeader(page, title, options);
  writeContents(page, options);
  const Page::Element main = page.open("main");
  writeClassTable(page);
  if (!book.forHuman.empty()) writeForHuman(page);
  if (!options.skipped.empty()) writeSkipped(page, options.skipped);
  if (!book.unconfirmed.empty()) writeUnconfirmed(page);
  if (!book.tasks.empty()) writeStatements(page, book.tasks);
  if (!page.hints().groups().empty()) writeMistakes(page);
  if (!book.sameProgram.empty()) writeCopies(page);
  writeWorks(page);
}

}  // namespace

std::string htmlReport(const std::vector<grading::Row>& rows, const Options& options) {
  const Gradebook book(rows);
  std::optional<ClassHints> ownHints;
  if (options.hints == nullptr) ownHints.emplace(book.all).finish();
  Page page(book, ownHints ? *ownHints : *options.hints, options.language);
  const std::string_view title = options.title.empty() ? kReportTitle.in(options.language) : options.title;
  page.trusted("<!DOCTYPE html>\n");
  {
    const Page::Element html = page.open("html", {{"lang", Phrase{"ru", "en"}.in(options.language)}});
    writeHead(page, title);
    writeBody(page, title, options);
  }
  return page.take() + '\n';
}

}  // namespace kletka::report
