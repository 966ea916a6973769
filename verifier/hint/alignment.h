#pragma once

#include <optional>
#include <vector>

#include "verifier/hint/listing.h"

// How two drafts differ, piece by piece.
namespace kletka::hint {

/// A piece that is removed, added or replaced.
struct Change {
  int at = 0;  ///< The index in the first draft: of the piece that goes, or of the gap that is filled.
  bool removes = false;
  std::optional<PieceId> put{};
};

/// The fewest pieces to remove, add or replace, or `limit + 1` if that is more than `limit`.
int distanceBetween(const Listing& listing, const Draft& from, const Draft& to, int limit = 2 * kMaxPieces);

/// A shortest list of changes, in order. Where there is a choice, a piece is matched with itself.
std::vector<Change> changesBetween(const Listing& listing, const Draft& from, const Draft& to);

/// Splits changes into runs that no kept piece separates.
std::vector<std::vector<Change>> hunksOf(const std::vector<Change>& changes);

/// `changes` are any of those that `changesBetween` gave, in order. The result may have no shape.
Draft applyChanges(const Draft& from, const std::vector<Change>& changes);

/// The pupil's program with its commands replaced by those of `reference`, a right answer to the same task.
std::optional<Draft> transplant(Listing& listing, const Listing& reference);

/// Whether `fixed` is still the pupil's own program, and not another answer passed off as a hint.
bool keepsMost(const Listing& listing, const Draft& fixed);

}  // namespace kletka::hint
