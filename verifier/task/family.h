#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "verifier/task/task.h"

namespace kletka::task {

struct Interval {
  std::int64_t low = 0;
  std::optional<std::int64_t> high{};

  std::int64_t nearestToZero() const { return std::max(low, std::min<std::int64_t>(0, high.value_or(0))); }
};

/// Where in its range to put an unknown. A wish outside the range gives the nearer end.
struct Wish {
  /// Least is the value nearest to zero: the lower bound, unless the range has negative values. An offset from it
  /// leads away from zero where the range lies on one side of zero.
  enum class From : std::uint8_t { Zero, Least, Low, Middle, High };

  From from = From::Least;  ///< In a range without an upper bound, Middle and High mean Low.
  std::int64_t offset = 0;
};

/// True for an unknown whose upper bound follows the others, such as the place of a door; false for a free length.
bool isDependent(const Unknown& unknown);

/// The values that a task's unknowns may take together.
class Family {
 public:
  /// The members on which every expression of `nonNegative` is 0 or more. Throws InputError if the bounds are too
  /// tangled to follow, which those of a task from the reader are not.
  explicit Family(const std::vector<Unknown>& unknowns, const std::vector<Linear>& nonNegative = {});

  std::size_t unknownCount() const { return conditions_.size(); }

  /// What unknown number `index` may be, given the values before it, so that the later ones still have room.
  Interval rangeOf(std::size_t index, std::span<const std::int64_t> values) const;

  bool contains(const Values& values) const;

  /// The least member, or nothing if there is provably none. Throws InputError if neither can be established.
  std::optional<Values> least() const;

  /// A member near `wanted`, which may be too short or too long; earlier unknowns have the first choice.
  /// The family must not be empty.
  Values clamp(const Values& wanted) const;
  Values pick(const std::vector<Wish>& wishes) const;

  /// Up to `count` of the smallest members, in the order of `isSmaller`.
  std::vector<Values> smallest(std::size_t count) const;

  /// Every member that is smaller than `values`, in that order, if there are at most `limit` and they are found
  /// quickly.
  std::optional<std::vector<Values>> allBelow(const Values& values, std::size_t limit) const;

  /// Every member in that order, if there are fewer than `limit`.
  std::optional<std::vector<Values>> all(std::size_t limit) const;

 private:
  struct Walk;

  void require(Linear condition);
  void eliminate(std::size_t index);
  Walk walkFromLeast(std::size_t count) const;
  void collect(Walk& walk, std::size_t index, std::int64_t slack) const;
  void collectBelow(Walk& walk, std::size_t index, std::int64_t slack, const Values& bound) const;
  std::int64_t leastMagnitude(std::size_t index) const;

  /// For each unknown, the expressions that must not be negative and in which it is the last one mentioned.
  std::vector<std::vector<Linear>> conditions_;
  bool contradictory_ = false;
};

/// One wish for every free length and another for every dependent unknown.
std::vector<Wish> uniformWishes(const Task& task, Wish length, Wish dependent);

/// The order of fields: by the sum of the unknowns' magnitudes, then by the first unknown that differs.
bool isSmaller(const Values& left, const Values& right);

/// A цел that counts cells overflows on some field, whatever the program. So an overflow is a fault only on a modest
/// field: one on which no unknown is further than this from its value in the family's least field.
inline constexpr std::int64_t kModestSpan = 10'000;

/// For each unknown, its values on modest fields.
std::vector<Interval> modestRanges(const Family& family);
bool isModest(const Family& family, const Values& values);

/// The task's `example`, or else a field of moderate size.
Values exampleValues(const Task& task);

/// Up to `count` different members that fit on a screen and differ in shape: the example first, then the smallest,
/// then each length in turn long and short. Always the same ones.
std::vector<Values> spreadOfFields(const Task& task, std::size_t count = 12);

std::vector<std::string> unknownNames(const Task& task);

/// `w = 3, h = 4`
std::string describeValues(const Task& task, const Values& values);

}  // namespace kletka::task
