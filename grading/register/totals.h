#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "grading/register/register.h"
#include "grading/report/gradebook.h"

// What the stored attempts and the teacher's decisions add up to.
namespace kletka::homework {

/// The one with most points; of equals, one that needs no teacher, and then the latest. Null if there is none.
const Attempt* bestAttempt(const Work& work);

struct CellTotal {
  const Work* work = nullptr;  ///< Null if there is nothing.
  std::optional<int> points{};
  /// ForHuman while an attempt that the teacher has not seen could change the points.
  report::Standing standing = report::Standing::Wrong;
};

/// One pupil and one assignment. It points into the register.
struct Total {
  std::vector<CellTotal> cells{};  ///< By task.
  const Result* result = nullptr;  ///< Null if there is nothing.
  bool handedIn = false;
  bool late = false;
  std::optional<int> variant{};
  int points = 0;
  std::optional<int> mark{};  ///< The teacher's; or else by the scale, once there is work and none of it waits.
  std::size_t waiting = 0;
  std::size_t strays = 0;
};

int markFor(int points, int maxPoints, const Scale& scale);

Total totalOf(const Register& book, const Sheet& sheet, const std::string& pupil);

/// One pupil and all assignments.
struct PupilLine {
  std::vector<Total> totals{};  ///< By sheet.
  int points = 0;
  std::optional<double> average{};  ///< Of the marks, to two places.
};

PupilLine lineOf(const Register& book, const std::string& pupil);

/// A text stays a text whatever it looks like.
using TableCell = std::variant<std::monostate, std::string, double>;

struct Table {
  std::string name;
  std::vector<std::vector<TableCell>> rows{};  ///< The first is the heading.
};

/// A row for each pupil: the marks by assignment.
Table marksTable(const Register& book, Language language);
/// A row for each pupil: the points by task, with each assignment's total and mark. "?" waits for the teacher.
Table pointsTable(const Register& book, Language language, const Sheet* only = nullptr);
/// A row for each note.
Table notesTable(const Register& book, Language language, const Sheet* only = nullptr);

/// The sheets of the exported workbook.
std::vector<Table> workbookOf(const Register& book, Language language);

}  // namespace kletka::homework
