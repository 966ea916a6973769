#include "grading/register/totals.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grading/report/messages.h"

namespace kletka::homework {
namespace {

using report::Standing;

CellTotal cellOf(const Work& work, int maxPoints) {
  const Attempt* best = bestAttempt(work);
  CellTotal cell{&work, work.points};
  if (!work.points && best != nullptr) cell.points = best->points;
  const bool isFull = best != nullptr && best->standing == Standing::Right;
  const auto matters = [&](const Attempt& attempt) {
    return !attempt.seen && (work.points || (attempt.standing == Standing::ForHuman && !isFull));
  };
  if (std::any_of(work.attempts.begin(), work.attempts.end(), matters) || (best != nullptr && !cell.points)) {
    cell.standing = Standing::ForHuman;
  } else if (!work.points && best != nullptr && best->standing != Standing::ForHuman) {
    cell.standing = best->standing;
  } else if (cell.points.value_or(0) > 0) {
    cell.standing = cell.points == maxPoints ? Standing::Right : Standing::Partial;
  }
  return cell;
}

void noteArrivals(const Sheet& sheet, const Result& result, Total& total) {
  for (const auto& [task, work] : result.works) {
    total.handedIn = total.handedIn || !work.attempts.empty() || work.points;
    for (const Attempt& attempt : work.attempts) {
      total.late = total.late || (!sheet.due.empty() && !attempt.amended && attempt.received > sheet.due);
      if (attempt.variant > 0) total.variant = attempt.variant;
      if (!task.empty()) continue;
      ++total.strays;
      if (!attempt.seen) ++total.waiting;
    }
  }
}

TableCell textCell(const Phrase& phrase, Language language) { return std::string(phrase.in(language)); }

TableCell numberCell(std::optional<int> number) {
  return number ? TableCell(static_cast<double>(*number)) : TableCell();
}

TableCell markCell(const Total& total) {
  return !total.mark && total.waiting > 0 ? TableCell("?") : numberCell(total.mark);
}

/// "01.09 ДЗ 1"
std::string headingOf(const Sheet& sheet) {
  return sheet.date.substr(8, 2) + '.' + sheet.date.substr(5, 2) + ' ' + sheet.title;
}

constexpr Phrase kMarkLabel{"Отметка", "Mark"};

}  // namespace

const Attempt* bestAttempt(const Work& work) {
  const auto rank = [](const Attempt& one) {
    return std::pair(one.points.value_or(-1), one.standing != Standing::ForHuman);
  };
  const Attempt* best = nullptr;
  for (const Attempt& attempt : work.attempts) {
    if (best == nullptr || rank(attempt) >= rank(*best)) best = &attempt;
  }
  return best;
}

int markFor(int points, int maxPoints, const Scale& scale) {
  const auto isReached = [&](int percent) { return maxPoints > 0 && 100LL * points >= 1LL * percent * maxPoints; };
  return kLowestMark + static_cast<int>(std::count_if(scale.begin(), scale.end(), isReached));
}

Total totalOf(const Register& book, const Sheet& sheet, const std::string& pupil) {
  Total total{std::vector<CellTotal>(sheet.tasks.size())};
  const auto found = sheet.results.find(pupil);
  if (found == sheet.results.end()) return total;
  const Result& result = found->second;
  total.result = &result;
  noteArrivals(sheet, result, total);
  for (std::size_t index = 0; index < sheet.tasks.size(); ++index) {
    const auto work = result.works.find(sheet.tasks[index].name);
    if (work == result.works.end()) continue;
    const CellTotal& cell = total.cells[index] = cellOf(work->second, sheet.tasks[index].maxPoints);
    total.points += cell.points.value_or(0);
    if (cell.standing == Standing::ForHuman) ++total.waiting;
  }
  if (result.mark) {
    // The teacher's mark settles all that came before it.
    total.mark = result.mark;
    total.waiting = result.markIsStale ? std::max<std::size_t>(total.waiting, 1) : 0;
  } else if (total.handedIn && total.waiting == 0) {
    total.mark = markFor(total.points, sheet.maxPoints(), sheet.scale.value_or(book.scale));
  }
  return total;
}

PupilLine lineOf(const Register& book, const std::string& pupil) {
  PupilLine line;
  int sum = 0;
  int marks = 0;
  for (const Sheet& sheet : book.sheets) {
    const Total& total = line.totals.emplace_back(totalOf(book, sheet, pupil));
    line.points += total.points;
    sum += total.mark.value_or(0);
    marks += total.mark ? 1 : 0;
  }
  if (marks > 0) line.average = std::round(100.0 * sum / marks) / 100;
  return line;
}

Table marksTable(const Register& book, Language language) {
  std::vector<TableCell> heading{textCell(report::label::kPupil, language)};
  for (const Sheet& sheet : book.sheets) heading.emplace_back(headingOf(sheet));
  heading.push_back(textCell({"Средняя", "Average"}, language));
  heading.push_back(textCell(report::label::kPoints, language));
  Table table{std::string(Phrase{"Отметки", "Marks"}.in(language)), {std::move(heading)}};
  for (const Pupil& pupil : book.pupils) {
    const PupilLine line = lineOf(book, pupil.name);
    std::vector<TableCell> row{pupil.name};
    for (const Total& total : line.totals) row.push_back(markCell(total));
    row.push_back(line.average ? TableCell(*line.average) : TableCell());
    row.push_back(numberCell(line.points));
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table pointsTable(const Register& book, Language language, const Sheet* only) {
  Table table{std::string(report::label::kPoints.in(language)), {{textCell(report::label::kPupil, language)}}};
  for (const Pupil& pupil : book.pupils) table.rows.push_back({pupil.name});
  for (const Sheet& sheet : book.sheets) {
    if (only != nullptr && only != &sheet) continue;
    const std::string prefix = only != nullptr ? "" : headingOf(sheet) + ": ";
    std::vector<TableCell>& heading = table.rows.front();
    for (const SheetTask& task : sheet.tasks) heading.emplace_back(prefix + task.title);
    heading.emplace_back(prefix + std::string(report::label::kTotal.in(language)));
    heading.emplace_back(prefix + std::string(kMarkLabel.in(language)));
    for (std::size_t index = 0; index < book.pupils.size(); ++index) {
      const Total total = totalOf(book, sheet, book.pupils[index].name);
      std::vector<TableCell>& row = table.rows[index + 1];
      for (const CellTotal& cell : total.cells) {
        row.push_back(cell.standing == Standing::ForHuman ? TableCell("?") : numberCell(cell.points));
      }
      row.push_back(total.handedIn ? numberCell(total.points) : TableCell());
      row.push_back(markCell(total));
    }
  }
  return table;
}

Table notesTable(const Register& book, Language language, const Sheet* only) {
  Table table{std::string(Phrase{"Заметки", "Notes"}.in(language)),
              {{textCell(report::label::kPupil, language), textCell({"Задание", "Assignment"}, language),
                textCell(report::label::kTask, language), textCell({"Заметка", "Note"}, language)}}};
  for (const Pupil& pupil : book.pupils) {
    for (const Sheet& sheet : book.sheets) {
      const auto found = sheet.results.find(pupil.name);
      if (found == sheet.results.end() || (only != nullptr && only != &sheet)) continue;
      const Result& result = found->second;
      if (!result.note.empty()) table.rows.push_back({pupil.name, headingOf(sheet), TableCell(), result.note});
      for (const auto& [task, work] : result.works) {
        if (work.note.empty()) continue;
        const TableCell title = task.empty() ? TableCell() : TableCell(taskNamed(sheet, task).title);
        table.rows.push_back({pupil.name, headingOf(sheet), title, work.note});
      }
    }
  }
  return table;
}

std::vector<Table> workbookOf(const Register& book, Language language) {
  return {marksTable(book, language), pointsTable(book, language), notesTable(book, language)};
}

}  // namespace kletka::homework
