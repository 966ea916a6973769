#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kletka::task {

/// A value for each unknown of a task, in the task's order. It picks one field of the family.
using Values = std::vector<std::int64_t>;

/// The largest magnitude of an unknown or a coordinate. No run could walk that far.
inline constexpr std::int64_t kMaxValue = 1'000'000'000'000;

/// The largest magnitude of a factor, so that its product with a value is exact.
inline constexpr std::int64_t kMaxFactor = 1'000'000;

/// Arithmetic on expressions stops at this size instead of overflowing. Nothing that large is ever a field.
inline constexpr std::int64_t kHuge = std::int64_t{1} << 61;

/// constant + factors[0] * (first unknown) + ... + counter * (the region's `each` name).
struct Linear {
  std::int64_t constant = 0;
  std::vector<std::int64_t> factors{};  ///< May be shorter than the list of unknowns: the rest are 0.
  std::int64_t counter = 0;

  static Linear ofUnknown(std::size_t index);
  static Linear ofCounter() { return {0, {}, 1}; }

  std::int64_t factor(std::size_t unknown) const { return unknown < factors.size() ? factors[unknown] : 0; }
  bool isConstant() const;
  /// Whether the constant is within kMaxValue and every factor within kMaxFactor.
  bool isWithinLimits() const;

  /// Unknowns beyond the end of `values` count as 0.
  std::int64_t at(std::span<const std::int64_t> values, std::int64_t counterValue = 0) const;
};

bool operator==(const Linear& left, const Linear& right);
Linear operator+(const Linear& left, const Linear& right);
Linear operator-(const Linear& left, const Linear& right);
Linear operator-(const Linear& value);
Linear operator*(const Linear& value, std::int64_t scale);
inline Linear operator+(const Linear& left, std::int64_t right) { return left + Linear{right}; }
inline Linear operator-(const Linear& left, std::int64_t right) { return left - Linear{right}; }

/// `expression` with `replacement` in place of the counter.
Linear withCounter(const Linear& expression, const Linear& replacement);

/// The text that the task reader takes back: `2*n+i-1`.
std::string toText(const Linear& expression, std::span<const std::string> unknownNames, std::string_view counterName);

/// Sum and product that stop at ±kHuge.
std::int64_t cappedSum(std::int64_t left, std::int64_t right);
std::int64_t cappedProduct(std::int64_t left, std::int64_t right);

}  // namespace kletka::task
