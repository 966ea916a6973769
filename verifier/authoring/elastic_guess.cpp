// Drawings as one grid of lines, with an unknown distance between each line and the next.

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "verifier/authoring/fitting.h"
#include "verifier/authoring/guess.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/plan.h"
#include "verifier/task/layout.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/reader.h"

namespace kletka::authoring {
namespace {

using task::Affine;

/// A number for each drawing.
using Series = std::vector<Coord>;

/// The lines before which something begins or ends, and whether the Robot can sense that.
using GridLines = std::map<Coord, bool>;

Coord along(Cell cell, std::size_t axis) { return axis == 0 ? cell.x : cell.y; }

bool isSteady(const Series& series) {
  return std::all_of(series.begin(), series.end(), [&](Coord value) { return value == series.front(); });
}

/// `left + scale * right`
Series combined(Series left, const Series& right, Coord scale) {
  for (std::size_t i = 0; i < left.size(); ++i) left[i] += scale * right[i];
  return left;
}

Coord leastIn(const Series& series) { return *std::min_element(series.begin(), series.end()); }

GridLines gridLinesOf(const Plan& drawn, std::size_t axis) {
  const Plan plan = axis == 0 ? drawn : drawn.transposed();
  GridLines lines;
  const auto addEnds = [&lines](Rect rect, bool isSensed) {
    for (const Coord x : {rect.left, rect.right + 1}) lines[x] = lines[x] || isSensed;
  };
  if (!plan.endless) addEnds(plan.frame, true);
  for (const Rect rect : plan.marks.rects()) addEnds(rect, false);
  for (const Rect rect : plan.painted.rects()) addEnds(rect, true);
  for (const Rect rect : plan.topWalls.rects()) addEnds(rect, true);
  for (const Cell cell : plan.leftWalls.cells()) lines[cell.x] = true;
  return lines;
}

/// Where each line of the model lies in a task, by its place in the model.
using LinePlaces = std::array<std::map<Coord, Affine>, 2>;

void drawOnLines(const Plan& model, const LinePlaces& places, task::Layout& layout) {
  const auto range = [&](std::size_t axis, Coord first, Coord last) {
    return task::Range{places.at(axis).at(first), places.at(axis).at(last + 1) - 1};
  };
  const auto line = [&](std::size_t axis, Coord at) {
    return task::Range{places.at(axis).at(at), places.at(axis).at(at)};
  };
  if (!model.endless) layout.room = {places[0].rbegin()->second, places[1].rbegin()->second};
  for (const Rect rect : model.topWalls.rects()) {
    for (Coord y = rect.top; y <= rect.bottom; ++y) {
      layout.walls.push_back({Side::Up, {range(0, rect.left, rect.right), line(1, y)}});
    }
  }
  for (const Rect rect : model.transposed().topWalls.rects()) {
    for (Coord x = rect.top; x <= rect.bottom; ++x) {
      layout.walls.push_back({Side::Left, {line(0, x), range(1, rect.left, rect.right)}});
    }
  }
  for (const auto& [cells, regions] :
       {std::pair(&model.marks, &layout.paint), std::pair(&model.painted, &layout.painted)}) {
    for (const Rect rect : cells->rects()) {
      regions->push_back({range(0, rect.left, rect.right), range(1, rect.top, rect.bottom)});
    }
  }
}

/// A line of the model, and where it lies in each drawing.
struct TracedLine {
  Coord inModel = 0;
  bool isSensed = false;
  Series drawn{};
};

using Tracing = std::array<std::vector<TracedLine>, 2>;

/// Nothing unless every plan is the model with other distances between its lines.
std::optional<Tracing> traceLines(const Plan& model, std::span<const Plan> plans) {
  task::Layout layout;
  LinePlaces places;
  Tracing tracing;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    Affine place;
    for (const auto& [at, isSensed] : gridLinesOf(model, axis)) {
      if (!tracing.at(axis).empty()) {
        place = place + task::unknownNumber(layout.unknowns.size());
        layout.unknowns.push_back({"", 0});
      }
      places.at(axis)[at] = place;
      tracing.at(axis).push_back({at, isSensed});
    }
    if (tracing.at(axis).empty() || layout.unknowns.size() > task::kMaxUnknowns) return std::nullopt;
  }
  drawOnLines(model, places, layout);
  // A small drawing may fit in several ways. The best leaves the model's single columns and rows single.
  task::Layout withSingles = layout;
  auto unknown = withSingles.unknowns.begin();
  for (const std::vector<TracedLine>& lines : tracing) {
    for (std::size_t i = 1; i < lines.size(); ++i, ++unknown) {
      if (lines[i].inModel == lines[i - 1].inModel + 1) *unknown = {"", 1, Affine{1}};
    }
  }
  for (const Plan& plan : plans) {
    const GridLines columns = gridLinesOf(plan, 0);
    const GridLines rows = gridLinesOf(plan, 1);
    if (columns.empty() || rows.empty()) return std::nullopt;
    const Cell origin{columns.begin()->first, rows.begin()->first};
    std::optional<task::Values> values = fit(withSingles, plan, origin, Fitted::AllButRobotAndFinish);
    if (!values) values = fit(layout, plan, origin, Fitted::AllButRobotAndFinish);
    if (!values) return std::nullopt;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      for (TracedLine& line : tracing.at(axis)) {
        line.drawn.push_back(along(origin, axis) + places.at(axis).at(line.inModel).at(*values));
      }
    }
  }
  return tracing;
}

/// How much of what the drawings have in common is taken for a rule.
struct Caution {
  Coord least = 1;           ///< A distance comes down to this, or to the least drawn.
  bool keepsSteady = false;  ///< A distance that several drawings agree on stays.
  bool keepsEqual = false;   ///< So do distances that are equal in each drawing.
};

constexpr Caution kCautions[] = {{1, false, false}, {1, true, false},    {2, false, false}, {1, false, true},
                                 {2, true, false},  {kFar, true, false}, {kFar, true, true}};

class ElasticBuilder {
 public:
  ElasticBuilder(std::span<const Plan> plans, std::size_t model, const Tracing& tracing, Caution caution)
      : plans_(plans), tracing_(tracing), caution_(caution) {
    guess_.model = model;
    caution_.keepsSteady = caution.keepsSteady && plans.size() > 1;
  }

  std::optional<Guess> build() && {
    for (std::size_t axis = 0; axis < 2; ++axis) placeLines(axis);
    const std::size_t lengths = layout_.unknowns.size();
    std::array<Affine, 2> start{placeRobot(0), placeRobot(1)};
    std::array<Affine, 2> finish;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      if (plans_.front().finish) {
        const std::optional<Affine> place = placeFinish(axis, start.at(axis));
        if (!place) return std::nullopt;
        finish.at(axis) = *place;
      }
      findHiddenGoal(axis, start.at(axis));
      const Affine first = places_.at(axis).begin()->second;
      for (auto& [at, place] : places_.at(axis)) place = place - first;
      start.at(axis) = start.at(axis) - first;
      finish.at(axis) = finish.at(axis) - first;
    }
    if (layout_.unknowns.empty()) return std::nullopt;
    layout_.start = {start[0], start[1]};
    if (plans_.front().finish) layout_.finish = {finish[0], finish[1]};
    drawOnLines(plans_[guess_.model], places_, layout_);
    return finished(layout_.unknowns.size() > lengths);
  }

 private:
  Guess finished(bool robotRoams) {
    for (std::size_t i = 0; i < plans_.size(); ++i) {
      task::Values values;
      for (const Series& series : drawnValues_) values.push_back(series[i]);
      guess_.fields.emplace_back(std::move(values));
    }
    layout_.example = guess_.fields[guess_.model].code();
    guess_.statement = {layout_.room ? msg::kStatementRoom : msg::kStatementEndless, msg::kStatementLengths};
    (robotRoams ? guess_.statement : guess_.fixed)
        .emplace_back(robotRoams ? msg::kStatementRobotRoams : msg::kDrawingRobotFixed);
    guess_.fixed.emplace_back(msg::kDrawingWallsTied);
    guess_.fixed.emplace_back(msg::kDrawingSinglesFixed);
    guess_.family = std::make_shared<task::LinearFamily>(std::move(layout_));
    return std::move(guess_);
  }

  Affine addUnknown(task::Unknown unknown, Series drawn, Message note) {
    layout_.unknowns.push_back(std::move(unknown));
    drawnValues_.push_back(std::move(drawn));
    guess_.notes.push_back(std::move(note));
    return task::unknownNumber(layout_.unknowns.size() - 1);
  }

  Affine distance(std::size_t axis, const TracedLine& from, const TracedLine& to) {
    const Series drawn = combined(to.drawn, from.drawn, -1);
    const std::vector<Fact> band{{"first", from.inModel + 1}, {"last", to.inModel}};
    const Message what(axis == 0 ? msg::kDrawingSpanInColumns : msg::kDrawingSpanInRows, band);
    if (isSteady(drawn) && (drawn.front() <= 1 || caution_.keepsSteady)) {
      if (drawn.front() > 1) {
        guess_.fixed.push_back(Message(msg::kDrawingLengthFixed, {{"what", what}, {"count", drawn.front()}}));
      }
      return drawn.front();
    }
    const auto twin = std::find(drawnValues_.begin(), drawnValues_.end(), drawn);
    if (caution_.keepsEqual && twin != drawnValues_.end()) {
      const auto index = static_cast<std::size_t>(twin - drawnValues_.begin());
      guess_.fixed.push_back(
          Message(msg::kDrawingLengthsEqual, {{"what", what}, {"name", layout_.unknowns[index].name}}));
      return task::unknownNumber(index);
    }
    const Coord least = std::min(caution_.least, leastIn(drawn));
    if (least > 1) guess_.fixed.push_back(Message(msg::kDrawingLengthAtLeast, {{"what", what}, {"count", least}}));
    return addUnknown({(axis == 0 ? "w" : "h") + std::to_string(++named_.at(axis)), least}, drawn,
                      Message(axis == 0 ? msg::kDrawingColumns : msg::kDrawingRows, band));
  }

  void placeLines(std::size_t axis) {
    const std::vector<TracedLine>& lines = tracing_.at(axis);
    Affine place;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (i > 0) place = place + distance(axis, lines[i - 1], lines[i]);
      places_.at(axis)[lines[i].inModel] = place;
    }
  }

  const Affine& placeOf(std::size_t axis, const TracedLine& line) const { return places_.at(axis).at(line.inModel); }

  Series robotsAlong(std::size_t axis) const {
    Series series;
    for (const Plan& plan : plans_) series.push_back(along(plan.robot, axis));
    return series;
  }

  /// A place that keeps its distance from the nearest line that it can, with at most `mostBetween` cells between.
  std::optional<Affine> placeByLine(std::size_t axis, const Series& drawn, Coord mostBetween) const {
    std::optional<Affine> best;
    std::pair<Coord, bool> bestRank{mostBetween + 1, false};
    for (const TracedLine& line : tracing_.at(axis)) {
      const Series offsets = combined(drawn, line.drawn, -1);
      const std::pair rank(std::max(offsets.front(), -offsets.front() - 1), !line.isSensed);
      if (!isSteady(offsets) || rank >= bestRank) continue;
      bestRank = rank;
      best = placeOf(axis, line) + offsets.front();
    }
    return best;
  }

  /// By a line if it keeps to one, and otherwise anywhere between the nearest walls that it never passes.
  Affine placeRobot(std::size_t axis) {
    const Series drawn = robotsAlong(axis);
    const bool keepsOffset = caution_.keepsSteady || caution_.least == kFar;
    if (const std::optional<Affine> place = placeByLine(axis, drawn, keepsOffset ? kFar : 0)) return *place;
    const TracedLine* before = nullptr;
    const TracedLine* after = nullptr;
    for (const TracedLine& line : tracing_.at(axis)) {
      if (!line.isSensed && caution_.least == 1) continue;
      if (leastIn(combined(drawn, line.drawn, -1)) >= 0) before = &line;
      if (after == nullptr && leastIn(combined(line.drawn, drawn, -1)) > 0) after = &line;
    }
    task::Unknown unknown{axis == 0 ? "s" : "t", 0};
    const Wording& note = axis == 0 ? msg::kDrawingRobotColumn : msg::kDrawingRobotRow;
    if (before == nullptr && after != nullptr) {
      unknown.low = 1;
      return placeOf(axis, *after) - addUnknown(unknown, combined(after->drawn, drawn, -1), note);
    }
    const TracedLine& from = before != nullptr ? *before : tracing_.at(axis).front();
    const Series offsets = combined(drawn, from.drawn, -1);
    unknown.low = std::min<Coord>(0, leastIn(offsets));
    if (after != nullptr) unknown.high = placeOf(axis, *after) - placeOf(axis, from) - 1;
    return placeOf(axis, from) + addUnknown(unknown, offsets, note);
  }

  /// Beside a line, level with the Robot, at its reflection in a wall, or at a steady distance from either.
  std::optional<Affine> placeFinish(std::size_t axis, const Affine& start) {
    Series drawn;
    for (const Plan& plan : plans_) drawn.push_back(along(plan.finish.value_or(plan.robot), axis));
    const Series robots = robotsAlong(axis);
    if (drawn == robots) return start;
    if (std::optional<Affine> place = placeByLine(axis, drawn, 0)) return place;
    for (const TracedLine& line : tracing_.at(axis)) {
      const Series offsets = combined(combined(drawn, robots, 1), line.drawn, -2);
      if (!line.isSensed || !isSteady(offsets) || offsets.front() != -1) continue;
      const Affine reflection = placeOf(axis, line) * 2 - start - 1;
      makeRoomFor(axis, reflection, drawn, drawn.front() > robots.front());
      return reflection;
    }
    if (std::optional<Affine> place = placeByLine(axis, drawn, kFar)) return place;
    const Series offsets = combined(drawn, robots, -1);
    return isSteady(offsets) ? std::optional(start + offsets.front()) : std::nullopt;
  }

  void findHiddenGoal(std::size_t axis, const Affine& start) {
    const std::vector<TracedLine>& lines = tracing_.at(axis);
    for (std::size_t i = 1; i < lines.size(); ++i) {
      const auto isShown = [&](const TracedLine& line) {
        const auto keepsTo = [&](const TracedLine& other) {
          return other.isSensed && (placeOf(axis, line) - placeOf(axis, other)).isConstant();
        };
        return (placeOf(axis, line) - start).isConstant() || std::any_of(lines.begin(), lines.end(), keepsTo);
      };
      if (isShown(lines[i - 1]) && isShown(lines[i])) continue;
      const Message place(axis == 0 ? msg::kDrawingSpanInColumns : msg::kDrawingSpanInRows,
                          {{"first", lines[i - 1].inModel + 1}, {"last", lines[i].inModel}});
      guess_.hidden.push_back(Message(msg::kDrawingGoalHidden, {{"what", place}}));
      return;
    }
  }

  /// Measures the room's margin from a finish that moves on its own, so that the finish is always inside.
  void makeRoomFor(std::size_t axis, const Affine& finish, const Series& drawn, bool atFarEnd) {
    const std::vector<TracedLine>& lines = tracing_.at(axis);
    if (plans_.front().endless) return;
    const TracedLine& border = atFarEnd ? lines.back() : lines.front();
    const Affine margin = placeOf(axis, border) - placeOf(axis, lines[atFarEnd ? lines.size() - 2 : 1]);
    if (margin.terms().size() != 1) return;
    const auto index = static_cast<std::size_t>(margin.terms().front().symbol);
    drawnValues_[index] = atFarEnd ? combined(border.drawn, drawn, -1) : combined(drawn, border.drawn, -1);
    layout_.unknowns[index].low = std::min<Coord>(atFarEnd ? 2 : 1, leastIn(drawnValues_[index]));
    places_.at(axis)[border.inModel] = finish.plus(task::unknownNumber(index), atFarEnd ? 1 : -1);
  }

  std::span<const Plan> plans_;
  const Tracing& tracing_;
  Caution caution_;
  Guess guess_;
  task::Layout layout_;
  LinePlaces places_;
  std::vector<Series> drawnValues_;  ///< For each unknown.
  std::array<int, 2> named_{};
};

}  // namespace

std::vector<Guess> guessElastic(std::span<const Plan> plans) {
  constexpr std::size_t kMostModels = 4;
  // Lines can fall together but not come apart, so the model is a drawing with the most of them. Of those, the largest
  // has the fewest distances that are one cell by chance.
  std::vector<std::pair<std::pair<std::size_t, Coord>, std::size_t>> models;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Plan& plan = plans[i];
    models.push_back(
        {{gridLinesOf(plan, 0).size() + gridLinesOf(plan, 1).size(), plan.frame.width() * plan.frame.height()}, i});
  }
  std::stable_sort(models.begin(), models.end(), [](auto left, auto right) { return left.first > right.first; });
  models.resize(std::min(models.size(), kMostModels));
  std::vector<Guess> guesses;
  for (const auto& [rank, model] : models) {
    const std::optional<Tracing> tracing = traceLines(plans[model], plans);
    if (!tracing) continue;
    for (const Caution caution : kCautions) {
      if (std::optional<Guess> guess = ElasticBuilder(plans, model, *tracing, caution).build()) {
        guesses.push_back(std::move(*guess));
      }
    }
    break;
  }
  return guesses;
}

}  // namespace kletka::authoring
