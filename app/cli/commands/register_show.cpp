#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/options.h"
#include "app/cli/homework/homework_files.h"
#include "app/cli/homework/messages.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "grading/register/editing.h"
#include "grading/register/slips.h"
#include "grading/register/totals.h"
#include "grading/report/paper.h"

namespace kletka::cli {
namespace {

constexpr Option kRegisterShowOptions[] = {
    {"assignment",
     {"баллы за это задание: его номер, название или дата", "the points of this assignment: its number, title or date"},
     ValueKind::Text,
     {"ЗАДАНИЕ", "WHICH"}},
    {"pupil",
     {"с --assignment: все попытки ученика", "with --assignment: all of a pupil's attempts"},
     ValueKind::Text,
     {"ИМЯ", "NAME"}},
    {"xlsx",
     {"сохранить весь журнал для Excel", "save the whole register for Excel"},
     ValueKind::OutputFile,
     {"ФАЙЛ.xlsx", "FILE.xlsx"}},
    kSlipsOption,
    {"worksheet",
     {"сохранить условия для печати", "save a worksheet to print"},
     ValueKind::OutputFile,
     kPagePlaceholder},
};

std::string cellText(const homework::TableCell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{}", *number);
  const auto* text = std::get_if<std::string>(&cell);
  return text != nullptr ? escapeTerminalLine(*text) : "·";
}

void printAligned(const homework::Table& table, Stream& out) {
  std::vector<int> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], displayWidth(cellText(row[at])));
  }
  for (const auto& row : table.rows) {
    std::string line;
    for (std::size_t at = 0; at + 1 < row.size(); ++at) line += fitToWidth(cellText(row[at]), widths[at]) + "  ";
    out.writeLine(line + cellText(row.back()));
  }
}

/// The columns between the names and the last two are headed by numbers, which a key above explains.
void printWithKey(homework::Table table, Stream& out) {
  std::vector<homework::TableCell>& heading = table.rows.front();
  for (std::size_t at = 1; at + 2 < heading.size(); ++at) {
    out.writeLine(fmt::format("{}. {}", at, cellText(heading[at])));
    heading[at] = std::to_string(at);
  }
  out.writeLine();
  printAligned(table, out);
  out.writeLine();
}

void printNames(const homework::Register& book, const Wording& wording,
                const std::function<bool(const homework::Pupil&)>& belongs, Console& console) {
  std::string names;
  for (const homework::Pupil& pupil : book.pupils) {
    if (belongs(pupil)) names += (names.empty() ? "" : ", ") + pupil.name;
  }
  if (!names.empty()) console.out().writeLine(console.word(Message(wording, {{"names", names}})));
}

void printScale(const homework::Scale& scale, Console& console) {
  console.out().writeLine(
      console.word(Message(msg::kRegisterScaleLine, {{"three", scale[0]}, {"four", scale[1]}, {"five", scale[2]}})));
}

void printTerm(const homework::Register& book, Console& console) {
  console.out().writeLine(escapeTerminalLine(book.title));
  printWithKey(homework::marksTable(book, console.language()), console.out());
  printScale(book.scale, console);
  const auto waits = [&book](const homework::Pupil& pupil) {
    const std::vector<homework::Total> totals = homework::lineOf(book, pupil.name).totals;
    return std::any_of(totals.begin(), totals.end(), [](const homework::Total& total) { return total.waiting > 0; });
  };
  printNames(book, msg::kRegisterWaiting, waits, console);
  if (book.classList().empty()) return;
  printNames(
      book, msg::kRegisterUnlisted, [](const homework::Pupil& pupil) { return !pupil.listed; }, console);
}

void printSheet(const homework::Register& book, const homework::Sheet& sheet, Console& console) {
  console.out().writeLine(escapeTerminalLine(sheet.title + ", " + sheet.date));
  printWithKey(homework::pointsTable(book, console.language(), &sheet), console.out());
  printScale(sheet.scale.value_or(book.scale), console);
  const auto total = [&](const homework::Pupil& pupil) { return homework::totalOf(book, sheet, pupil.name); };
  printNames(
      book, msg::kRegisterWaiting, [&](const auto& pupil) { return total(pupil).waiting > 0; }, console);
  printNames(
      book, msg::kRegisterLate, [&](const auto& pupil) { return total(pupil).late; }, console);
  printNames(
      book, msg::kRegisterMissing, [&](const auto& pupil) { return pupil.listed && !total(pupil).handedIn; }, console);
  if (const homework::Table notes = homework::notesTable(book, console.language(), &sheet); notes.rows.size() > 1) {
    console.out().writeLine();
    printAligned(notes, console.out());
  }
}

void printAttempts(const homework::Register& book, const homework::Sheet& sheet, const std::string& pupil,
                   Console& console) {
  const homework::Result* result = homework::resultAt(book, {sheet.id, pupil});
  if (result == nullptr) {
    console.out().writeLine(console.word(Message(msg::kRegisterMissing, {{"names", pupil}})));
    return;
  }
  for (const auto& [task, work] : result->works) {
    for (const homework::Attempt& attempt : work.attempts) {
      console.out().writeLine(escapeTerminalLine(
          fmt::format("{} · {} · {} · {} · {}", task.empty() ? "—" : task,
                      attempt.points ? std::to_string(*attempt.points) : "?", attempt.received, attempt.signedAs,
                      attempt.amended ? console.word(Phrase{"правка учителя", "amended"}) : attempt.file)));
      console.out().writeLine(escapeTerminalLine(attempt.reasonIn(console.language())));
      for (const std::string_view line : splitLines(attempt.program))
        console.out().writeLine("    " + escapeTerminalLine(line));
      console.out().writeLine();
    }
  }
}

ExitStatus showRegister(const Arguments& arguments, Console& console) {
  const homework::Register book = loadRegister(arguments.operands().front());
  const auto sheet = [&]() -> const homework::Sheet& {
    return book.sheets[homework::sheetNamed(book, arguments.required("assignment"))];
  };
  const Language language = console.language();
  if (const auto path = arguments.value("slips"))
    saveAndTell(*path, homework::slipsOf(book, sheet(), language), console);
  if (const auto path = arguments.value("worksheet")) {
    saveAndTell(*path, report::writeWorksheet(homework::handoutOf(sheet()), language), console);
  }
  if (const auto path = arguments.value("xlsx"))
    saveAndTell(*path, workbookBytes(homework::workbookOf(book, language)), console);
  if (arguments.has("slips") || arguments.has("worksheet") || arguments.has("xlsx")) return ExitStatus::Success;

  if (const auto pupil = arguments.value("pupil")) {
    printAttempts(book, sheet(), *pupil, console);
  } else if (arguments.has("assignment")) {
    printSheet(book, sheet(), console);
  } else {
    printTerm(book, console);
  }
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kRegisterShowCommand{
    .name = "register show",
    .summary = {"Показать журнал или сохранить его для Excel и для печати.",
                "Show a register, or save it for Excel or for print."},
    .operands = {kRegisterPlaceholder, 1, 1},
    .options = kRegisterShowOptions,
    .example = "kletka register show 9a.kletka-register --xlsx 9a.xlsx",
    .run = showRegister,
};

}  // namespace kletka::cli
