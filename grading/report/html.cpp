#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/embedded_file.h"
#include "grading/report/labels.h"
#include "grading/report/messages.h"
#include "grading/report/page.h"
#include "grading/report/report.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"

namespace kletka {

/// report.css
std::span<const EmbeddedFile> embeddedReportStyle();

}  // namespace kletka

namespace kletka::report {
namespace {

constexpr Phrase kReportTitle{"Проверка работ", "Class report"};
constexpr Phrase kUnconfirmedTitle{"Оценки не подтвердились", "Marks not confirmed"};
constexpr Phrase kStatementsTitle{"Условие", "The task"};
constexpr Phrase kMistakesTitle{"Что разобрать на уроке", "What to teach next"};
constexpr Phrase kCopiesTitle{"Одинаковые программы", "Identical programs"};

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
      page.element("span", {{"class", classOf(standing)}, {"style", "flex:" + std::to_string(tally.of(standing))}}, "");
    }
  }
  const Page::Element list = page.open("ul", {{"class", "tally"}});
  for (const Standing standing : kStandings) {
    const Page::Element item = page.open("li", {{"class", classOf(standing)}});
    page.element("b", {}, std::to_string(tally.of(standing)));
    page.text(" ");
    page.text(standingLabel(standing, page.language()));
  }
}

void writeHeader(Page& page, std::string_view title, const HtmlOptions& options) {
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

void writeContents(Page& page, const HtmlOptions& options) {
  const Gradebook& book = page.book();
  const Page::Element nav = page.open("nav");
  page.element("a", {{"href", "#marks"}}, label::kMarks);
  if (!book.forHuman.empty()) page.element("a", {{"href", "#review"}}, label::kForHuman);
  if (!options.skipped.empty()) page.element("a", {{"href", "#skipped"}}, label::kSkipped);
  if (!book.unconfirmed.empty()) page.element("a", {{"href", "#unconfirmed"}}, kUnconfirmedTitle);
  if (!book.tasks.empty()) page.element("a", {{"href", "#tasks"}}, kStatementsTitle);
  if (!book.byMistake.empty()) page.element("a", {{"href", "#mistakes"}}, kMistakesTitle);
  if (!book.sameProgram.empty()) page.element("a", {{"href", "#copies"}}, kCopiesTitle);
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
      page.link(*row, shortTaskName(*row));
      page.element("small", {}, " " + std::to_string(row->storedPoints.value_or(0)) + " → " + pointsText(*row));
    }
  }
}

void writeMistake(Page& page, const RowGroup& group, const Message& mistake) {
  const Page::Element article = page.open("article", {{"class", "mistake"}});
  page.element("p", {{"class", "count"}}, Message(msg::kReportPupils, {{"count", groupedByPupil(group).size()}}));
  page.element("h3", {}, mistake);
  page.hint(mistake);
  page.pupilList(group);
  const grading::Row* typical = typicalFailure(group);
  if (typical == nullptr) return;
  if (const std::optional<grading::FailingRun>& failure = typical->evidence->failure) {
    page.figure(failure->end, typical->pupil + " · " + failure->caption.text(page.language()), false);
  }
}

void writeMistakes(Page& page) {
  const Page::Element section = page.openSection("mistakes", kMistakesTitle);
  const Page::Element cards = page.open("div", {{"class", "cards"}});
  for (const RowGroup& group : page.book().byMistake) {
    if (const std::optional<Message>& mistake = group.front()->mistake) writeMistake(page, group, *mistake);
  }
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
    }
    const task::Values example = task::exampleValues(*task);
    if (const std::optional<task::Instance> instance = task::tryInstantiate(*task, example)) {
      page.figure(task::sceneOf(*instance), task::describeValues(*task, example), false);
    }
  }
}

void writeCopies(Page& page) {
  const Page::Element section = page.openSection("copies", kCopiesTitle);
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

void writeBody(Page& page, std::string_view title, const HtmlOptions& options) {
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
  if (!book.byMistake.empty()) writeMistakes(page);
  if (!book.sameProgram.empty()) writeCopies(page);
  writeWorks(page);
}

}  // namespace

std::string htmlReport(const std::vector<grading::Row>& rows, const HtmlOptions& options) {
  const Gradebook book(rows);
  Page page(book, options.language);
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
