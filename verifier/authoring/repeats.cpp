#include "verifier/authoring/repeats.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace kletka::authoring {
namespace {

constexpr char kHasLeftWall = 1;
constexpr char kHasTopWall = 2;
constexpr char kHasMark = 4;
constexpr char kHasFinish = 8;

/// A column as a string of the flags above, one for each row. The last row is for walls under the frame.
std::string columnFlags(const Sketch& sketch, Coord x) {
  std::string flags;
  for (Coord y = sketch.frame.top; y <= sketch.frame.bottom + 1; ++y) {
    const Cell cell{x, y};
    const int all = (sketch.leftWalls.contains(cell) ? kHasLeftWall : 0) |
                    (sketch.topWalls.contains(cell) ? kHasTopWall : 0) | (sketch.marks.contains(cell) ? kHasMark : 0) |
                    (sketch.finish == cell ? kHasFinish : 0);
    flags += static_cast<char>(all);
  }
  return flags;
}

bool isBlankColumn(const std::string& flags) { return flags.find_first_not_of('\0') == std::string::npos; }

/// What a column holds, apart from how high it stands.
struct Silhouette {
  int shape = 0;  ///< Equal for equal drawings; 0 for a column that is empty or already in a stair.
  Band rows{};
  int flags = 0;
};

class StairFinder {
 public:
  explicit StairFinder(const Sketch& sketch) : left_(sketch.frame.left) {
    std::map<std::string, int> shapes;
    for (Coord x = left_; x <= sketch.frame.right + 1; ++x) {
      const std::string flags = columnFlags(sketch, x);
      Silhouette& column = columns_.emplace_back();
      if (isBlankColumn(flags)) continue;
      const std::size_t first = flags.find_first_not_of('\0');
      const std::size_t last = flags.find_last_not_of('\0');
      column.shape = shapes.emplace(flags.substr(first, last - first + 1), shapes.size() + 1).first->second;
      column.rows = {sketch.frame.top + static_cast<Coord>(first), sketch.frame.top + static_cast<Coord>(last)};
      for (const char cell : flags) column.flags |= cell;
    }
  }

  /// The widest stair in the columns still free; of equally wide ones, that with the narrowest step.
  std::optional<Stair> takeWidest() {
    std::optional<Stair> widest;
    const auto width = [](const Stair& stair) { return stair.columns.size(); };
    for (std::size_t period = 1; 2 * period <= columns_.size(); ++period) {
      for (std::size_t first = 0; first + 2 * period <= columns_.size(); ++first) {
        const std::optional<Stair> stair = stairAt(first, period);
        if (stair && (!widest || width(*stair) > width(*widest))) widest = stair;
      }
    }
    if (!widest) return std::nullopt;
    for (Coord x = widest->area().left; x <= widest->area().right; ++x) {
      columns_[static_cast<std::size_t>(x - left_)].shape = 0;
    }
    return widest;
  }

 private:
  std::optional<Stair> stairAt(std::size_t first, std::size_t period) const {
    const Coord rise = columns_[first + period].rows.first - columns_[first].rows.first;
    std::size_t end = first + period;
    while (end < columns_.size() && columns_[end].shape != 0 && columns_[end].shape == columns_[end - period].shape &&
           columns_[end].rows.first - columns_[end - period].rows.first == rise) {
      ++end;
    }
    Stair stair{.shift = {static_cast<Coord>(period), rise},
                .steps = static_cast<Coord>((end - first) / period),
                .columns = {left_ + static_cast<Coord>(first), left_ + static_cast<Coord>(end) - 1}};
    if (rise == 0 || stair.steps < 2) return std::nullopt;
    // Starting at a riser, where there are columns to spare, keeps each tread in one piece.
    std::size_t start = first + (end - first) % period;
    while (start > first && (columns_[start].flags & kHasLeftWall) == 0) --start;
    int flags = 0;
    for (std::size_t i = start; i < start + period; ++i) {
      const Coord x = left_ + static_cast<Coord>(i);
      stair.firstStep = stair.firstStep.joinedWith({x, columns_[i].rows.first, x, columns_[i].rows.last});
      flags |= columns_[i].flags;
    }
    // Two like things may be a coincidence, unless each is a whole step.
    const bool hasTreadAndRiser = (flags & kHasLeftWall) != 0 && (flags & kHasTopWall) != 0;
    return stair.steps > 2 || hasTreadAndRiser ? std::optional(stair) : std::nullopt;
  }

  Coord left_;
  std::vector<Silhouette> columns_;
};

/// Whether `step`, moved by `shift`, is drawn there too, with the border for at least one of its walls.
bool repeatsOnBorder(const Sketch& sketch, Rect step, Cell shift) {
  const Rect room = sketch.frame;
  bool usesBorder = false;
  const auto repeats = [&](const CellSet& walls, Cell cell, Side side) {
    const Cell copy = cell + shift;
    const bool hasOwnCell = room.contains(copy);
    const bool hasNeighbour = room.contains(neighbour(copy, side));
    if (hasOwnCell && hasNeighbour) return walls.contains(cell) == walls.contains(copy);
    if (hasOwnCell != hasNeighbour && walls.contains(cell)) usesBorder = true;
    return true;
  };
  for (Coord y = step.top; y <= step.bottom; ++y) {
    for (Coord x = step.left; x <= step.right; ++x) {
      const Cell cell{x, y};
      if (sketch.marks.contains(cell) != sketch.marks.contains(cell + shift)) return false;
      if (!repeats(sketch.leftWalls, cell, Side::Left) || !repeats(sketch.topWalls, cell, Side::Up)) return false;
    }
  }
  return usesBorder;
}

}  // namespace

std::vector<Rect> stepsOnBorder(const Sketch& sketch, const Stair& stair) {
  std::vector<Rect> steps;
  const auto tryBeside = [&](Rect step, Cell shift) {
    if (!sketch.endless && repeatsOnBorder(sketch, step, shift)) steps.push_back(step.shifted(shift));
  };
  tryBeside(stair.firstStep, {-stair.shift.x, -stair.shift.y});
  tryBeside(stair.lastStep(), stair.shift);
  return steps;
}

std::vector<Stair> findStairs(const Sketch& sketch) {
  std::vector<Stair> stairs;
  StairFinder finder(sketch);
  while (const std::optional<Stair> stair = finder.takeWidest()) stairs.push_back(*stair);
  std::sort(stairs.begin(), stairs.end(),
            [](const Stair& left, const Stair& right) { return left.firstStep.left < right.firstStep.left; });
  return stairs;
}

}  // namespace kletka::authoring
