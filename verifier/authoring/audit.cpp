#include "verifier/authoring/audit.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "verifier/authoring/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/verify.h"

namespace kletka::authoring {
namespace {

using task::Linear;

constexpr std::size_t kSmallFieldsFlooded = 200;
constexpr Coord kMostFloodedCells = 100'000;

/// The least field on which a cell of the region lies outside the room.
std::optional<task::Values> fieldWithRegionOutside(const Task& task, const task::Region& region) {
  std::vector<task::Unknown> unknowns = task.unknowns;
  const Linear counter = Linear::ofUnknown(unknowns.size());
  if (region.each) unknowns.push_back({region.each->name, region.each->range.low, region.each->range.high});
  const auto plain = [&](const Linear& value) { return region.each ? withCounter(value, counter) : value; };
  const Linear overhangs[] = {-region.x.low - 1, -region.y.low - 1, region.x.high - task.room->width,
                              region.y.high - task.room->height};
  for (const Linear& overhang : overhangs) {
    const task::Family family(
        unknowns, {plain(region.x.high - region.x.low), plain(region.y.high - region.y.low), plain(overhang)});
    if (std::optional<task::Values> values = family.least()) {
      values->resize(task.unknowns.size());
      return values;
    }
  }
  return std::nullopt;
}

Finding checkGoalInside(const Task& task) {
  if (task.paint.empty() && !task.finish) return {"goal", Soundness::Faulty, {msg::kAuditNoGoal}};
  for (const task::Region& region : task.paint) {
    const std::optional<task::Values> values = task.room ? fieldWithRegionOutside(task, region) : std::nullopt;
    if (!values) continue;
    const Message outside(msg::kAuditGoalOutside, {{"values", task::describeValues(task, *values)}});
    return {"goal", Soundness::Faulty, {outside, {region.line}}};
  }
  return {"goal", Soundness::Sound, {msg::kAuditGoalInside}};
}

CellSet reachableCells(const Field& field, Rect area) {
  CellSet reached;
  reached.insert(field.robot());
  for (std::vector<Cell> frontier{field.robot()}; !frontier.empty();) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    for (const Side side : kSides) {
      const Cell next = neighbour(cell, side);
      if (area.contains(next) && !field.hasWall(cell, side) && reached.insert(next)) frontier.push_back(next);
    }
  }
  return reached;
}

Finding checkReach(const Task& task, const std::optional<Verdict>& solution) {
  if (solution && solution->kind == VerdictKind::Proved) return {"reach", Soundness::Sound, {msg::kAuditReachProved}};
  std::vector<task::Values> fields = task::Family(task.unknowns).smallest(kSmallFieldsFlooded);
  for (task::Values& values : task::spreadOfFields(task)) {
    if (std::find(fields.begin(), fields.end(), values) == fields.end()) fields.push_back(std::move(values));
  }
  int flooded = 0;
  for (const task::Values& values : fields) {
    const std::optional<task::Instance> instance = task::tryInstantiate(task, values);
    if (!instance) continue;
    const Rect area = task::extentOf(*instance);
    if (area.width() > kMostFloodedCells / area.height()) continue;
    ++flooded;
    if (!walledOffCell(*instance)) continue;
    return {"reach",
            Soundness::Faulty,
            {Message(msg::kAuditUnreachable, {{"values", task::describeValues(task, values)}})}};
  }
  return {"reach",
          flooded > 0 ? Soundness::Sound : Soundness::Unchecked,
          {Message(msg::kAuditReachSampled, {{"count", flooded}})}};
}

Finding checkSolution(const Task& task, const Compilation& compilation, const std::optional<Verdict>& verdict) {
  if (!verdict) return {"solution", Soundness::Unchecked, {msg::kAuditNoSolution}};
  const Message finding(verdict->isRight() ? msg::kAuditSolutionRight : msg::kAuditSolutionWrong,
                        {{"verdict", summarize(task, compilation, *verdict)}});
  return {"solution", verdict->isRight() ? Soundness::Sound : Soundness::Faulty, {finding}};
}

Finding checkEmptyProgram(const Verifier& verifier) {
  const std::optional<int> points = verifier.verify(compile("", answerOptions(verifier.task()))).points;
  if (!points) return {"empty", Soundness::Unchecked, {msg::kAuditEmptyUndecided}};
  if (points == 0) return {"empty", Soundness::Sound, {msg::kAuditEmptyEarnsNothing}};
  return {"empty", Soundness::Faulty, {points == 1 ? msg::kAuditEmptyEarnsOne : msg::kAuditEmptySolves}};
}

}  // namespace

std::vector<Finding> auditTask(const Task& task) {
  const Verifier verifier(task);
  const Compilation solution = compile(task.solution, answerOptions(task));
  const std::optional<Verdict> verdict =
      task.solution.empty() ? std::nullopt : std::optional(verifier.verify(solution));
  const task::Values least = task::Family(task.unknowns).least().value();
  const Message family = least.empty() ? Message(msg::kAuditOneField)
                                       : Message(msg::kAuditFamily, {{"values", task::describeValues(task, least)}});
  return {{"family", Soundness::Sound, {family}},
          checkGoalInside(task),
          checkReach(task, verdict),
          checkSolution(task, solution, verdict),
          checkEmptyProgram(verifier)};
}

std::optional<Cell> walledOffCell(const task::Instance& instance) {
  std::vector<Rect> wanted = instance.goal;
  if (instance.finish) wanted.push_back(Rect::of(*instance.finish));
  const CellSet reached = reachableCells(instance.field, task::extentOf(instance).grown(1));
  for (const Rect cells : wanted) {
    for (Coord y = cells.top; y <= cells.bottom; ++y) {
      for (Coord x = cells.left; x <= cells.right; ++x) {
        if (!reached.contains({x, y})) return Cell{x, y};
      }
    }
  }
  return std::nullopt;
}

bool hasFault(const std::vector<Finding>& findings) {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& each) { return each.soundness == Soundness::Faulty; });
}

}  // namespace kletka::authoring
