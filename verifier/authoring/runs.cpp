#include "verifier/authoring/runs.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace kletka::authoring {
namespace {

class SpanFinder {
 public:
  SpanFinder(const Sketch& sketch, const std::vector<Band>& fixed) : sketch_(sketch), fixed_(fixed) {}

  std::vector<Span> find() const {
    std::vector<Span> spans;
    for (Band columns{.last = sketch_.frame.left - 1}; columns.last < sketch_.frame.right;) {
      columns.first = ++columns.last;
      while (columns.last < sketch_.frame.right && continuesSpan(columns.last + 1)) ++columns.last;
      spans.push_back(spanOf(columns));
    }
    return spans;
  }

 private:
  /// Whether column `x` has every cell of the set that column `other` has.
  bool covers(const CellSet& cells, Coord x, Coord other) const {
    for (Coord y = sketch_.frame.top; y <= sketch_.frame.bottom + 1; ++y) {
      if (cells.contains({other, y}) && !cells.contains({x, y})) return false;
    }
    return true;
  }

  bool repeatsPrevious(const CellSet& cells, Coord x) const {
    return covers(cells, x, x - 1) && covers(cells, x - 1, x);
  }

  bool holdsAny(const CellSet& cells, Coord x) const {
    return cells.countIn({x, sketch_.frame.top, x, sketch_.frame.bottom + 1}) > 0;
  }

  bool isFixed(Band columns) const {
    return std::any_of(fixed_.begin(), fixed_.end(), [&](Band band) { return band.overlaps(columns); });
  }

  bool hasEdgeBefore(Coord x) const {
    return holdsAny(sketch_.leftWalls, x) ||
           std::any_of(fixed_.begin(), fixed_.end(), [x](Band band) { return band.size() == 0 && band.first == x; });
  }

  bool continuesSpan(Coord x) const { return !hasEdgeBefore(x) && repeatsPrevious(sketch_.topWalls, x); }

  bool holdsLoneFinish(Coord x) const { return sketch_.finish && sketch_.finish->x == x && sketch_.robot.x != x; }

  Span spanOf(Band columns) const {
    const bool isBare = sketch_.endless && !holdsAny(sketch_.topWalls, columns.first);
    Span span{.columns = columns,
              .runs = likeColumnsIn(columns),
              .touchesFixed = isFixed(columns),
              .isOpenBefore = isBare && columns.first == sketch_.frame.left && !hasEdgeBefore(columns.first),
              .isOpenAfter = isBare && columns.last == sketch_.frame.right && !hasEdgeBefore(columns.last + 1)};
    if (span.runs.empty() && !span.touchesFixed && !span.isOpenBefore && !span.isOpenAfter) {
      span.runs = columnBetweenCorners(columns);
    }
    if (span.runs.size() == 1) takeInCorners(span.runs.front(), columns);
    return span;
  }

  std::vector<Run> likeColumnsIn(Band columns) const {
    std::vector<Run> runs;
    const auto keep = [&runs](Band like) {
      if (like.size() >= 2) runs.push_back({like, like});
    };
    const auto continuesRun = [&](Coord x) {
      return x <= columns.last && !isFixed({x - 1, x}) && repeatsPrevious(sketch_.marks, x);
    };
    for (Band like{.last = columns.first - 1}; like.last < columns.last;) {
      like.first = ++like.last;
      while (continuesRun(like.last + 1)) ++like.last;
      const Coord finish = sketch_.finish.value_or(sketch_.robot).x;
      if (finish > like.first && finish < like.last && holdsLoneFinish(finish)) {
        keep({like.first, finish - 1});
        keep({finish + 1, like.last});
      } else {
        keep(like);
      }
    }
    return runs;
  }

  /// A wall of two or three cells may have only one column that is no corner. It stretches all the same.
  std::vector<Run> columnBetweenCorners(Band columns) const {
    const auto [first, last] = columns;
    const auto only = [](Coord x) { return std::vector<Run>{{{x, x}, {x, x}}}; };
    const CellSet& marks = sketch_.marks;
    if (columns.size() == 2 && covers(marks, last, first)) return only(first);
    if (columns.size() == 2 && covers(marks, first, last)) return only(last);
    if (columns.size() == 3 && covers(marks, first, first + 1) && covers(marks, last, first + 1) &&
        !holdsLoneFinish(first + 1)) {
      return only(first + 1);
    }
    return {};
  }

  /// A corner is an end of the span with all the marks of the run: a wall of that one cell still has a plain goal.
  /// The Robot or the finish drawn just beside it would have nowhere to stand.
  void takeInCorners(Run& run, Band columns) const {
    const auto isCorner = [&](Coord end, Coord beside) {
      const bool isHeld = run.core.size() > 1 && (sketch_.robot.x == beside || holdsLoneFinish(beside));
      return !isHeld && covers(sketch_.marks, end, beside);
    };
    if (run.core.first == columns.first + 1 && isCorner(columns.first, run.core.first)) --run.whole.first;
    if (run.core.last == columns.last - 1 && isCorner(columns.last, run.core.last)) ++run.whole.last;
  }

  const Sketch& sketch_;
  const std::vector<Band>& fixed_;
};

}  // namespace

Coord Span::leastWidth() const {
  Coord width = columns.size();
  for (const Run& run : runs) width -= run.whole.size() - 1;
  return width;
}

std::vector<Span> findSpans(const Sketch& sketch, const std::vector<Band>& fixed) {
  return SpanFinder(sketch, fixed).find();
}

std::vector<Run> runsOf(const std::vector<Span>& spans) {
  std::vector<Run> runs;
  for (const Span& span : spans) runs.insert(runs.end(), span.runs.begin(), span.runs.end());
  return runs;
}

bool hidesGoal(const Span& span, Coord robotColumn) {
  if (span.runs.empty()) return false;
  if (span.isOpenBefore && robotColumn > span.runs.front().whole.first) return true;
  if (span.isOpenAfter && robotColumn < span.runs.back().whole.last) return true;
  for (std::size_t i = 1; i < span.runs.size(); ++i) {
    if (!Band{span.runs[i - 1].whole.last, span.runs[i].whole.first}.contains(robotColumn)) return true;
  }
  return false;
}

}  // namespace kletka::authoring
