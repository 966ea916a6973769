#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "verifier/proof/sets/budget.h"
#include "verifier/proof/sets/eliminator.h"
#include "verifier/proof/sets/symbols.h"
#include "verifier/task/affine.h"

namespace kletka::proof {

/// A union of pieces. They may overlap, and may be empty though no quick test showed it.
using Pieces = std::vector<Piece>;

/// Moves all of `items` to the end of `list`.
template <typename Item>
void append(std::vector<Item>& list, std::vector<Item> items) {
  if (list.empty()) return list.swap(items);
  for (Item& item : items) list.push_back(std::move(item));
}

/// A piece cut in two. Together the parts are exactly the piece, and no two overlap.
struct Cut {
  Pieces inside;
  Pieces outside;
};

/// The algebra of pieces. Every set that it returns is exact; only its "may" answers err, and on the safe side.
class Solver {
 public:
  explicit Solver(std::int64_t operations) : budget_(operations) {}
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  Budget& budget() { return budget_; }
  Symbols& symbols() { return symbols_; }

  /// Adds the constraint without asking whether anything is left.
  void assume(Piece& piece, Affine constraint);
  void assumeEqual(Piece& piece, const Affine& left, const Affine& right);

  /// False only if `piece` is empty.
  bool mayHavePoints(const Piece& piece) { return !eliminator_.rulesOut(piece, {}); }
  /// True only if `constraint` holds throughout `piece`.
  bool implies(const Piece& piece, const Affine& constraint);
  /// A number only if `expression` equals it throughout `piece`.
  std::optional<Integer> valueOf(const Piece& piece, const Affine& expression);

  /// The part of `piece` where all `constraints` hold; nothing only if that is empty.
  std::optional<Piece> intersect(const Piece& piece, std::span<const Affine> constraints);
  /// Cuts by where all `constraints` hold. At most one piece is inside.
  Cut cut(Piece piece, std::span<const Affine> constraints);
  Cut cut(Piece piece, const Pieces& region);

  Piece substitute(const Piece& piece, Symbol symbol, const Affine& value);

  /// The union of the two, if it is found to be one piece.
  std::optional<Piece> unite(const Piece& left, const Piece& right);
  /// Rewrites the same set with fewer pieces.
  void coalesce(Pieces& pieces);

 private:
  /// Those of `constraints` that a glance leaves unclear, tightened; nothing if no point of `piece` satisfies them.
  std::optional<std::vector<Affine>> unsettled(const Piece& piece, std::span<const Affine> constraints);
  void chargeForCopy(const Piece& piece) { budget_.spend(2 + 2 * piece.constraints().size()); }

  Budget budget_;
  Symbols symbols_{budget_};
  Eliminator eliminator_{symbols_, budget_};
};

/// Replaces pairs of items by `join(one, other)`, an optional item, until no pair can be joined.
template <typename Item, typename Join>
void joinPairs(std::vector<Item>& items, const Join& join) {
  if (items.size() < 2) return;
  std::vector<Item> kept;
  for (Item& item : items) {
    for (std::size_t index = kept.size(); index-- > 0;) {
      std::optional<Item> joined = join(kept[index], item);
      if (!joined) continue;
      item = std::move(*joined);
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
      index = kept.size();
    }
    kept.push_back(std::move(item));
  }
  items = std::move(kept);
}

}  // namespace kletka::proof
