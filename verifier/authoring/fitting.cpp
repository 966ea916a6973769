#include "verifier/authoring/fitting.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "world/cell_set.h"

namespace kletka::authoring {
namespace {

/// How many regions one search may look at.
constexpr std::int64_t kFittingBudget = 400'000;

/// Gives values to the unknowns in their order, and turns back as soon as a region misses the drawing or a drawn
/// column or row is left behind.
class Fitter {
 public:
  Fitter(const task::Layout& layout, const Plan& plan, Cell origin, Fitted fitted)
      : layout_(layout), plan_(plan), origin_(origin) {
    std::vector<task::Region> left;
    std::vector<task::Region> top;
    for (const task::Wall& wall : layout.walls) (wall.side == Side::Left ? left : top).push_back(wall.cells);
    addLayer(plan.leftWalls, std::move(left));
    addLayer(plan.topWalls, std::move(top));
    addLayer(plan.marks, layout.paint);
    addLayer(plan.painted, layout.painted);
    if (fitted == Fitted::Everything) {
      addPoint(plan.robot, layout.start);
      addPoint(plan.finish, layout.finish);
    }
  }

  std::optional<task::Values> find() { return extend() ? std::optional(values_) : std::nullopt; }

 private:
  struct Layer {
    CellSet cells;
    std::vector<task::Region> regions;
    std::array<std::vector<Coord>, 2> lines{};  ///< The columns and the rows that hold a cell, in order.
  };

  void addLayer(const CellSet& cells, std::vector<task::Region> regions) {
    Layer layer{{}, std::move(regions)};
    for (const Cell drawn : cells.cells()) {
      const Cell cell = drawn - origin_;
      layer.cells.insert(cell);
      layer.lines[0].push_back(cell.x);
      layer.lines[1].push_back(cell.y);
    }
    for (std::vector<Coord>& lines : layer.lines) {
      std::sort(lines.begin(), lines.end());
      lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    }
    layers_.push_back(std::move(layer));
  }

  void addPoint(std::optional<Cell> drawn, const std::optional<task::Point>& point) {
    CellSet cells;
    if (drawn) cells.insert(*drawn);
    std::vector<task::Region> regions;
    if (point) regions.push_back({{point->x, point->x}, {point->y, point->y}});
    addLayer(cells, std::move(regions));
  }

  bool isKnown(const task::Affine& value) const {
    return value.isConstant() || value.terms().back().symbol < static_cast<task::Symbol>(values_.size());
  }
  bool isKnown(const task::Range& range) const { return isKnown(range.low) && isKnown(range.high); }
  bool isKnown(const task::Region& region) const {
    return isKnown(region.x) && isKnown(region.y) && (!region.each || isKnown(region.each->range));
  }

  /// The least that `value` can still come to.
  Coord leastOf(const task::Affine& value) const {
    for (const task::Term& term : value.terms()) {
      if (term.symbol >= static_cast<task::Symbol>(values_.size()) && term.factor < 0) return -kFar;
    }
    return value.at(values_);
  }

  /// The rectangles of a known region, without the empty ones.
  std::vector<Rect> rectsOf(const task::Region& region) const {
    const Band counters =
        region.each ? Band{region.each->range.low.at(values_), region.each->range.high.at(values_)} : Band{0, 0};
    std::vector<Rect> rects;
    for (Coord i = counters.first; i <= counters.last; ++i) {
      const auto at = [&](const task::Affine& value) { return value.at(values_) + i * value.factorOf(task::kCounter); };
      const Rect rect{at(region.x.low), at(region.y.low), at(region.x.high), at(region.y.high)};
      if (!rect.empty()) rects.push_back(rect);
    }
    return rects;
  }

  bool liesInDrawing(const task::Region& region, const Layer& layer) const {
    if (!isKnown(region)) return true;
    for (const Rect rect : rectsOf(region)) {
      if (layer.cells.countIn(rect) != rect.width() * rect.height()) return false;
    }
    return true;
  }

  /// Whether the regions keep to the drawn lines of one axis, and can still cover them all.
  bool suitsLines(const Layer& layer, std::size_t axis) const {
    const std::vector<Coord>& lines = layer.lines.at(axis);
    std::vector<Band> covered;
    for (const task::Region& region : layer.regions) {
      const task::Range& range = axis == 0 ? region.x : region.y;
      if (region.each) {
        covered.push_back({-kFar, kFar});
      } else if (!isKnown(range)) {
        covered.push_back({leastOf(range.low), kFar});
      } else {
        const Band band = covered.emplace_back(Band{range.low.at(values_), range.high.at(values_)});
        const auto count = std::upper_bound(lines.begin(), lines.end(), band.last) -
                           std::lower_bound(lines.begin(), lines.end(), band.first);
        if (count < band.size() && !isKnown(region)) return false;
      }
    }
    return std::all_of(lines.begin(), lines.end(), [&](Coord line) {
      return std::any_of(covered.begin(), covered.end(), [line](Band band) { return band.contains(line); });
    });
  }

  bool canBe(const task::Affine& value, Coord wanted) const {
    return isKnown(value) ? value.at(values_) == wanted : leastOf(value) <= wanted;
  }

  bool isPromising() {
    if (layout_.room &&
        (!canBe(layout_.room->width, plan_.frame.width()) || !canBe(layout_.room->height, plan_.frame.height()))) {
      return false;
    }
    for (const Layer& layer : layers_) {
      budget_ -= static_cast<std::int64_t>(layer.regions.size());
      for (const task::Region& region : layer.regions) {
        if (!liesInDrawing(region, layer)) return false;
      }
      if (!suitsLines(layer, 0) || !suitsLines(layer, 1)) return false;
    }
    return true;
  }

  bool coversDrawing() const {
    for (const Layer& layer : layers_) {
      CellSet cells;
      for (const task::Region& region : layer.regions) {
        for (const Rect rect : rectsOf(region)) cells.insert(rect);
      }
      if (cells.size() != layer.cells.size()) return false;
    }
    return true;
  }

  /// As deep as there are unknowns, which a task has few of.
  bool extend() {
    if (--budget_ < 0 || !isPromising()) return false;
    if (values_.size() == layout_.unknowns.size()) return coversDrawing();
    const task::Unknown& unknown = layout_.unknowns[values_.size()];
    const Coord longest = std::max(plan_.frame.width(), plan_.frame.height());
    const Band allowed{unknown.low.at(values_), unknown.high ? unknown.high->at(values_) : longest};
    for (Coord turn = 0; turn <= std::max<Coord>(longest, 1) && budget_ > 0; ++turn) {
      const Coord value = turn < 2 ? 1 - turn : turn;
      if (!allowed.contains(value)) continue;
      values_.push_back(value);
      if (extend()) return true;
      values_.pop_back();
    }
    return false;
  }

  const task::Layout& layout_;
  const Plan& plan_;
  Cell origin_;
  std::vector<Layer> layers_;
  task::Values values_;
  std::int64_t budget_ = kFittingBudget;
};

}  // namespace

std::optional<task::Values> fit(const task::Layout& layout, const Plan& plan, Cell origin, Fitted fitted) {
  return Fitter(layout, plan, origin, fitted).find();
}

bool isSameField(const task::Instance& instance, const Plan& plan) {
  const Cell shift = instance.field.robot() - plan.robot;
  if (instance.finish != (plan.finish ? std::optional(*plan.finish + shift) : std::nullopt)) return false;
  CellSet goal;
  for (const Rect cells : instance.goal) goal.insert(cells.shifted(Cell{} - shift));
  if (goal.cells() != plan.marks.cells()) return false;
  if (plan.endless && !plan.frame.grown(1).contains(task::extentOf(instance).topLeft() - shift)) return false;
  if (plan.endless && !plan.frame.grown(1).contains(task::extentOf(instance).bottomRight() - shift)) return false;
  for (const Cell cell : plan.reachable().cells()) {
    if (instance.field.painted().contains(cell + shift) != plan.painted.contains(cell)) return false;
    for (const Side side : kSides) {
      if (instance.field.hasWall(cell + shift, side) != plan.hasWall(cell, side)) return false;
    }
  }
  return true;
}

}  // namespace kletka::authoring
