#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "base/encoding.h"
#include "grading/intake/file_set.h"
#include "grading/intake/roster.h"
#include "grading/league/table.h"
#include "world/picture/scene.h"
#include "world/walk/maze_walk.h"

namespace kletka::league {

/// A few seconds. Mazes that computers have searched for take a hundred times as many.
inline constexpr std::int64_t kUsualMaxMoves = 1'000'000'000;

struct Rules {
  std::int64_t maxMoves = kUsualMaxMoves;  ///< For each maze.
  std::optional<Encoding> encoding{};
};

/// Sends the bug through every pupil's maze, a short while at a time, so that the caller can stop. All the mazes get
/// one while before any gets a second: a slow one holds up only other slow ones.
class Contest {
 public:
  /// Throws InputError if there is no file that could be a maze.
  Contest(grading::FileSet files, Rules rules);
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;

  std::size_t size() const { return entries_.size(); }
  std::size_t done() const { return entries_.size() - waiting_.size(); }
  bool isOver() const { return waiting_.empty(); }
  /// Whatever is wrong with a file goes into its entry.
  void advance();

  /// As things stand.
  std::vector<Section> table() const { return tabulate(entries_); }
  bool ranOutOfMoves() const;
  const std::vector<grading::SkippedFile>& skipped() const { return roster_.skipped; }
  /// Reads it again. Throws InputError.
  Field mazeOf(std::size_t number) const;

 private:
  void begin(Entry& entry);
  /// Makes some moves, and says whether the walk has ended.
  bool walkOn(Entry& entry);

  grading::FileSet files_;
  Rules rules_;
  grading::Roster roster_;
  std::vector<Entry> entries_;
  std::deque<std::size_t> waiting_;  ///< The first is being walked.
  Scene scene_;
  std::optional<MazeWalk> walk_;
};

}  // namespace kletka::league
