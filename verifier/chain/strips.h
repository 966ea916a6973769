#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "verifier/chain/chain.h"
#include "verifier/chain/chain_family.h"
#include "world/geometry.h"

// Cuts the fields of a chain into finitely many kinds of strip, even where pieces have no largest size
// (docs/chain-proofs.md, "Strips").
namespace kletka::chain {

/// The most variants of all pieces together.
inline constexpr std::size_t kMaxVariants = 512;

struct MarkedRect {
  Mark mark;
  Rect cells;
};

struct MarkedCell {
  Mark mark;
  Cell cell;
};

/// A part of a piece, and the cells that it owns. A trunk owns a band across the whole plane, except for its branches.
/// A branch leaves the trunk sideways, as any number of rows and then a tip, which owns all that lies beyond.
struct Strip {
  enum class Kind : std::uint8_t { Trunk, Row, Tip };

  Kind kind = Kind::Trunk;
  /// For a trunk, the next trunk's origin from its own. Otherwise one step along the branch.
  Cell shift{};
  std::vector<MarkedRect> marks{};  ///< From its origin.
  std::int64_t output = 0;
  /// If not -1, the strip may come any number of times, and each adds 1 to this unknown.
  int unknown = -1;
  Coord mouth = 0;  ///< How many steps from the trunk's origin the branch begins.
  int variant = -1;
  std::vector<MarkedCell> overhang{};  ///< The marks of a trunk that touch none of its own cells.
};

/// A piece with a value for each bounded unknown and a least value for each other one. Its strips are consecutive,
/// and neither the first nor the last of them repeats.
struct Variant {
  Link least;
  int firstStrip = 0;
  int lastStrip = 0;
};

/// Every field is, in just one way, `kBefore`, the strips of a variant for each link, and `kBeyond`.
struct Cutting {
  /// Two empty trunks own all that lies before the first piece and beyond the last.
  static constexpr int kBefore = 0;
  static constexpr int kBeyond = 1;

  /// Bands are ranges of the level, which is x and y weighted by this.
  Cell slope;
  std::vector<Strip> strips = std::vector<Strip>(2);
  std::vector<Variant> variants{};  ///< By piece.

  Coord levelOf(Cell cell) const { return slope.x * cell.x + slope.y * cell.y; }
  Word wordOf(const std::vector<int>& row) const;
};

/// Throws GiveUp if there is no way.
Cutting cutIntoStrips(const ChainFamily& family);

/// The strips of one field, laid on the plane. A place is a position in their row.
class StripRow {
 public:
  struct Laid {
    const Strip* strip;
    Cell origin;
    int trunk;  ///< Its own place, or that of the trunk whose branch it is in.
  };

  /// The cutting must outlive the row.
  StripRow(const Cutting& cutting, const std::vector<int>& strips);

  int size() const { return static_cast<int>(laid_.size()); }
  const Laid& operator[](int place) const { return laid_[place]; }
  bool isInBranch(int place) const { return laid_[place].trunk != place; }
  /// Positions on the cut before a place are counted from here.
  Cell anchorOf(int place) const { return laid_[laid_[place].trunk].origin; }

  int ownerOf(Cell cell) const;
  /// Whether that strip itself draws the wall.
  bool drawsWall(int place, Cell cell, Side side) const;

 private:
  struct Branch {
    int firstPlace;
    int tipPlace;
  };
  struct Band {
    Coord firstLevel;
    int trunk;
    std::vector<Branch> branches{};
  };

  const Cutting& cutting_;
  std::vector<Laid> laid_;
  std::vector<Band> bands_;
};

}  // namespace kletka::chain
