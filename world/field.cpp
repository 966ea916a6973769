#include "world/field.h"

#include <algorithm>
#include <utility>

namespace kletka {
namespace {

/// Puts what `from` has within `frame` on `to`, shifted. Walls on the frame's own outline are left out.
void copyDrawing(const Field& from, Rect frame, Cell shift, Field& to) {
  Walls walls = to.walls();
  for (const WallRun& run : from.walls().runs()) {
    const Rect inner = frame.clippedTo(frame.shifted(shiftOf(opposite(run.side))));
    walls.add(run.cells.clippedTo(inner).shifted(shift), run.side);
  }
  CellSet blocks;
  for (const Rect cells : from.blocks().rects()) blocks.insert(cells.clippedTo(frame).shifted(shift));
  to.setLayout(std::move(walls), std::move(blocks));
  for (const Cell cell : from.painted().cells()) {
    if (frame.contains(cell)) to.setPainted(cell + shift);
  }
  for (const auto& [cell, labels] : from.labels()) {
    if (frame.contains(cell)) to.setLabels(cell + shift, labels);
  }
  const Cell robot = from.robot();
  to.placeRobot(Cell{std::clamp(robot.x, frame.left, frame.right), std::clamp(robot.y, frame.top, frame.bottom)} +
                shift);
}

/// Opens the outer walls of a triangular maze where `from` had no wall.
void copyOpenings(const Field& from, Rect frame, Cell shift, Field& to) {
  for (const Side side : kSides) {
    const Rect edge = frame.edge(side).clippedTo(from.bounds().edge(side));
    forEachCell(edge, [&](Cell cell) {
      if (!from.hasWall(cell, side)) to.setWall(cell + shift, side, false);
    });
  }
  const auto& entrance = from.entrance();
  if (entrance && frame.edge(entrance->side).contains(entrance->cell) && entrance->cell == from.robot()) {
    to.enter({entrance->cell + shift, entrance->side});
  }
}

/// The recent windows cover a square of this many tiles a side.
constexpr std::size_t kRecentTiles = 4;

std::size_t recentSlot(Cell origin) {
  const auto along = [](Coord coordinate) { return static_cast<std::size_t>(coordinate) / kTileSize % kRecentTiles; };
  return along(origin.y) * kRecentTiles + along(origin.x);
}

bool carriesFinish(const CellLabels& labels) {
  return labels.upperLetter == kFinishLetter || labels.lowerLetter == kFinishLetter;
}

}  // namespace

Field::Field() : Field(Grid::Square, {0, 0, 6, 6}) {}

Field::Field(Grid grid, Rect bounds) : grid_(grid), bounds_(bounds) {
  if (grid == Grid::Triangular) {
    for (const Side side : kSides) walls_.add(bounds.edge(side), side);
  }
  placeRobot({0, 0});
}

Field Field::room(Coord width, Coord height) { return {Grid::Square, {0, 0, width - 1, height - 1}}; }

Field Field::endless() { return {Grid::Square, Rect::everything()}; }

Field Field::triangular(Coord width, Coord height) { return {Grid::Triangular, {0, 0, width - 1, height - 1}}; }

Rect Field::extent() const {
  if (!isEndless()) return bounds_;
  Rect extent = Rect::of(robot()).joinedWith(painted_.extent()).joinedWith(blocks_.extent());
  for (const auto& [cell, labels] : labels_) extent = extent.joinedWith(Rect::of(cell));
  return extent.joinedWith(walls_.extent());
}

void Field::placeRobot(Cell cell) {
  heading_ = Side::Down;
  moves_ = 0;
  entrance_.reset();
  visits_ = {};
  plainMoveBound_ = countsVisits_ || grid_ == Grid::Triangular ? 0 : kTileSize;
  standAt(cell);
  if (countsVisits_) visits_.add(cell);
}

void Field::enter(Entrance entrance) {
  placeRobot(entrance.cell);
  entrance_ = entrance;
  heading_ = opposite(entrance.side);
}

void Field::countVisits() {
  if (countsVisits_) return;
  countsVisits_ = true;
  plainMoveBound_ = 0;
  if (!outside_) visits_.add(robot());
}

Field Field::withoutVisits() const {
  Field copy = *this;
  copy.countsVisits_ = false;
  copy.visits_ = {};
  if (grid_ == Grid::Square) copy.plainMoveBound_ = kTileSize;
  return copy;
}

void Field::catchUp(Cell robot, Side heading, std::int64_t moves, Visits visits) {
  standAt(robot);
  heading_ = heading;
  moves_ = moves;
  visits_ = std::move(visits);
}

void Field::finishMove() {
  const Cell origin = tileOrigin(robot());
  if (origin != window_.origin) {
    if (recentWindows_.empty()) recentWindows_.resize(kRecentTiles * kRecentTiles);
    recentWindows_[recentSlot(window_.origin)] = window_;
  }
  standAt(robot());
  if (countsVisits_ && !outside_) visits_.add(robot());
}

void Field::standAt(Cell cell) {
  const Cell origin = tileOrigin(cell);
  column_ = static_cast<int>(cell.x - origin.x);
  row_ = static_cast<int>(cell.y - origin.y);
  outside_ = !bounds_.contains(cell);
  if (origin == window_.origin) return;
  if (!recentWindows_.empty() && recentWindows_[recentSlot(origin)].origin == origin) {
    window_ = recentWindows_[recentSlot(origin)];
  } else {
    window_ = {origin, tileWalls(origin)};
  }
  windowPaint_ = painted_.tile(origin);
}

TileWalls Field::tileWalls(Cell origin) const {
  TileWalls walls = walls_.tile(origin);
  if (isEndless() && blocks_.empty()) return walls;
  TileBits inside{};
  fillTile(inside, origin, bounds_);
  for (const Side side : kSides) {
    TileBits& bits = walls[indexOf(side)];
    if (isRoom()) fillTile(bits, origin, bounds_.edge(side));
    for (int y = 0; y < kTileSize; ++y) bits[y] |= ~inside[y];
    if (!blocks_.empty()) {
      const TileBits& own = blocks_.tile(origin);
      const TileBits beside = neighboursIn(own, blocks_.tile(nextTile(origin, side)), side);
      for (int y = 0; y < kTileSize; ++y) bits[y] |= own[y] | beside[y];
    }
    if (grid_ == Grid::Triangular && !isLeftOrRight(side)) {
      for (int y = 0; y < kTileSize; ++y)
        bits[y] |= hasSide(grid_, origin + Cell{0, y}, side) ? 0xAAAAAAAA : 0x55555555;
    }
  }
  return walls;
}

bool Field::hasWall(Cell cell, Side side) const {
  const Cell beyond = neighbour(cell, side);
  return (isRoom() && bounds_.contains(cell) != bounds_.contains(beyond)) || !hasSide(grid_, cell, side) ||
         walls_.has(cell, side) || blocks_.contains(cell) || blocks_.contains(beyond);
}

void Field::addWalls(Rect cells, Side side) {
  walls_.add(cells, side);
  wallsChanged(cells);
}

void Field::setWall(Cell cell, Side side, bool present) {
  if (present) {
    walls_.add(Rect::of(cell), side);
  } else {
    walls_.remove(cell, side);
  }
  wallsChanged(Rect::of(cell));
}

void Field::setBlock(Cell cell, bool present) {
  if (present ? blocks_.insert(cell) : blocks_.erase(cell)) wallsChanged(Rect::of(cell));
}

void Field::setLayout(Walls walls, CellSet blocks) {
  walls_ = std::move(walls);
  blocks_ = std::move(blocks);
  wallsChanged(Rect::everything());
}

void Field::wallsChanged(Rect cells) {
  recentWindows_.clear();
  if (cells.grown(1).meets(tileArea(window_.origin))) window_.walls = tileWalls(window_.origin);
}

bool Field::hasWallsIn(Rect area) const {
  if (area.empty()) return false;
  if (!isEndless() && area.clippedTo(bounds_.grown(-1)) != area) return true;
  return grid_ == Grid::Triangular || walls_.touch(area) ||
         blocks_.meets({area.left - 1, area.top, area.right + 1, area.bottom}) ||
         blocks_.meets({area.left, area.top - 1, area.right, area.bottom + 1});
}

void Field::setPainted(Cell cell, bool painted) {
  const bool changed = painted ? painted_.insert(cell) : painted_.erase(cell);
  if (changed && tileOrigin(cell) == window_.origin) {
    windowPaint_[cell.y - window_.origin.y] ^= std::uint32_t{1} << (cell.x - window_.origin.x);
  }
}

CellLabels Field::labelsAt(Cell cell) const {
  const auto found = labels_.find(cell);
  return found == labels_.end() ? CellLabels{} : found->second;
}

void Field::setLabels(Cell cell, const CellLabels& labels) {
  if (labels == CellLabels{}) {
    labels_.erase(cell);
  } else {
    labels_[cell] = labels;
  }
  if (carriesFinish(labels)) {
    finishes_.insert(cell);
  } else {
    finishes_.erase(cell);
  }
}

std::optional<Cell> Field::finish() const {
  if (finishes_.empty()) return std::nullopt;
  return *finishes_.begin();
}

Field reframed(const Field& field, Rect frame) {
  const bool square = field.grid() == Grid::Square;
  Field result = square ? Field::room(frame.width(), frame.height()) : Field::triangular(frame.width(), frame.height());
  const Cell shift = Cell{} - frame.topLeft();
  copyDrawing(field, frame, shift, result);
  if (!square) copyOpenings(field, frame, shift, result);
  return result;
}

Field withoutBorder(const Field& field) {
  Field result = Field::endless();
  copyDrawing(field, field.bounds(), {}, result);
  return result;
}

}  // namespace kletka
