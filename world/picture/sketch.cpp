#include "world/picture/sketch.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kletka::picture {
namespace {

/// To one significant digit.
std::int64_t roundFigure(double value) {
  std::int64_t unit = 1;
  while (value >= 10 * static_cast<double>(unit)) unit *= 10;
  return std::llround(value / static_cast<double>(unit)) * unit;
}

SketchCell sketchCell(const Scene& scene, const Band& column, const Band& row) {
  SketchCell sketched;
  sketched.omitted = column.kind == Band::Kind::Omitted || row.kind == Band::Kind::Omitted;
  if (sketched.omitted) return sketched;
  const Field& field = scene.field;
  const Cell cell{column.first, row.first};
  if (field.painted().contains(cell)) sketched.fill = Fill::Painted;
  if (field.blocks().contains(cell)) sketched.fill = Fill::Block;
  for (const Side side : kSides) {
    sketched.walls[indexOf(side)] = hasSide(field.grid(), cell, side) && field.hasWall(cell, side);
  }
  sketched.labels = field.labelsAt(cell);
  if (scene.heatMap) sketched.visits = field.visits().at(cell);
  return sketched;
}

void fillRects(Sketch& sketch, const std::vector<Rect>& rects, Fill fill) {
  for (const Rect rect : rects) {
    if (rect.empty()) continue;
    const Rect spots = Rect::of(sketch.spotOf(rect.topLeft())).joinedWith(Rect::of(sketch.spotOf(rect.bottomRight())));
    forEachCell(spots.clippedTo(sketch.area()), [&](Cell spot) {
      SketchCell& cell = sketch.at(spot);
      if (!cell.omitted) cell.fill = std::max(cell.fill, fill);
    });
  }
}

void letterFinishArea(Sketch& sketch, const std::vector<Rect>& rects) {
  for (const Rect rect : rects) {
    const Rect spots = Rect::of(sketch.spotOf(rect.topLeft())).joinedWith(Rect::of(sketch.spotOf(rect.bottomRight())));
    forEachCell(spots.clippedTo(sketch.area()), [&](Cell spot) {
      if (!sketch.at(spot).omitted) sketch.at(spot).labels.lowerLetter = kFinishLetter;
    });
  }
}

Side sideTowards(Cell from, Cell to) {
  if (from.x != to.x) return to.x > from.x ? Side::Right : Side::Left;
  return to.y > from.y ? Side::Down : Side::Up;
}

void traceTrail(Sketch& sketch, const Scene& scene) {
  const std::vector<Cell>& points = scene.trail.points();
  if (points.size() < 2) return;
  const std::optional<Entrance>& entrance = scene.field.entrance();
  const bool entered = entrance && entrance->cell == points.front();
  Cell spot = sketch.spotOf(entered ? neighbour(entrance->cell, entrance->side) : points.front());
  sketch.start = spot;
  sketch.trail.push_back(spot);
  for (const Cell point : points) {
    for (const Cell target = sketch.spotOf(point); spot != target; sketch.trail.push_back(spot)) {
      const Side side = sideTowards(spot, target);
      if (sketch.area().contains(spot)) sketch.at(spot).exits[indexOf(side)] = !sketch.at(spot).omitted;
      spot = neighbour(spot, side);
    }
  }
}

void addHeat(Sketch& sketch, const Visits& visits, int levels) {
  std::int64_t most = 0;
  visits.forEach([&](Cell, std::int64_t count) { most = std::max(most, count); });
  if (most == 0) return;
  const HeatScale& scale = sketch.heat.emplace(most, levels);
  for (SketchCell& cell : sketch.cells) cell.heatLevel = scale.levelOfCount(cell.visits);
}

/// Forgets a spot that the picture has no place for. Triangles have room for one step outside.
void keepIfShown(const Sketch& sketch, std::optional<Cell>& spot) {
  if (!spot) return;
  const bool shown = sketch.area().contains(*spot)
                         ? !sketch.at(*spot).omitted
                         : sketch.grid == Grid::Triangular && sketch.area().grown(1).contains(*spot);
  if (!shown) spot.reset();
}

}  // namespace

HeatScale::HeatScale(std::int64_t most, int levels) : levels_(levels) {
  for (int level = 1; level < levels; ++level) {
    const std::int64_t ideal = roundFigure(std::pow(static_cast<double>(most), static_cast<double>(level) / levels));
    const std::int64_t top = std::max(ideal, tops_.empty() ? 1 : tops_.back() + 1);
    if (top < most) tops_.push_back(top);
  }
  tops_.push_back(most);
}

int HeatScale::levelOfCount(std::int64_t visits) const {
  return levelOfRange(static_cast<int>(std::lower_bound(tops_.begin(), tops_.end(), visits) - tops_.begin()));
}

std::string HeatScale::label(int range) const {
  const std::int64_t low = range == 0 ? 1 : tops_[range - 1] + 1;
  return std::to_string(low) + (low == tops_[range] ? "" : "–" + std::to_string(tops_[range]));
}

Sketch::Sketch(const Scene& scene, Framing framing, int heatLevels)
    : columns(std::move(framing.columns)), rows(std::move(framing.rows)), grid(scene.field.grid()) {
  forEachCell(area(), [&](Cell spot) { cells.push_back(sketchCell(scene, columnOf(spot), rowOf(spot))); });
  fillRects(*this, scene.goal, Fill::Goal);
  fillRects(*this, scene.missed, Fill::Missed);
  fillRects(*this, scene.extra, Fill::Extra);
  letterFinishArea(*this, scene.finishArea);
  traceTrail(*this, scene);
  if (scene.showRobot) robot = spotOf(scene.field.robot());
  if (scene.finish) finish = spotOf(*scene.finish);
  if (start == robot) start.reset();
  for (std::optional<Cell>* spot : {&robot, &start, &finish}) keepIfShown(*this, *spot);
  if (robot && area().contains(*robot)) crash = scene.crash;
  if (scene.heatMap) addHeat(*this, scene.field.visits(), heatLevels);
}

std::vector<Sign> legendOf(const Scene& scene, const Sketch& sketch) {
  std::vector<Sign> signs;
  const auto addIf = [&](Sign sign, bool shown) {
    if (shown) signs.push_back(sign);
  };
  const auto anyCell = [&](auto&& test) { return std::any_of(sketch.cells.begin(), sketch.cells.end(), test); };
  const auto anyFill = [&](Fill fill) { return anyCell([&](const SketchCell& cell) { return cell.fill == fill; }); };
  const auto anyBand = [&](Band::Kind kind) { return sketch.columns.has(kind) || sketch.rows.has(kind); };
  const Field& field = scene.field;
  const Cell first{sketch.columns[0].first, sketch.rows[0].first};
  const Cell last{sketch.columns[sketch.columns.size() - 1].last, sketch.rows[sketch.rows.size() - 1].last};

  addIf(Sign::Robot, sketch.robot.has_value());
  addIf(Sign::Start, sketch.start.has_value());
  addIf(Sign::Trail, !sketch.trail.empty());
  addIf(Sign::Wall, anyCell([](const SketchCell& cell) { return cell.walls != std::array<bool, 4>{}; }));
  addIf(Sign::Crash, sketch.crash.has_value());
  addIf(Sign::Painted, anyFill(Fill::Painted));
  addIf(Sign::Goal, anyFill(Fill::Goal));
  addIf(Sign::Extra, anyFill(Fill::Extra));
  addIf(Sign::Missed, anyFill(Fill::Missed));
  addIf(Sign::Finish, sketch.finish.has_value());
  addIf(Sign::Mark, anyCell([](const SketchCell& cell) { return cell.labels.marked; }));
  addIf(Sign::Alike, anyBand(Band::Kind::Alike));
  addIf(Sign::Omitted, anyBand(Band::Kind::Omitted));
  addIf(Sign::Endless, field.isEndless());
  addIf(Sign::Part, !field.isEndless() && (first != field.bounds().topLeft() || last != field.bounds().bottomRight()));
  addIf(Sign::TrailCut, scene.trail.isCutShort());
  return signs;
}

std::string_view captionOf(Sign sign, Language language) {
  static constexpr Phrase kCaptions[] = {
      {"Робот", "Robot"},
      {"старт", "start"},
      {"путь", "trail"},
      {"стена", "wall"},
      {"удар о стену", "crash"},
      {"закрашено", "painted"},
      {"нужно закрасить", "to be painted"},
      {"лишняя клетка", "extra cell"},
      {"пропущенная клетка", "missed cell"},
      {"финиш", "finish"},
      {"метка", "mark"},
      {"ещё столько таких же рядов", "that many more lines, all alike"},
      {"столько рядов не показано", "that many lines not shown"},
      {"поле бесконечно", "the field is endless"},
      {"показана часть поля", "only part of the field is shown"},
      {"показано только начало пути", "only the start of the trail is shown"},
  };
  return kCaptions[static_cast<std::size_t>(sign)].in(language);
}

}  // namespace kletka::picture
