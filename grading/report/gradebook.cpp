#include "grading/report/gradebook.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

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

GroupKey programKey(const grading::Row& row) {
  if (!row.evidence || !row.evidence->fingerprint) return std::nullopt;
  return std::to_string(*row.evidence->fingerprint) + ' ' + row.task;
}

GroupKey symptomKey(const grading::Row& row) {
  if (!row.evidence || !row.evidence->failure) return std::nullopt;
  const grading::FailingRun& failure = *row.evidence->failure;
  const Cell robot = failure.end.field.robot();
  return row.task + ' ' + failure.caption.text(Language::Russian) + ' ' + std::to_string(robot.x) + ' ' +
         std::to_string(robot.y);
}

}  // namespace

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
                                     [](const grading::Row* row) { return row->evidence && row->evidence->task; });
    if (marked != group.end()) tasks.push_back((*marked)->evidence->task.get());
  }
  byMistake = groupedBy(all, mistakeKey);
  sortGroups(byMistake, mostPupilsFirst);
  for (RowGroup& group : groupedBy(all, programKey)) {
    if (group.size() > 1 && groupedByPupil(group).size() > 1) sameProgram.push_back(std::move(group));
  }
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
