#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/roster.h"
#include "grading/marking/row.h"

// How the terminal, the page and the HTML report sum up and group rows.
namespace kletka::report {

enum class Standing : std::uint8_t { Right, Partial, Wrong, ForHuman };

inline constexpr Standing kStandings[] = {Standing::Right, Standing::Partial, Standing::Wrong, Standing::ForHuman};

Standing standingOf(const grading::Row& row);

/// "right", "partial", "wrong" or "human": a CSS class, and the page's name for it.
std::string_view standingCode(Standing standing);
/// "верно", "частично", ...
std::string_view standingLabel(Standing standing, Language language);

/// "—" when not known.
std::string pointsText(const grading::Row& row);

/// A course's task goes by its title, and a library task by the name that the teacher typed.
const std::string& shortTaskName(const grading::Row& row);

/// With no-break spaces in each "a = 1", for text that will be wrapped.
std::string withUnbrokenValues(std::string text);

/// How many rows have each standing.
class Tally {
 public:
  void add(const grading::Row& row) { ++counts_[static_cast<std::size_t>(standingOf(row))]; }
  std::size_t of(Standing standing) const { return counts_[static_cast<std::size_t>(standing)]; }
  std::size_t total() const;

 private:
  std::array<std::size_t, std::size(kStandings)> counts_{};
};

/// One pupil's points over all tasks. Of two answers to a task, the better counts.
class PupilTotal {
 public:
  void add(const grading::Row& row);
  /// "14", or "14+?" while some of the rows await a teacher.
  std::string text() const;

 private:
  std::map<std::string, int> bestByTask_;
  bool open_ = false;
};

using RowGroup = std::vector<const grading::Row*>;

/// A class's rows, grouped in the ways that a teacher reads them. The rows must outlive it.
struct Gradebook {
  explicit Gradebook(const std::vector<grading::Row>& rows);

  RowGroup all;
  Tally tally;
  std::vector<RowGroup> byPupil;
  std::vector<RowGroup> byTask;     ///< Without the rows that answer no task.
  std::vector<const Task*> tasks;   ///< Those that were answered; none for a course.
  std::vector<RowGroup> byMistake;  ///< The mistake of most pupils first.
  /// Answers of different pupils to one task that seem copied. Wrong ones first: a
  /// shared mistake says more than a shared right answer.
  std::vector<RowGroup> sameProgram;
  RowGroup forHuman;
  RowGroup unconfirmed;  ///< Where a workbook's stored mark is not reproduced.
};

/// In the order of each pupil's first row.
std::vector<RowGroup> groupedByPupil(const RowGroup& rows);

/// The runs of files that share a reason, in Grader::skipped().
std::vector<std::span<const grading::SkippedFile>> groupedByReason(std::span<const grading::SkippedFile> skipped);

/// The row that fails in the way most usual for the group, and has a picture of it. Null if none has one.
const grading::Row* typicalFailure(const RowGroup& rows);

}  // namespace kletka::report
