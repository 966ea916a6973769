#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "verifier/proof/sets/symbols.h"
#include "verifier/task/affine.h"

namespace kletka::proof {

/// The quick test for emptiness: Fourier-Motzkin elimination that rounds each new row to the integers. Every row it
/// makes follows from the given ones, so a contradiction is certain. Finding none promises nothing; `Exact` has the
/// last word. A proof asks hundreds of such questions, so this works in place on a dense table, not on expressions, and
/// answers in a microsecond or two.
class Eliminator {
 public:
  Eliminator(const Symbols& symbols, Budget& budget) : symbols_(symbols), budget_(budget) {}

  /// True only if no integer point of `piece` satisfies all of `more`.
  bool rulesOut(const Piece& piece, std::span<const Affine> more);

  /// A number only if `expression` equals it at every point of `piece`.
  std::optional<Integer> valueOf(const Piece& piece, const Affine& expression);

 private:
  /// Rows of `width_` numbers: the constant, then a factor for each column.
  struct Table {
    std::vector<Integer> cells;
    std::vector<std::uint64_t> hashes;  ///< Of the factors. The opposite row has the opposite hash.
    std::vector<int> opposites;         ///< The row that makes an equation with this one, or -1.

    std::size_t size() const { return hashes.size(); }
    void clear();
  };

  struct Column {
    int lower = 0;  ///< Rows that bound it from below.
    int upper = 0;
    bool unitLower = true;  ///< All those have the factor 1.
    bool unitUpper = true;
    int equation = -1;  ///< A row of an equation in which it has the factor 1.
  };

  void load(const Piece& piece, std::span<const Affine> more, const Affine* measured);
  void giveColumns(const Affine& expression);
  void spell(const Affine& expression, Integer sign);
  void eliminateFrom(std::size_t firstColumn);
  void countBounds();
  bool dropOneSided(std::size_t firstColumn);
  std::optional<std::size_t> cheapestColumn(std::size_t firstColumn) const;
  void eliminate(std::size_t column);
  void combine(const Integer* lower, const Integer* upper, std::size_t column);
  void keep(std::size_t row);
  void addScratchRow();
  bool scratchEquals(std::size_t row, Integer sign) const;
  void advance();
  const Integer* rowAt(std::size_t row) const { return &rows_.cells[row * width_]; }

  const Symbols& symbols_;
  Budget& budget_;
  std::vector<std::size_t> columnOf_;  ///< By symbol; 0 if it has none.
  std::vector<Symbol> loaded_;
  std::size_t width_ = 0;
  Table rows_;
  Table next_;
  std::vector<Integer> scratch_;
  std::vector<Column> columns_;
  bool contradiction_ = false;
};

}  // namespace kletka::proof
