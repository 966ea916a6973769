#include "grading/report/html_hints.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "base/utf.h"
#include "grading/report/messages.h"
#include "verifier/hint/ladder.h"
#include "verifier/hint/messages.h"

namespace kletka::report {
namespace {

constexpr std::size_t kMaxDiffColumns = 200;

const hint::Fix* fixOf(const Page& page, const grading::Row& row) {
  const RowHint* hint = page.hints().of(row);
  return hint != nullptr && hint->fix ? &*hint->fix : nullptr;
}

void writeDiff(Page& page, const hint::Fix& fix) {
  constexpr const char* kTags[] = {"span", "del", "ins"};
  const Page::Element diff = page.open("div", {{"class", "diff"}});
  for (const std::vector<hint::DiffLine>& excerpt : hint::excerptsOf(fix.diff)) {
    const Page::Element lines = page.open("div");
    for (const hint::DiffLine& line : excerpt) {
      page.element(kTags[static_cast<std::size_t>(line.kind)],
                   {{"data-line", line.line > 0 ? std::to_string(line.line) : ""}},
                   shortened(line.text, kMaxDiffColumns));
    }
  }
}

/// Of the rows that have a fix, one with the fewest mistakes shows the lesson most plainly.
const grading::Row* plainestFix(const Page& page, const RowGroup& rows) {
  const grading::Row* plainest = nullptr;
  std::size_t fewest = 0;
  for (const grading::Row* row : rows) {
    const hint::Fix* fix = fixOf(page, *row);
    if (fix == nullptr || (plainest != nullptr && fix->corrections.size() >= fewest)) continue;
    plainest = row;
    fewest = fix->corrections.size();
  }
  return plainest;
}

}  // namespace

void writeNearness(Page& page, const grading::Row& row) {
  const RowHint* hint = page.hints().of(row);
  if (hint == nullptr) return;
  page.element("span", {{"class", "tag " + std::string(nearnessCode(hint->nearness()))}}, hint->label());
}

void writeFix(Page& page, const grading::Row& row) {
  const hint::Fix* fix = fixOf(page, row);
  if (fix == nullptr) return;
  const Page::Element block = page.open("div", {{"class", "fix"}});
  {
    const Page::Element words = page.open("div");
    page.element("h4", {}, Message(msg::kHintRungChange));
    for (const hint::Correction& correction : fix->corrections) page.element("p", {}, sentenceWithPlace(correction));
    page.element("p", {{"class", "hint"}}, Message(fix->isProved ? msg::kHintFixProved : msg::kHintFixPassed));
  }
  writeDiff(page, *fix);
}

int lineToMark(const Page& page, const grading::Row& row) {
  const hint::Fix* fix = fixOf(page, row);
  return fix != nullptr ? fix->corrections.front().span.line : row.line;
}

void writeLesson(Page& page, const LessonGroup& group) {
  const Page::Element article = page.open("article", {{"class", "mistake"}});
  page.element("p", {{"class", "count"}}, Message(msg::kReportPupils, {{"count", groupedByPupil(group.rows).size()}}));
  {
    const Page::Element heading = page.open("h3");
    page.text(group.lesson);
    if (plainestFix(page, group.rows) == nullptr) writeNearness(page, *group.rows.front());
  }
  page.hint(group.lesson);
  page.pupilList(group.rows);
  if (const grading::Row* plainest = plainestFix(page, group.rows)) {
    const Page::Element figure = page.open("figure");
    writeDiff(page, *fixOf(page, *plainest));
    page.element("figcaption", {}, plainest->pupil);
  } else if (const grading::Row* typical = typicalFailure(group.rows)) {
    if (const std::optional<grading::FailingRun>& failure = typical->details->failure) {
      page.figure(failure->end, typical->pupil + " · " + failure->caption.text(page.language()), false);
    }
  }
}

}  // namespace kletka::report
