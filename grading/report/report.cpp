#include "grading/report/report.h"

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

#include "base/paths.h"
#include "grading/report/cells.h"
#include "grading/report/messages.h"
#include "verifier/json/results.h"

namespace kletka::report {
namespace {

struct CsvColumn {
  Phrase head;
  std::string (*value)(const grading::Row& row, Language language);
  bool aboutStoredMarks = false;
};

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
    {{"Похожа на", "Resembles"}, [](const grading::Row& row, Language) { return csvText(listOfNames(row.sameAs)); }},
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

json::Value numberOrNull(std::optional<int> number) { return number ? json::Value(*number) : json::Value(); }

json::Value positiveOrNull(int number) { return number > 0 ? json::Value(number) : json::Value(); }

}  // namespace

std::optional<Format> formatOf(std::string_view fileName) {
  constexpr std::pair<std::string_view, Format> kExtensions[] = {{".html", Format::Html},
                                                                 {".htm", Format::Html},
                                                                 {".csv", Format::Csv},
                                                                 {".jsonl", Format::JsonLines},
                                                                 {".json", Format::JsonLines}};
  for (const auto& [extension, format] : kExtensions) {
    if (paths::hasExtension(fileName, extension)) return format;
  }
  return std::nullopt;
}

Options optionsFor(const grading::Grader& grader, std::string source, Language language) {
  return {language, grader.title(), std::move(source), grader.skipped(), grader.marksCourse()};
}

std::string Writer::start() const {
  if (format_ != Format::Csv) return {};
  constexpr const char* kByteOrderMark = "\xEF\xBB\xBF";  // Without it, Russian Excel does not read UTF-8.
  const auto headOf = [this](const CsvColumn& column) { return csvText(column.head.in(options_.language)); };
  return kByteOrderMark + csvRecord(options_.withStoredMarks, headOf);
}

std::string Writer::add(const grading::Row& row) {
  const auto cellOf = [&](const CsvColumn& column) { return column.value(row, options_.language); };
  if (format_ == Format::Csv) return csvRecord(options_.withStoredMarks, cellOf);
  if (format_ == Format::JsonLines) return jsonLine(row, options_.language);
  rows_.push_back(row);
  return {};
}

std::string Writer::finish() const { return format_ == Format::Html ? htmlReport(rows_, options_) : std::string(); }

std::string jsonLine(const grading::Row& row, Language language) {
  json::Value line;
  line["pupil"] = row.pupil;
  line["file"] = row.file;
  line["task"] = row.task;
  line["points"] = numberOrNull(row.points);
  line["max_points"] = positiveOrNull(row.maxPoints);
  line["verdict"] = verdictCode(row.verdict);
  line["reason"] = row.reason.text(language);
  line["line"] = positiveOrNull(row.line);
  line["mistake"] = row.mistake ? json::Value(row.mistake->code()) : json::Value();
  line["repair_count"] = row.repairs;
  line["needs_review"] = row.needsHuman();
  line["same_as"] = row.sameAs;
  if (row.variant > 0) line["variant"] = row.variant;
  if (row.rightForVariant > 0) line["right_for_variant"] = row.rightForVariant;
  if (row.fromWorkbook) {
    line["stored_points"] = numberOrNull(row.storedPoints);
    line["stored_differs"] = row.storedMarkDiffers();
  }
  return json::toLine(line) + '\n';
}

}  // namespace kletka::report
