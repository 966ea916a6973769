#include "verifier/authoring/audit.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/authoring/messages.h"
#include "verifier/exercise/judge.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/solved_family.h"
#include "verifier/verdict/verify.h"
#include "verifier/verdict/view.h"

namespace kletka::authoring {
namespace {

constexpr std::size_t kSmallFieldsFlooded = 200;
constexpr Coord kMostFloodedCells = 100'000;

Finding checkGoalInside(const Task& task) {
  const task::Overview overview = task.family->overview();
  if (!overview.asksForPaint && !overview.asksForFinish && !overview.asksForOutput)
    return {"goal", Soundness::Faulty, {msg::kAuditNoGoal}};
  if (const std::optional<task::StrayGoal> stray = task.family->findStrayGoal()) {
    const Message outside(msg::kAuditGoalOutside, {{"values", task.family->describe(stray->field)}});
    return {"goal", Soundness::Faulty, {outside, {stray->line}}};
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
  std::vector<FieldId> fields = task.family->smallest(kSmallFieldsFlooded);
  for (FieldId& field : task.family->spread(task::kSpreadSize)) {
    if (std::find(fields.begin(), fields.end(), field) == fields.end()) fields.push_back(std::move(field));
  }
  int flooded = 0;
  for (const FieldId& field : fields) {
    const std::optional<task::Instance> instance = task.family->build(field);
    if (!instance) continue;
    const Rect area = task::extentOf(*instance);
    if (area.width() > kMostFloodedCells / area.height()) continue;
    ++flooded;
    if (!walledOffCell(*instance)) continue;
    return {"reach", Soundness::Faulty, {Message(msg::kAuditUnreachable, {{"values", task.family->describe(field)}})}};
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

Finding checkFamily(const Task& task) {
  const int listed = task.family->overview().listed;
  const std::string least = task.family->describe(task.family->smallest(1).front());
  if (listed > 0)
    return {"family",
            Soundness::Sound,
            {Message(task.tests.empty() ? msg::kAuditListed : msg::kAuditTests, {{"count", listed}})}};
  return {"family",
          Soundness::Sound,
          {least.empty() ? Message(msg::kAuditOneField) : Message(msg::kAuditFamily, {{"values", least}})}};
}

/// Whether a program could guess the answer. With one field that is the teacher's choice, so it is only remarked on.
Finding checkAnswers(const Verifier& verifier) {
  const Task& task = verifier.task();
  const std::size_t forgiven = task.partial && task.tests.size() > 1 ? 1 : 0;
  std::map<std::string, std::size_t> counts;
  for (const task::Instance& instance : verifier.firstInstances()) {
    const std::string answer(trimmed(instance.output.value_or("")));
    if (++counts[answer] + forgiven < verifier.firstInstances().size()) continue;
    const Message guessed(task.tests.empty() ? msg::kAuditOneAnswer : msg::kAuditAnswersAlike,
                          {{"answer", shortened(answer)}});
    return {"answers", Soundness::Unchecked, {guessed}};
  }
  return {"answers", Soundness::Sound, {msg::kAuditAnswersDiffer}};
}

/// A field on which the solution fails has no goal, so a verdict would only leave it out.
std::optional<Finding> findUnsolvedField(const Task& task, const std::optional<Verdict>& verdict) {
  const auto* solved = dynamic_cast<const task::SolvedFamily*>(task.family.get());
  if (!solved || !verdict || !verdict->leftOut) return std::nullopt;
  try {
    solved->requireSolved(verdict->leftOut->smallest);
  } catch (const InputError& error) {
    return Finding{"solution", Soundness::Faulty, error.diagnostic()};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Finding> auditTask(const Task& task) {
  const Verifier verifier(task);
  const Compilation solution = compile(task.solution, answerOptions(task));
  const std::optional<Verdict> verdict =
      task.solution.empty() ? std::nullopt : std::optional(verifier.verify(solution));
  std::vector<Finding> findings = task.exercise ? exercise::auditGoal(task) : std::vector{checkFamily(task)};
  if (task.tests.empty() && !task.exercise)
    findings.insert(findings.end(), {checkGoalInside(task), checkReach(task, verdict)});
  if (task.family->overview().asksForOutput) findings.push_back(checkAnswers(verifier));
  // Whether an exercise can be solved is known without a solution.
  if (verdict || !task.exercise)
    findings.push_back(findUnsolvedField(task, verdict).value_or(checkSolution(task, solution, verdict)));
  findings.push_back(checkEmptyProgram(verifier));
  return findings;
}

std::optional<Cell> walledOffCell(const task::Instance& instance) {
  std::vector<Rect> wanted = instance.goal;
  if (instance.finish) wanted.push_back(Rect::of(*instance.finish));
  const CellSet reached = reachableCells(instance.field, task::extentOf(instance).grown(1));
  for (const Rect cells : wanted) {
    for (Coord y = cells.top; y <= cells.bottom; ++y) {
      for (Coord x = cells.left; x <= cells.right; ++x) {
        const bool isDone = instance.field.painted().contains({x, y}) && instance.finish != Cell{x, y};
        if (!reached.contains({x, y}) && !isDone) return Cell{x, y};
      }
    }
  }
  const auto isReached = [&](Rect cells) { return reached.countIn(cells) > 0; };
  if (instance.finishArea.empty() || std::any_of(instance.finishArea.begin(), instance.finishArea.end(), isReached))
    return std::nullopt;
  return instance.finishArea.front().topLeft();
}

bool hasFault(const std::vector<Finding>& findings) {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& each) { return each.soundness == Soundness::Faulty; });
}

}  // namespace kletka::authoring
