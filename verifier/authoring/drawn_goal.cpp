#include "verifier/authoring/drawn_goal.h"

#include <cstddef>
#include <memory>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/authoring/draft_messages.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/printed_formula.h"
#include "verifier/task/draw.h"
#include "verifier/task/filter.h"
#include "verifier/task/linear_family.h"
#include "verifier/verdict/verify.h"

namespace kletka::authoring {
namespace {

/// For the choices from `Print::Max` on.
constexpr task::Statistic kPrintedStatistics[] = {task::Statistic::Max, task::Statistic::Min, task::Statistic::Sum,
                                                  task::Statistic::Average, task::Statistic::Count};

std::size_t statisticIndexOf(DrawnGoal::Print print) {
  return static_cast<std::size_t>(print) - static_cast<std::size_t>(DrawnGoal::Print::Max);
}

task::Filter readingsPassing(const DrawnGoal& goal, DrawnGoal::Test test) {
  using Test = DrawnGoal::Test;
  task::ReadingCondition condition{.gauge = goal.gauge.value_or(task::Gauge::Radiation),
                                   .below = test == Test::Below || test == Test::AtMost,
                                   .equal = test != Test::Above && test != Test::Below && test != Test::AboveAverage,
                                   .above = test == Test::Above || test == Test::AtLeast || test == Test::AboveAverage,
                                   .bound = goal.bound};
  if (test == Test::AboveAverage) condition.statistic = task::Statistic::Average;
  if (test == Test::Greatest) condition.statistic = task::Statistic::Max;
  if (test == Test::Least) condition.statistic = task::Statistic::Min;
  return {.readings = {condition}};
}

DrawnGoal::Test testOfStop(DrawnGoal::Stop stop) {
  return stop == DrawnGoal::Stop::Greatest ? DrawnGoal::Test::Greatest : DrawnGoal::Test::Least;
}

/// The first marked cell in the order of reading, on the drawing itself.
task::Point firstMarkOf(const task::Layout& layout, const task::Values& drawn) {
  std::optional<task::Point> first;
  const auto placeOf = [&](const task::Point& cell) { return std::pair(cell.y.at(drawn), cell.x.at(drawn)); };
  for (const task::Region& cells : layout.paint) {
    const task::Affine counter = cells.each ? cells.each->range.low : 0;
    const task::Point corner{task::withCounter(cells.x.low, counter), task::withCounter(cells.y.low, counter)};
    if (!first || placeOf(corner) < placeOf(*first)) first = corner;
  }
  return first.value_or(task::Point{});
}

task::Filter paintedAmongMarks(const DrawnGoal& goal, const task::Point& first) {
  const auto isEven = [](const task::Affine& value) { return task::reduced({value, 2}); };
  const task::Affine column = task::Affine::of(task::kCellX) - first.x;
  const task::Affine row = task::Affine::of(task::kCellY) - first.y;
  switch (goal.paint) {
    case DrawnGoal::Paint::Chessboard:
      return {{isEven(column + row)}};
    case DrawnGoal::Paint::Columns:
      return {{isEven(column)}};
    case DrawnGoal::Paint::Rows:
      return {{isEven(row)}};
    case DrawnGoal::Paint::Lattice:
      return {{isEven(column), isEven(row)}};
    case DrawnGoal::Paint::Passing:
      return readingsPassing(goal, goal.test);
    default:
      return {};
  }
}

std::vector<task::Region> filtered(std::vector<task::Region> regions, const task::Filter& filter) {
  for (task::Region& cells : regions) cells.where = filter;
  return regions;
}

task::Layout withMarksReused(const task::LinearFamily& family, const DrawnGoal& goal) {
  task::Layout layout = family.layout();
  const std::vector<task::Region> marks = layout.paint;
  if (marks.empty()) throw InputError(msg::kGoalNeedsMarks);
  layout.paint = filtered(marks, paintedAmongMarks(goal, firstMarkOf(layout, family.example().code())));
  if (goal.paint == DrawnGoal::Paint::Nothing) layout.paint.clear();
  if (goal.stop != DrawnGoal::Stop::AsDrawn) {
    const bool isAny = goal.stop == DrawnGoal::Stop::AnyMarked;
    layout.finish.reset();
    layout.finishArea = filtered(marks, isAny ? task::Filter{} : readingsPassing(goal, testOfStop(goal.stop)));
  }
  if (!goal.gauge) return layout;

  for (const task::Region& cells : marks) layout.readings.push_back({*goal.gauge, cells, {goal.low, goal.high}});
  layout.hasDraws = true;
  layout.unknowns.push_back({task::kDrawName, 1});
  if (layout.example) layout.example->push_back(1);
  if (goal.print >= DrawnGoal::Print::Max) {
    layout.summary = {kPrintedStatistics[statisticIndexOf(goal.print)], *goal.gauge};
    if (goal.print == DrawnGoal::Print::Count) layout.summary->where = readingsPassing(goal, goal.test);
  }
  return layout;
}

/// A task file has either goals or a `match`, so the solution must first be seen to meet the goals that it replaces.
Task withGoalsFromSolution(Task task) {
  const Verifier verifier(task);
  if (!verifier.passes(compile(task.solution, answerOptions(task)), verifier.firstInstances())) {
    throw InputError(msg::kGoalSolutionMisses);
  }
  task.match = {.paint = true, .robot = task.family->overview().asksForFinish, .output = true};
  task.family = task.family->redrawn([](task::Layout layout) {
    layout.paint.clear();
    layout.finish.reset();
    layout.finishArea.clear();
    return layout;
  });
  return task;
}

Message gaugeWords(const DrawnGoal& goal) {
  return goal.gauge == task::Gauge::Temperature ? msg::kGoalTemperature : msg::kGoalRadiation;
}

/// «радиация больше 50»
Message testWords(const DrawnGoal& goal, DrawnGoal::Test test) {
  constexpr const Wording* kTests[] = {&msg::kGoalAbove,    &msg::kGoalAtLeast, &msg::kGoalEqual,
                                       &msg::kGoalAtMost,   &msg::kGoalBelow,   &msg::kGoalAboveAverage,
                                       &msg::kGoalGreatest, &msg::kGoalLeast};
  return {*kTests[static_cast<std::size_t>(test)], {{"gauge", gaugeWords(goal)}, {"bound", goal.bound}}};
}

/// Whether some readings pass and others do not.
bool testDivides(const DrawnGoal& goal) {
  if (goal.test >= DrawnGoal::Test::AboveAverage) return true;
  const bool mayBeLow = goal.test != DrawnGoal::Test::AtLeast && goal.test != DrawnGoal::Test::Below;
  const bool mayBeHigh = goal.test != DrawnGoal::Test::AtMost && goal.test != DrawnGoal::Test::Above;
  return (mayBeLow ? goal.bound >= goal.low : goal.bound > goal.low) &&
         (mayBeHigh ? goal.bound <= goal.high : goal.bound < goal.high);
}

}  // namespace

void requireSound(const DrawnGoal& goal, bool hasSolution) {
  const bool measures = goal.paint == DrawnGoal::Paint::Passing || goal.stop >= DrawnGoal::Stop::Greatest ||
                        goal.print >= DrawnGoal::Print::Max;
  if (measures && !goal.gauge) throw InputError(msg::kGoalNeedsReadings);
  if (goal.gauge && goal.low >= goal.high) throw InputError(msg::kGoalReadingsMustVary);
  if (goal.needsTest() && !testDivides(goal)) {
    const Fact test{"test", testWords(goal, goal.test)};
    throw InputError(Message(msg::kGoalTestIdle, {test, {"low", goal.low}, {"high", goal.high}}));
  }
  if (goal.print == DrawnGoal::Print::AsSolution && !hasSolution) throw InputError(msg::kDraftNeedsSolution);
  if (goal.paint == DrawnGoal::Paint::Nothing && goal.stop == DrawnGoal::Stop::AsDrawn && !goal.gauge) {
    throw InputError(msg::kGoalMarksUnused);
  }
}

std::vector<Message> statementOf(const DrawnGoal& goal, bool hasMarks, bool hasFinish) {
  constexpr const Wording* kPaints[] = {
      &msg::kStatementPaint,   &msg::kStatementChessboard,   &msg::kStatementStripes,     &msg::kStatementStripes,
      &msg::kStatementLattice, &msg::kStatementPaintPassing, &msg::kStatementPaintNothing};
  constexpr const Wording* kPrints[] = {&msg::kStatementPrintMax, &msg::kStatementPrintMin, &msg::kStatementPrintSum,
                                        &msg::kStatementPrintAverage, &msg::kStatementPrintCount};
  const Fact test{"test", testWords(goal, goal.test)};
  std::vector<Message> sentences;
  if (goal.gauge) {
    sentences.push_back(
        {msg::kStatementReadings, {{"gauge", gaugeWords(goal)}, {"low", goal.low}, {"high", goal.high}}});
  }
  if (hasMarks) sentences.push_back({*kPaints[static_cast<std::size_t>(goal.paint)], {test}});
  // One picture fits a pattern that starts from either of two corners, and only one of them earns points.
  if (goal.paint >= DrawnGoal::Paint::Chessboard && goal.paint <= DrawnGoal::Paint::Lattice)
    sentences.emplace_back(msg::kStatementPatternStart);
  if (goal.stop == DrawnGoal::Stop::AsDrawn && hasFinish) sentences.emplace_back(msg::kStatementFinish);
  if (goal.stop == DrawnGoal::Stop::AnyMarked) sentences.emplace_back(msg::kStatementFinishArea);
  if (goal.stop >= DrawnGoal::Stop::Greatest) {
    sentences.push_back({msg::kStatementFinishPassing, {{"test", testWords(goal, testOfStop(goal.stop))}}});
  }
  if (goal.print == DrawnGoal::Print::AsSolution) sentences.emplace_back(msg::kStatementOutput);
  if (goal.print >= DrawnGoal::Print::Max) sentences.push_back({*kPrints[statisticIndexOf(goal.print)], {test}});
  return sentences;
}

Task withGoal(Task task, const DrawnGoal& goal) {
  if (goal.reusesMarks()) {
    const auto* linear = dynamic_cast<const task::LinearFamily*>(task.family.get());
    if (linear == nullptr) throw InputError(msg::kGoalNeedsLengths);
    task.family = std::make_shared<task::LinearFamily>(withMarksReused(*linear, goal));
  }
  if (goal.print != DrawnGoal::Print::AsSolution) return task;
  std::shared_ptr<const task::Family> withFormula = withPrintedFormula(task);
  // A `match` would accept only the cell where the solution stops, while the statement allows any of several.
  if (!withFormula && goal.stop != DrawnGoal::Stop::AsDrawn) throw InputError(msg::kGoalFinishNeedsFormula);
  if (!withFormula) return withGoalsFromSolution(std::move(task));
  task.family = std::move(withFormula);
  return task;
}

}  // namespace kletka::authoring
