#include "grading/league/contest.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/diagnostic.h"
#include "base/hash.h"
#include "base/paths.h"
#include "grading/league/maze_files.h"
#include "grading/league/messages.h"
#include "world/files/field_file.h"

namespace kletka::league {
namespace {

/// A .fil counts as blocks if it could be saved as a bug's maze.
MazeKind kindOfMaze(const Field& field) {
  if (field.grid() == Grid::Triangular) return MazeKind::Triangles;
  try {
    writeField(field, FieldFormat::BugMaze);
    return MazeKind::Blocks;
  } catch (const InputError&) {
    return MazeKind::Walls;
  }
}

/// Of the start, the exit and the walls, whichever file holds them.
std::uint64_t layoutSignature(const Field& field) {
  std::string layout;
  for (const Cell cell : {field.robot(), exitCell(field).value_or(Cell{})}) {
    layout += std::to_string(cell.x) + ',' + std::to_string(cell.y) + ';';
  }
  forEachCell(field.bounds(), [&](Cell cell) {
    for (const Side side : kSides) layout += field.hasWall(cell, side) ? '1' : '0';
  });
  return hashOf(layout);
}

/// Of the visits to each cell. A change to a corner that the bug never sees leaves it as it was.
std::uint64_t walkSignature(const Field& field) {
  SequenceHash hash;
  forEachCell(field.bounds(), [&](Cell cell) { hash.add(std::to_string(field.visits().at(cell))); });
  return hash.value();
}

Message causeOf(const Diagnostic& fault) {
  if (fault.span.line == 0) return fault.message;
  return {msg::kLeagueAtLine, {{"line", fault.span.line}, {"what", fault.message}}};
}

}  // namespace

Contest::Contest(grading::FileSet files, Rules rules)
    : files_(std::move(files)), rules_(rules), roster_(makeMazeRoster(files_)) {
  if (roster_.submissions.empty()) throw InputError(msg::kLeagueNothingFound);
  for (const grading::Submission& submission : roster_.submissions) {
    waiting_.push_back(entries_.size());
    entries_.push_back({entries_.size(), submission.pupil, paths::inUtf8(submission.file->path)});
  }
}

void Contest::advance() {
  if (isOver()) return;
  Entry& entry = entries_[waiting_.front()];
  const bool isFirstWhile = !entry.division;
  try {
    if (!walk_) begin(entry);
    const bool hasEnded = walkOn(entry);
    if (!hasEnded && !isFirstWhile) return;
    if (!hasEnded) waiting_.push_back(entry.number);
  } catch (const InputError& error) {
    entry = {entry.number, entry.pupil, entry.file, Status::Unreadable};
    entry.reason = causeOf(error.diagnostic());
  }
  walk_.reset();
  waiting_.pop_front();
}

bool Contest::ranOutOfMoves() const {
  return std::any_of(entries_.begin(), entries_.end(),
                     [](const Entry& entry) { return entry.status == Status::OutOfMoves; });
}

Field Contest::mazeOf(std::size_t number) const {
  return readMaze(*roster_.submissions.at(number).file, rules_.encoding);
}

void Contest::begin(Entry& entry) {
  scene_ = Scene{mazeOf(entry.number)};
  const Field& field = scene_.field;
  entry.division = Division{kindOfMaze(field), field.width(), field.height()};
  entry.signature = layoutSignature(field);
  walk_.emplace(scene_, WalkRule::Bug, rules_.maxMoves);
}

bool Contest::walkOn(Entry& entry) {
  if (!walk_) return true;
  const Field& field = scene_.field;
  walk_->advance(walk_->slice());
  entry.moves = field.moves();
  if (!walk_->isOver()) return false;
  if (walk_->status() == WalkStatus::NoExit) {
    entry.status = Status::NoExit;
    entry.reason = msg::kLeagueNoExit;
  } else if (walk_->status() == WalkStatus::Walking) {
    entry.status = Status::OutOfMoves;
    entry.reason = msg::kLeagueOutOfMoves;
  } else {
    entry.status = Status::Out;
    // A short walk sees little of its maze, and many different mazes give it.
    if (entry.moves > field.width() * field.height()) entry.signature = walkSignature(field);
  }
  return true;
}

}  // namespace kletka::league
