#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "world/geometry.h"

// The league table of a contest for the slowest maze.
namespace kletka::league {

/// Thin walls, or a start and finish of one's own, hold the bug far longer than blocks can, so they compete apart.
enum class MazeKind { Blocks, Walls, Triangles };

/// "blocks", "walls" or "triangles".
std::string_view codeOf(MazeKind kind);

/// The mazes that compete with each other. The size is without the border.
struct Division {
  MazeKind kind = MazeKind::Blocks;
  Coord width = 0;
  Coord height = 0;

  auto operator<=>(const Division&) const = default;  // NOLINT(modernize-use-nullptr): misreads the implied 0
};

enum class Status {
  Out,  ///< The bug got to the exit.
  OutOfMoves,
  NoExit,
  Unreadable,
  Unfinished,  ///< Its walk is still to be made, or to be ended.
};

/// As for one walk, "ok", "limit", "no_exit" and "interrupted"; and "unreadable".
std::string_view codeOf(Status status);

/// One file.
struct Entry {
  std::size_t number = 0;  ///< Its place among the contest's files, by pupil.
  std::string pupil;
  std::string file;
  Status status = Status::Unfinished;
  std::optional<Division> division{};  ///< None until it has been read.
  std::int64_t moves = 0;
  std::uint64_t signature = 0;  ///< The same for the same maze.
  std::optional<Message> reason{};
  // Set by `tabulate`.
  int place = 0;  ///< 0 for none.
  std::vector<std::string> sameAs{};

  /// "3 526 552", or "> 1 000" if the bug had not got out. Empty if there is no count.
  std::string movesText() const;
  /// Its reason, and whose mazes are the same.
  std::string note(Language language) const;
};

struct Section {
  Message title;
  bool isRanked = true;
  std::vector<Entry> entries{};
};

/// A section for each division, the one with most mazes first, and then one for the entries that have no count.
/// Equal counts share a place, and of one pupil's mazes only the best has one.
std::vector<Section> tabulate(std::vector<Entry> entries);

}  // namespace kletka::league
