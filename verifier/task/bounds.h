#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "verifier/task/family.h"
#include "verifier/task/layout.h"

namespace kletka::task {

/// Where in its range to put an unknown. A placement outside the range gives the nearer end.
struct Placement {
  /// Least is the value nearest to zero: the lower bound, unless the range has negative values. An offset from it
  /// leads away from zero where the range lies on one side of zero.
  enum class From : std::uint8_t { Zero, Least, Low, Middle, High };

  From from = From::Least;  ///< In a range without an upper bound, Middle and High mean Low.
  std::int64_t offset = 0;
};

/// The values that a task's unknowns may take together.
class Bounds {
 public:
  /// The members on which every expression of `nonNegative` is 0 or more. Throws InputError if the bounds are too
  /// tangled to follow, which those of a task from the reader are not.
  explicit Bounds(const std::vector<Unknown>& unknowns, const std::vector<Affine>& nonNegative = {});

  std::size_t unknownCount() const { return conditions_.size(); }

  /// What unknown number `index` may be, given the values before it, so that the later ones still have room.
  Interval rangeOf(std::size_t index, std::span<const std::int64_t> values) const;

  bool contains(const Values& values) const;

  /// The least member, or nothing if there is provably none. Throws InputError if neither can be established.
  std::optional<Values> least() const;

  /// A member near `wanted`, which may be too short or too long; earlier unknowns have the first choice.
  /// The family must not be empty.
  Values clamp(const Values& wanted) const;
  Values pick(const std::vector<Placement>& placements) const;

  /// Up to `count` of the smallest members, in the order of `isSmaller`.
  std::vector<Values> smallest(std::size_t count) const;

  /// Every member that is smaller than `values`, in that order, if there are at most `limit` and they are found
  /// quickly.
  std::optional<std::vector<Values>> allBelow(const Values& values, std::size_t limit) const;

  /// Every member in that order, if there are fewer than `limit`.
  std::optional<std::vector<Values>> all(std::size_t limit) const;

 private:
  struct Walk;

  void require(Affine condition);
  void eliminate(Symbol unknown);
  Walk walkFromLeast(std::size_t count) const;
  void collect(Walk& walk, std::size_t index, std::int64_t slack) const;
  void collectBelow(Walk& walk, std::size_t index, std::int64_t slack, const Values& bound) const;
  std::int64_t leastMagnitude(std::size_t index) const;

  /// For each unknown, the expressions that must not be negative and in which it is the last one mentioned.
  std::vector<Piece> conditions_;
  bool contradictory_ = false;
};

/// The sum of the magnitudes.
std::int64_t sizeOf(const Values& values);

/// The order of a linear family's fields: by `sizeOf`, then by the first unknown that differs.
bool isSmaller(const Values& left, const Values& right);

}  // namespace kletka::task
