#include "grading/report/paper.h"

#include <algorithm>
#include <span>
#include <utility>

#include "grading/homework/messages.h"
#include "grading/report/class_hints.h"
#include "grading/report/html_page.h"
#include "grading/report/listing.h"
#include "grading/report/messages.h"
#include "grading/report/styles.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/rules.h"
#include "verifier/task/task.h"
#include "verifier/verdict/particulars.h"

namespace kletka::report {
namespace {

void writePaperHead(Page& page, std::string_view title) {
  const Page::Element head = page.open("head");
  page.trusted(
      R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)");
  page.element("title", {}, title);
  const Page::Element style = page.open("style");
  page.trusted(embeddedReportStyle().front().bytes);
  page.trusted(embeddedPaperStyle().front().bytes);
}

template <typename WriteBody>
std::string paperWith(std::string_view title, Language language, WriteBody&& writeContent) {
  const std::vector<grading::Row> noRows;
  const Gradebook book(noRows);
  const ClassHints noHints(book.all);
  Page page(book, noHints, language);
  page.trusted("<!DOCTYPE html>\n");
  {
    const Page::Element html = page.open("html", {{"lang", Phrase{"ru", "en"}.in(language)}});
    writePaperHead(page, title);
    const Page::Element body = page.open("body", {{"class", "paper"}});
    writeContent(page);
  }
  return page.take() + '\n';
}

void writeVariantTag(Page& page, int variant) {
  page.element("b", {{"class", "variant"}}, Message(msg::kHandoutVariant, {{"number", variant}}));
}

void writeVariantHeading(Page& page, const homework::Handout& handout, int variant) {
  {
    const Page::Element running = page.open("div", {{"class", "running"}});
    const Page::Element top = page.open("div", {{"class", "top"}});
    page.element("h1", {}, handout.title);
    if (handout.variants > 1) writeVariantTag(page, variant);
  }
  page.element("p", {{"class", "signature"}}, Phrase{"Фамилия, имя, класс", "Name and class"});
  std::string names;
  for (const homework::DealtPupil& pupil : handout.pupils) {
    if (pupil.variant == variant && handout.variants > 1) names += (names.empty() ? "" : ", ") + pupil.name;
  }
  if (!names.empty()) page.element("p", {{"class", "note"}}, Message(msg::kPaperDealtTo, {{"names", names}}));
}

void writeParticulars(Page& page, const std::vector<Particular>& particulars) {
  for (const auto& [heading, lines] : particulars) {
    page.element("small", {}, heading);
    page.element("pre", {{"class", "output"}}, lines);
  }
}

void writePosedField(Page& page, const Task& task, const FieldId& id, std::string_view caption, bool withLegend) {
  const std::optional<task::Instance> instance = task.family->build(id);
  if (!instance) return;
  const Page::Element aside = page.open("aside");
  if (task.tests.empty()) page.figure(task::sceneOf(*instance), caption, withLegend);
  writeParticulars(page, readingsOf(instance->field));
  writeParticulars(page, particularsOf(*instance));
}

void writePosedTask(Page& page, const Task& task, const std::string& heading) {
  constexpr int kMostFieldsShown = 6;
  const Page::Element article = page.open("article", {{"class", "statement"}});
  {
    const Page::Element words = page.open("div");
    page.element("h3", {}, heading);
    page.element("p", {}, task.text);
    if (task.exercise) page.element("p", {}, task.exercise->statement());
    for (const Message& rule : task::describeRules(task.rules)) page.element("p", {}, rule);
  }
  const task::Overview overview = task.family->overview();
  if (!task.tests.empty() || overview.listed < 2 || overview.listed > kMostFieldsShown) {
    const Phrase caption = overview.varies ? Phrase{"Одно из возможных полей", "One of the possible fields"} : Phrase{};
    return writePosedField(page, task, task.family->example(), caption.in(page.language()), true);
  }
  // No statement describes fields that were drawn one by one.
  const Page::Element fields = page.open("div", {{"class", "fields"}});
  int number = 0;
  for (const FieldId& id : task.family->smallest(kMostFieldsShown)) {
    const Message caption(msg::kHandoutFieldOf, {{"number", ++number}, {"count", overview.listed}});
    writePosedField(page, task, id, caption.text(page.language()), number == 1);
  }
}

void writeSlipItem(Page& page, const SlipItem& item) {
  const Page::Element article = page.open("article", {{"class", "item " + std::string(standingCode(item.standing))}});
  {
    const Page::Element top = page.open("div", {{"class", "top"}});
    page.element("h3", {}, item.title);
    const std::string points =
        item.points ? std::to_string(*item.points) : std::string(item.finding.empty() ? "0" : "?");
    if (item.maxPoints > 0) page.element("b", {}, points + " / " + std::to_string(item.maxPoints));
  }
  if (!item.finding.empty()) {
    page.element("p", {}, withUnbrokenValues(item.finding));
  } else if (!item.points) {
    page.element("p", {{"class", "hint"}}, Phrase{"Нет ответа.", "No answer."});
  }
  if (item.details && item.details->advice) page.hint(*item.details->advice);
  if (!item.note.empty()) page.element("p", {{"class", "remark"}}, item.note);
  if (!item.details) return;
  const Page::Element evidence = page.open("div", {{"class", "evidence"}});
  writeListing(page, *item.details, item.line);
  const std::optional<grading::FailingRun>& failure = item.details->failure;
  if (!failure && item.details->particulars.empty()) return;
  const Page::Element aside = page.open("aside");
  if (failure) {
    const bool isCaptioned = !failure->end.picture || failure->caption.is(msg::kExerciseLegend);
    page.figure(failure->end, isCaptioned ? failure->caption.text(page.language()) : "", true);
  }
  writeParticulars(page, item.details->particulars);
}

void writeSlip(Page& page, const Slip& slip, std::string_view title) {
  const Page::Element section = page.open("section", {{"class", "slip"}});
  {
    const Page::Element running = page.open("div", {{"class", "running"}});
    const Page::Element top = page.open("div", {{"class", "top"}});
    page.element("h2", {}, slip.pupil);
    page.element("small", {}, title);
    if (slip.variant > 0) writeVariantTag(page, slip.variant);
    page.element("b", {}, Message(msg::kPaperPoints, {{"points", slip.points}, {"most", slip.maxPoints}}));
    if (slip.mark) page.element("b", {{"class", "grade"}}, std::to_string(*slip.mark));
  }
  if (!slip.note.empty()) page.element("p", {{"class", "remark"}}, slip.note);
  for (const SlipItem& item : slip.items) writeSlipItem(page, item);
}

SlipItem slipItemOf(const grading::Row& row, Language language) {
  return {row.taskTitle.empty() ? row.task : row.taskTitle,
          row.points,
          row.maxPoints,
          standingOf(row),
          row.reason.text(language),
          {},
          row.line,
          row.details};
}

Slip slipOf(const RowGroup& own, const std::vector<grading::Assessor::Heading>& tasks, bool ofCourse,
            Language language) {
  Slip slip{own.front()->pupil};
  for (const grading::Assessor::Heading& task : tasks) {
    const grading::Row* best = nullptr;
    for (const grading::Row* row : own) {
      if (row->task == task.name && (best == nullptr || row->points > best->points)) best = row;
    }
    slip.maxPoints += task.maxPoints;
    if (best != nullptr) {
      slip.points += best->points.value_or(0);
      slip.variant = std::max(slip.variant, best->variant);
      slip.items.push_back(slipItemOf(*best, language));
    } else if (!ofCourse) {
      slip.items.push_back({.title = task.title.empty() ? task.name : task.title, .maxPoints = task.maxPoints});
    }
  }
  for (const grading::Row* row : own) {
    if (row->task.empty()) slip.items.push_back(slipItemOf(*row, language));
  }
  return slip;
}

}  // namespace

std::string writeWorksheet(const homework::Handout& handout, Language language) {
  return paperWith(handout.title, language, [&handout](Page& page) {
    for (int variant = 1; variant <= handout.variants; ++variant) {
      const Page::Element sheet = page.open("section", {{"class", "sheet"}});
      writeVariantHeading(page, handout, variant);
      int number = 0;
      for (const homework::HandedTask& handed : handout.tasks) {
        const Task task = homework::taskOf(handed, variant);
        writePosedTask(page, task, std::to_string(++number) + ". " + (task.title.empty() ? handed.title : task.title));
      }
    }
  });
}

std::string writeSlips(const std::vector<Slip>& slips, std::string_view title, Language language) {
  return paperWith(title, language, [&](Page& page) {
    for (const Slip& slip : slips) {
      writeSlip(page, slip, title);
      page.trusted("\n");
    }
  });
}

std::string writeSlips(const grading::Grader& grader, const std::vector<grading::Row>& rows, Language language) {
  const std::vector<grading::Assessor::Heading> tasks = grader.headings();
  const Gradebook book(rows);
  std::vector<Slip> slips;
  slips.reserve(book.byPupil.size());
  for (const RowGroup& own : book.byPupil) slips.push_back(slipOf(own, tasks, grader.marksCourse(), language));
  return writeSlips(slips, grader.title(), language);
}

}  // namespace kletka::report
