#include "grading/report/standing.h"

#include <algorithm>
#include <numeric>

#include "grading/course/course.h"
#include "grading/course/testing.h"

namespace kletka::report {

Standing standingOf(const grading::Row& row) {
  if (row.needsHuman()) return Standing::ForHuman;
  if (row.isRight()) return Standing::Right;
  const int pointsForNothing = row.maxPoints == course::kMaxMark ? course::kMarkForError : 0;
  return row.points > pointsForNothing ? Standing::Partial : Standing::Wrong;
}

std::string_view standingLabel(Standing standing, Language language) {
  constexpr Phrase kLabels[] = {
      {"верно", "right"}, {"частично", "partly right"}, {"неверно", "wrong"}, {"нужен учитель", "need a teacher"}};
  return kLabels[static_cast<std::size_t>(standing)].in(language);
}

std::string pointsText(const grading::Row& row) { return row.points ? std::to_string(*row.points) : "—"; }

const std::string& shortTaskName(const grading::Row& row) {
  return row.maxPoints == course::kMaxMark && !row.taskTitle.empty() ? row.taskTitle : row.task;
}

std::string withUnbrokenValues(std::string text) {
  constexpr std::string_view kLoose = " = ";
  for (std::size_t at = text.find(kLoose); at != std::string::npos; at = text.find(kLoose, at)) {
    text.replace(at, kLoose.size(), "\u00A0=\u00A0");
  }
  return text;
}

std::size_t Tally::total() const { return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0}); }

void PupilTotal::add(const grading::Row& row) {
  int& best = bestByTask_[row.task];
  best = std::max(best, row.points.value_or(0));
  if (!row.points) open_ = true;
}

std::string PupilTotal::text() const {
  int sum = 0;
  for (const auto& [task, points] : bestByTask_) sum += points;
  return std::to_string(sum) + (open_ ? "+?" : "");
}

}  // namespace kletka::report
