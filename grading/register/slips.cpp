#include "grading/register/slips.h"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "grading/register/recording.h"
#include "grading/register/totals.h"
#include "grading/report/paper.h"

namespace kletka::homework {
namespace {

std::optional<grading::Assessment> reassessIfPossible(const SheetTask& task, const Attempt& attempt) {
  try {
    return reassess(task, attempt);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

report::SlipItem itemOf(const SheetTask& task, const CellTotal& cell, Language language) {
  report::SlipItem item{
      .title = task.title, .points = cell.points, .maxPoints = task.maxPoints, .standing = cell.standing};
  if (cell.work != nullptr) item.note = cell.work->note;
  const Attempt* best = cell.work != nullptr ? bestAttempt(*cell.work) : nullptr;
  if (best == nullptr) return item;
  item.finding = best->reasonIn(language);
  if (const std::optional<grading::Assessment> again = reassessIfPossible(task, *best)) {
    item.line = again->line;
    item.details = again->details;
  } else if (!best->program.empty()) {
    item.details = std::make_shared<const grading::Details>(grading::Details{.program = best->program});
  }
  return item;
}

}  // namespace

std::string slipsOf(const Register& book, const Sheet& sheet, Language language) {
  std::vector<report::Slip> slips;
  for (const Pupil& pupil : book.pupils) {
    const Total total = totalOf(book, sheet, pupil.name);
    if (total.result == nullptr) continue;
    report::Slip slip{pupil.name, total.variant.value_or(0), total.points, sheet.maxPoints(),
                      total.mark, total.result->note};
    for (std::size_t index = 0; index < sheet.tasks.size(); ++index) {
      // A course may have hundreds of tasks, of which a pupil has reached a few.
      if (sheet.tasks[index].source.empty() && total.cells[index].work == nullptr) continue;
      slip.items.push_back(itemOf(sheet.tasks[index], total.cells[index], language));
    }
    if (const auto strays = total.result->works.find(""); strays != total.result->works.end()) {
      for (const Attempt& stray : strays->second.attempts) {
        if (!stray.seen)
          slip.items.push_back({.standing = report::Standing::ForHuman, .finding = stray.reasonIn(language)});
      }
    }
    slips.push_back(std::move(slip));
  }
  return report::writeSlips(slips, sheet.title, language);
}

}  // namespace kletka::homework
