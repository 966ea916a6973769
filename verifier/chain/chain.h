#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/task/layout.h"

// A chain task as plain data (docs/chains.md).
namespace kletka::chain {

inline constexpr std::size_t kMaxPieces = 64;
/// No field of more pieces is built.
inline constexpr std::size_t kMaxWordLength = 100'000;

/// A `[piece.NAME]` table.
struct Piece {
  std::string name;
  std::string title{};  ///< What pupils are shown in place of the name, if not empty.
  /// Counted from the piece's origin. It has no room, filters or draws, and its start counts only if `hasStart`.
  task::Layout layout{};
  bool hasStart = false;
  task::Point next{1, 0};
  int line = 0;

  bool hasFinish() const { return layout.finish || !layout.finishArea.empty(); }
};

/// One occurrence of a piece, with a value for each of its unknowns.
struct Link {
  int piece = 0;
  task::Values values{};

  bool operator==(const Link&) const = default;
};

/// A field of a chain.
using Word = std::vector<Link>;

struct Chain {
  std::string expression;
  std::vector<Piece> pieces;
  std::optional<Word> example{};
};

std::vector<std::string> namesOf(const std::vector<Piece>& pieces);

/// What a piece puts on its cells.
enum class Mark : std::uint8_t { WallDown, WallRight, WallUp, WallLeft, Painted, Goal, Finish, Start };

constexpr bool isWall(Mark mark) { return mark <= Mark::WallLeft; }
constexpr Mark wallOn(Side side) { return static_cast<Mark>(side); }
constexpr Side sideOf(Mark wall) { return static_cast<Side>(wall); }

struct MarkedRegion {
  Mark mark;
  task::Region cells;
};

/// Everything that a piece draws, in one form.
std::vector<MarkedRegion> regionsOf(const Piece& piece);

}  // namespace kletka::chain
