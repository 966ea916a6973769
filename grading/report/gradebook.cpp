#include "grading/report/gradebook.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "grading/course/testing.h"
#include "grading/marking/copies.h"

namespace kletka::report {
namespace {

using GroupKey = std::optional<std::string>;

/// Groups come in the order of their first rows. A row without a key is left out.
std::vector<RowGroup> groupedBy(const RowGroup& rows, GroupKey (*keyOf)(const grading::Row&)) {
  std::vector<RowGroup> groups;
  std::unordered_map<std::string, std::size_t> places;
  for (const grading::Row* row : rows) {
    GroupKey key = keyOf(*row);
    if (!key) continue;
    const auto [place, isNew] = places.try_emplace(std::move(*key), groups.size());
    if (isNew) groups.emplace_back();
    groups[place->second].push_back(row);
  }
  return groups;
}

/// Stable, and asks for each rank once.
template <typename RankOf>
void sortGroups(std::vector<RowGroup>& groups, RankOf rankOf) {
  std::vector<std::pair<decltype(rankOf(groups.front())), RowGroup>> ranked;
  ranked.reserve(groups.size());
  for (RowGroup& group : groups) {
    auto rank = rankOf(group);
    ranked.emplace_back(std::move(rank), std::move(group));
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t i = 0; i < ranked.size(); ++i) groups[i] = std::move(ranked[i].second);
}

std::ptrdiff_t mostPupilsFirst(const RowGroup& group) { return -std::ssize(groupedByPupil(group)); }

GroupKey taskKey(const grading::Row& row) { return row.task.empty() ? GroupKey() : row.task; }

GroupKey mistakeKey(const grading::Row& row) { return row.mistake ? row.mistake->text(Language::Russian) : GroupKey(); }

GroupKey symptomKey(const grading::Row& row) {
  if (!row.details || !row.details->failure) return std::nullopt;
  const grading::FailingRun& failure = *row.details->failure;
  const Cell robot = failure.end.field.robot();
  return row.task + ' ' + failure.caption.text(Language::Russian) + ' ' + std::to_string(robot.x) + ' ' +
         std::to_string(robot.y);
}

}  // namespace

Standing standingOf(const grading::Row& row) {
  if (row.needsHuman()) return Standing::ForHuman;
  if (row.isRight()) return Standing::Right;
  const int pointsForNothing = row.ofCourse ? course::kMarkForError : 0;
  return row.points > pointsForNothing ? Standing::Partial : Standing::Wrong;
}

std::string_view standingCode(Standing standing) {
  constexpr std::string_view kCodes[] = {"right", "partial", "wrong", "human"};
  return kCodes[static_cast<std::size_t>(standing)];
}

std::string_view standingLabel(Standing standing, Language language) {
  constexpr Phrase kLabels[] = {
      {"верно", "right"}, {"частично", "partly right"}, {"неверно", "wrong"}, {"нужен учитель", "need a teacher"}};
  return kLabels[static_cast<std::size_t>(standing)].in(language);
}

std::string pointsText(const grading::Row& row) { return row.points ? std::to_string(*row.points) : "—"; }

const std::string& shortTaskName(const grading::Row& row) {
  return row.ofCourse && !row.taskTitle.empty() ? row.taskTitle : row.task;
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

Gradebook::Gradebook(const std::vector<grading::Row>& rows) {
  for (const grading::Row& row : rows) {
    all.push_back(&row);
    tally.add(row);
    if (row.needsHuman()) forHuman.push_back(&row);
    if (row.storedMarkDiffers()) unconfirmed.push_back(&row);
  }
  byPupil = groupedByPupil(all);
  byTask = groupedBy(all, taskKey);
  sortGroups(byTask, [](const RowGroup& group) { return group.front()->taskOrder; });
  for (const RowGroup& group : byTask) {
    const auto marked = std::find_if(group.begin(), group.end(),
                                     [](const grading::Row* row) { return row->details && row->details->task; });
    if (marked != group.end()) tasks.push_back((*marked)->details->task.get());
  }
  byMistake = groupedBy(all, mistakeKey);
  sortGroups(byMistake, mostPupilsFirst);
  sameProgram = grading::findCopies(rows);
  sortGroups(sameProgram,
             [](const RowGroup& group) { return std::pair(group.front()->isRight(), mostPupilsFirst(group)); });
}

std::vector<RowGroup> groupedByPupil(const RowGroup& rows) {
  return groupedBy(rows, [](const grading::Row& row) -> GroupKey { return row.pupil; });
}

std::vector<std::span<const grading::SkippedFile>> groupedByReason(std::span<const grading::SkippedFile> skipped) {
  std::vector<std::span<const grading::SkippedFile>> groups;
  while (!skipped.empty()) {
    std::size_t count = 1;
    while (count < skipped.size() && skipped[count].reason.code() == skipped.front().reason.code()) ++count;
    groups.push_back(skipped.first(count));
    skipped = skipped.subspan(count);
  }
  return groups;
}

const grading::Row* typicalFailure(const RowGroup& rows) {
  const std::vector<RowGroup> alike = groupedBy(rows, symptomKey);
  const auto largest = std::max_element(alike.begin(), alike.end(),
                                        [](const RowGroup& a, const RowGroup& b) { return a.size() < b.size(); });
  return largest == alike.end() ? nullptr : largest->front();
}

}  // namespace kletka::report
