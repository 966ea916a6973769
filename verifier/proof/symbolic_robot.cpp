#include "verifier/proof/symbolic_robot.h"

#include <cstddef>
#include <utility>

namespace kletka::proof {
namespace {

constexpr std::size_t kColumnSlot = 0;
constexpr std::size_t kRowSlot = 1;
/// 1 if the Robot is known to have painted the cell since it came there, else 0. A rehearsal does not see the paint of
/// earlier passes, so without this a loop that paints last and looks first could not be leapt over.
constexpr std::size_t kJustPaintedSlot = 2;
constexpr std::size_t kPrintedSlot = 3;

}  // namespace

Path SymbolicRobot::start() const {
  const TaskSets& sets = exploration_.sets;
  Path path{sets.family, {sets.start.x, sets.start.y, 0}};
  if (sets.output) path.values.emplace_back();
  return path;
}

Value& SymbolicRobot::printedOn(Path& path) { return path.values[kPrintedSlot]; }

Position SymbolicRobot::positionOn(const Path& path) { return {*path.values[kColumnSlot], *path.values[kRowSlot]}; }

Paths SymbolicRobot::move(Paths paths, Side side) {
  Branches blocked = seesWall(std::move(paths), side);
  exploration_.fail(std::move(blocked.yes));
  for (Path& path : blocked.no) {
    *path.values[kColumnSlot] += shiftOf(side).x;
    *path.values[kRowSlot] += shiftOf(side).y;
    path.values[kJustPaintedSlot] = 0;
  }
  return std::move(blocked.no);
}

void SymbolicRobot::paint(Paths& paths) {
  for (Path& path : paths) {
    exploration_.record(&Journal::painted, cellUnder(path));
    if (looksAtPaint_) path.values[kJustPaintedSlot] = 1;
  }
}

Branches SymbolicRobot::seesWall(Paths paths, Side side) {
  Branches all;
  for (Path& path : paths) {
    Branches some = standsIn(std::move(path), exploration_.sets.walled[indexOf(side)]);
    append(all.yes, std::move(some.yes));
    append(all.no, std::move(some.no));
  }
  return all;
}

/// On any one field, the journals hold only the past of the run. They lack the earlier passes of a rehearsal; the leap
/// makes up for that from `seenClean`.
Branches SymbolicRobot::seesPaint(Paths paths) {
  looksAtPaint_ = true;
  Branches all;
  for (Path& path : paths) (path.values[kJustPaintedSlot] == Affine(1) ? all.yes : all.no).push_back(std::move(path));
  const auto lookIn = [&](const Pieces& painted) {
    for (Path& path : std::exchange(all.no, {})) {
      Branches some = standsIn(std::move(path), painted);
      append(all.yes, std::move(some.yes));
      append(all.no, std::move(some.no));
    }
  };
  if (!exploration_.sets.paintedAtStart.empty()) lookIn(exploration_.sets.paintedAtStart);
  for (const Journal& journal : exploration_.journals) lookIn(journal.painted);
  if (exploration_.isRehearsal()) {
    for (const Path& path : all.no) exploration_.record(&Journal::seenClean, cellUnder(path));
  }
  return all;
}

Branches SymbolicRobot::standsIn(Path path, const Pieces& cells) {
  Solver& solver = exploration_.solver;
  const Position at = positionOn(path);
  Branches branches;
  branches.no.push_back(std::move(path));
  for (const Piece& piece : cells) {
    const std::optional<std::vector<Affine>> condition = exploration_.sets.conditionFor(solver, piece, at);
    if (!condition) continue;
    for (Path& rest : std::exchange(branches.no, {})) branch(solver, std::move(rest), *condition, branches);
    if (branches.no.empty()) break;
  }
  merge(solver, branches.yes);
  merge(solver, branches.no);
  return branches;
}

Piece SymbolicRobot::cellUnder(const Path& path) {
  Piece cell = path.where;
  exploration_.solver.assumeEqual(cell, Affine::of(exploration_.sets.y), *path.values[kRowSlot]);
  exploration_.solver.assumeEqual(cell, Affine::of(exploration_.sets.x), *path.values[kColumnSlot]);
  return cell;
}

}  // namespace kletka::proof
