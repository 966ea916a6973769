#include <optional>
#include <string_view>

#include "base/escape.h"
#include "base/lines.h"
#include "grading/report/labels.h"
#include "grading/report/report.h"

namespace kletka::report {
namespace {

struct CsvColumn {
  Phrase head;
  std::string (*value)(const grading::Row& row, Language language);
  bool aboutStoredMarks = false;
};

/// Quoted where needed, and never a formula: a spreadsheet takes a cell that starts with an apostrophe for text.
std::string csvText(std::string_view text) {
  std::string cell = escapeTerminalLine(text);
  if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
  // Other spreadsheets split at commas, which would start a new cell in the middle of a pupil's text.
  if (cell.find_first_of(";,\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char byte : cell) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string csvNumber(std::optional<int> number) { return number ? std::to_string(*number) : std::string(); }

std::string csvFlag(bool set, Language language) { return std::string(set ? Phrase{"да", "yes"}.in(language) : ""); }

constexpr CsvColumn kCsvColumns[] = {
    {label::kPupil, [](const grading::Row& row, Language) { return csvText(row.pupil); }},
    {label::kTask, [](const grading::Row& row, Language) { return csvText(row.task); }},
    {{"Название", "Title"}, [](const grading::Row& row, Language) { return csvText(row.taskTitle); }},
    {label::kPoints, [](const grading::Row& row, Language) { return csvNumber(row.points); }},
    {{"Максимум", "Out of"},
     [](const grading::Row& row, Language) { return row.maxPoints > 0 ? csvNumber(row.maxPoints) : ""; }},
    {label::kStored, [](const grading::Row& row, Language) { return csvNumber(row.storedPoints); }, true},
    {{"Не подтвердилась", "Not confirmed"},
     [](const grading::Row& row, Language language) { return csvFlag(row.storedMarkDiffers(), language); },
     true},
    {label::kVerdict,
     [](const grading::Row& row, Language language) { return csvText(verdictLabel(row.verdict, language)); }},
    {label::kForHuman, [](const grading::Row& row, Language language) { return csvFlag(row.needsHuman(), language); }},
    {label::kReason, [](const grading::Row& row, Language language) { return csvText(row.reason.text(language)); }},
    {{"Исправлено описок", "Repairs"}, [](const grading::Row& row, Language) { return csvNumber(row.repairs); }},
    {label::kFile, [](const grading::Row& row, Language) { return csvText(row.file); }},
};

template <typename CellOf>
std::string csvRecord(bool withStoredMarks, CellOf cellOf) {
  std::string record;
  for (const CsvColumn& column : kCsvColumns) {
    if (withStoredMarks || !column.aboutStoredMarks) record += cellOf(column) + ';';
  }
  record.pop_back();
  return record + "\r\n";
}

}  // namespace

std::string csvHeader(bool withStoredMarks, Language language) {
  constexpr const char* kByteOrderMark = "\xEF\xBB\xBF";
  return kByteOrderMark +
         csvRecord(withStoredMarks, [language](const CsvColumn& column) { return csvText(column.head.in(language)); });
}

std::string csvLine(const grading::Row& row, bool withStoredMarks, Language language) {
  return csvRecord(withStoredMarks, [&](const CsvColumn& column) { return column.value(row, language); });
}

}  // namespace kletka::report
