#include <nlohmann/json.hpp>
#include <optional>

#include "grading/report/report.h"
#include "verifier/json/results.h"

namespace kletka::report {
namespace {

json::Value numberOrNull(std::optional<int> number) { return number ? json::Value(*number) : json::Value(); }

json::Value positiveOrNull(int number) { return number > 0 ? json::Value(number) : json::Value(); }

}  // namespace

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
  if (row.fromWorkbook) {
    line["stored_points"] = numberOrNull(row.storedPoints);
    line["stored_differs"] = row.storedMarkDiffers();
  }
  return json::toLine(line) + '\n';
}

}  // namespace kletka::report
