#pragma once

#include <span>
#include <vector>

#include "grading/marking/row.h"
#include "grading/report/standing.h"

namespace kletka::report {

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
  /// Answers of different pupils to one task that are the same apart from layout and names. Wrong ones first: a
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
