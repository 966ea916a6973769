#include "grading/marking/review.h"

#include <memory>
#include <string_view>
#include <utility>

#include "base/lines.h"
#include "grading/course/course.h"
#include "grading/course/testing.h"
#include "grading/marking/assessor.h"

namespace kletka::grading {

std::string programAsSeen(const Row& row) {
  constexpr std::string_view kProtectedMark = "|@protected";
  std::string seen;
  for (std::string_view rest = row.details->program; !rest.empty();) {
    std::string_view line = takeLine(rest);
    if (line.ends_with(kProtectedMark)) line.remove_suffix(kProtectedMark.size());
    seen.append(line) += '\n';
  }
  return seen;
}

const course::TestCase* caseToReplay(const Row& row) {
  const Details& details = *row.details;
  if (details.worstCase != nullptr) return details.worstCase;
  if (details.courseTask == nullptr || details.courseTask->cases.empty()) return nullptr;
  return &details.courseTask->cases.front();
}

std::optional<Field> fieldToReplay(const Row& row) {
  if (row.details->failure) return row.details->failure->start;
  const course::TestCase* testCase = caseToReplay(row);
  return testCase != nullptr ? std::optional(testCase->field) : std::nullopt;
}

Row remarked(const Row& row, std::string program) {
  const Details& details = *row.details;
  const FileLoader loader = [&details](const std::string& path) -> std::optional<std::string> {
    const auto found = details.files.find(path);
    return found == details.files.end() ? std::nullopt : std::optional(found->second);
  };
  const std::unique_ptr<const Assessor> assessor =
      details.courseTask != nullptr ? assessorFor(*details.courseTask) : assessorFor(*details.task);
  course::StepBudget budget;
  Row marked = row;
  static_cast<Assessment&>(marked) = assessor->assess({std::move(program), {.loader = loader}, true}, budget);
  // The workbook's own mark was given to another text.
  marked.storedPoints.reset();
  marked.amended = true;
  marked.gist = row.gist;  // Copies are told by what the pupil wrote.
  return marked;
}

}  // namespace kletka::grading
