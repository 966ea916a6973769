#include "grading/report/cells.h"

#include "base/escape.h"
#include "base/lines.h"

namespace kletka::report {

std::string csvText(std::string_view text) {
  std::string cell = escapeTerminalLine(text);
  if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
  // Other spreadsheets split at commas, which would start a new cell in the middle of a pupil's text.
  if (cell.find_first_of(";,\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char byte : cell) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string listOfNames(const std::vector<std::string>& names) {
  std::string list;
  for (const std::string& name : names) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

}  // namespace kletka::report
