#include <cstddef>
#include <string>
#include <string_view>

#include "base/lines.h"
#include "grading/report/labels.h"
#include "grading/report/listing.h"
#include "grading/report/messages.h"
#include "grading/report/page.h"

namespace kletka::report {
namespace {

/// In a report of more rows, programs that need no attention start folded.
constexpr std::size_t kMaxRowsAllUnfolded = 40;

void writeWorkSummary(Page& page, const grading::Row& row) {
  const Page::Element summary = page.open("summary");
  page.score(row);
  {
    const Page::Element heading = page.open("h3");
    page.text(row.pupil);
    if (page.hasSeveralTasks()) page.element("small", {}, " · " + (row.taskTitle.empty() ? row.task : row.taskTitle));
    if (row.storedMarkDiffers()) {
      page.element("span", {{"class", "tag"}}, Message(msg::kReportStored, {{"mark", row.storedPoints.value_or(0)}}));
    }
  }
  page.element("small", {}, shortPath(row.file));
}

void writeWork(Page& page, const grading::Row& row, const grading::Evidence& evidence) {
  const bool unfolded = page.book().all.size() <= kMaxRowsAllUnfolded || !row.isRight();
  const Page::Element card = page.open(
      "details", {{"class", "work " + std::string(classOf(standingOf(row)))}, {"open", unfolded ? "open" : ""}});
  writeWorkSummary(page, row);
  {
    const Page::Element finding = page.open("div", {{"class", "finding"}, {"id", page.anchorOf(row)}});
    page.element("p", {}, row.reason);
    page.advice(row);
  }
  const Page::Element body = page.open("div", {{"class", "evidence"}});
  writeListing(page, evidence, row.line);
  if (!evidence.failure) return;
  const Page::Element aside = page.open("aside");
  page.figure(evidence.failure->end, evidence.failure->caption.text(page.language()), true);
  // A single line is the row's reason already.
  const std::string_view output = trimmed(evidence.output);
  if (output.find('\n') != std::string_view::npos) page.element("pre", {{"class", "output"}}, output);
}

}  // namespace

void writeWorks(Page& page) {
  const Page::Element section = page.openSection("works", label::kWorks);
  for (const grading::Row* row : page.book().all) {
    if (!row->evidence) continue;
    writeWork(page, *row, *row->evidence);
    page.trusted("\n");
  }
}

}  // namespace kletka::report
