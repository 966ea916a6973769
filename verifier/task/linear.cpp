#include "verifier/task/linear.h"

#include <algorithm>
#include <cstdlib>

namespace kletka::task {
namespace {

void appendTerm(std::string& text, std::int64_t factor, std::string_view name) {
  if (factor == 0) return;
  if (factor < 0 || !text.empty()) text += factor < 0 ? '-' : '+';
  const std::int64_t size = std::abs(factor);
  if (size != 1 || name.empty()) text += std::to_string(size) + (name.empty() ? "" : "*");
  text += name;
}

}  // namespace

std::int64_t cappedSum(std::int64_t left, std::int64_t right) {
  std::int64_t sum = 0;
  if (__builtin_add_overflow(left, right, &sum)) return left < 0 ? -kHuge : kHuge;
  return std::clamp(sum, -kHuge, kHuge);
}

std::int64_t cappedProduct(std::int64_t left, std::int64_t right) {
  std::int64_t product = 0;
  if (__builtin_mul_overflow(left, right, &product)) return (left < 0) == (right < 0) ? kHuge : -kHuge;
  return std::clamp(product, -kHuge, kHuge);
}

Linear Linear::ofUnknown(std::size_t index) {
  Linear result;
  result.factors.resize(index + 1);
  result.factors.back() = 1;
  return result;
}

bool Linear::isConstant() const {
  return counter == 0 && std::all_of(factors.begin(), factors.end(), [](std::int64_t each) { return each == 0; });
}

bool Linear::isWithinLimits() const {
  const auto isSmall = [](std::int64_t each) { return std::abs(each) <= kMaxFactor; };
  return std::abs(constant) <= kMaxValue && isSmall(counter) && std::all_of(factors.begin(), factors.end(), isSmall);
}

std::int64_t Linear::at(std::span<const std::int64_t> values, std::int64_t counterValue) const {
  std::int64_t sum = cappedSum(constant, cappedProduct(counter, counterValue));
  const std::size_t count = std::min(values.size(), factors.size());
  for (std::size_t index = 0; index < count; ++index) {
    sum = cappedSum(sum, cappedProduct(factors[index], values[index]));
  }
  return sum;
}

bool operator==(const Linear& left, const Linear& right) {
  return left.constant == right.constant && (left - right).isConstant();
}

Linear operator+(const Linear& left, const Linear& right) {
  Linear sum{cappedSum(left.constant, right.constant), {}, cappedSum(left.counter, right.counter)};
  sum.factors.resize(std::max(left.factors.size(), right.factors.size()));
  for (std::size_t index = 0; index < sum.factors.size(); ++index) {
    sum.factors[index] = cappedSum(left.factor(index), right.factor(index));
  }
  return sum;
}

Linear operator*(const Linear& value, std::int64_t scale) {
  Linear product{cappedProduct(value.constant, scale), value.factors, cappedProduct(value.counter, scale)};
  for (std::int64_t& factor : product.factors) factor = cappedProduct(factor, scale);
  return product;
}

Linear operator-(const Linear& value) { return value * -1; }

Linear operator-(const Linear& left, const Linear& right) { return left + -right; }

Linear withCounter(const Linear& expression, const Linear& replacement) {
  return Linear{expression.constant, expression.factors} + replacement * expression.counter;
}

std::string toText(const Linear& expression, std::span<const std::string> unknownNames, std::string_view counterName) {
  // Terms that add come first, so that the text reads n-i rather than -i+n.
  std::string text;
  for (const bool adding : {true, false}) {
    const auto append = [&](std::int64_t factor, std::string_view name) {
      if ((factor > 0) == adding) appendTerm(text, factor, name);
    };
    for (std::size_t index = 0; index < unknownNames.size(); ++index) {
      append(expression.factor(index), unknownNames[index]);
    }
    append(expression.counter, counterName);
    append(expression.constant, "");
  }
  return text.empty() ? "0" : text;
}

}  // namespace kletka::task
