#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>

#include "base/random.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"

namespace kletka::library {
namespace {

void requireArgument(bool isValid, const Wording& otherwise, double argument) {
  if (!isValid) throw Failure({otherwise, {{"value", formatReal(argument)}}});
}

void giveFinite(const Call& call, double result, const Wording& otherwise) {
  requireArgument(std::isfinite(result), otherwise, call.real(0));
  call.give(result);
}

Failure intOverflowIn(const std::string& expression) {
  return Failure({msg::kRunIntOverflow, {{"expression", expression}}});
}

std::string powerText(const std::string& base, const std::string& exponent) {
  const auto bracketed = [](const std::string& number) { return number[0] == '-' ? "(" + number + ")" : number; };
  return bracketed(base) + " ** " + bracketed(exponent);
}

void giveRandomInt(const Call& call, std::int32_t low, std::int32_t high) {
  if (low > high) throw Failure({msg::kRunBadRange, {{"low", low}, {"high", high}}});
  if (std::int64_t{high} - low == std::numeric_limits<std::uint32_t>::max()) throw Failure(msg::kRunRangeTooWide);
  call.give(static_cast<std::int32_t>(Random(call.runtime().host.random()).between(low, high)));
}

void giveRandomReal(const Call& call, double low, double high) {
  if (low > high) throw Failure({msg::kRunBadRange, {{"low", formatReal(low)}, {"high", formatReal(high)}}});
  const double width = high - low;
  if (!std::isfinite(width)) throw Failure(msg::kRunRangeTooWide);
  call.give(std::min(high, low + width * Random(call.runtime().host.random()).fraction()));
}

}  // namespace

std::int32_t intPower(std::int32_t base, std::int32_t exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (base == -1) return exponent % 2 == 0 ? 1 : -1;
  const auto expression = [&] { return powerText(std::to_string(base), std::to_string(exponent)); };
  if (exponent < 0) {
    throw Failure({base == 0 ? msg::kRunDivisionByZero : msg::kRunPowerNotWhole, {{"expression", expression()}}});
  }
  std::int32_t power = base;
  // Any other base overflows within 31 rounds.
  for (std::int32_t round = 1; round < exponent && base != 0; ++round) {
    if (__builtin_mul_overflow(power, base, &power)) throw intOverflowIn(expression());
  }
  return power;
}

double realPower(double base, double exponent) {
  const double power = std::pow(base, exponent);
  if (std::isfinite(power)) return power;
  throw Failure({msg::kRunBadPower, {{"expression", powerText(formatReal(base), formatReal(exponent))}}});
}

namespace functions {

void floorToInt(const Call& call) {
  const double floor = std::floor(call.real(0));
  if (floor < std::numeric_limits<std::int32_t>::min() || floor > std::numeric_limits<std::int32_t>::max()) {
    throw intOverflowIn("int(" + formatReal(call.real(0)) + ")");
  }
  call.give(static_cast<std::int32_t>(floor));
}

void realAbs(const Call& call) { call.give(std::abs(call.real(0))); }
void realMin(const Call& call) { call.give(std::min(call.real(0), call.real(1))); }
void realMax(const Call& call) { call.give(std::max(call.real(0), call.real(1))); }

void intAbs(const Call& call) {
  const std::int32_t value = call.integer(0);
  if (value == std::numeric_limits<std::int32_t>::min()) throw intOverflowIn("iabs(" + std::to_string(value) + ")");
  call.give(value < 0 ? -value : value);
}

void intMin(const Call& call) { call.give(std::min(call.integer(0), call.integer(1))); }
void intMax(const Call& call) { call.give(std::max(call.integer(0), call.integer(1))); }
void sign(const Call& call) { call.give((call.real(0) > 0 ? 1 : 0) - (call.real(0) < 0 ? 1 : 0)); }

// Adding zero turns the root of -0.0 into 0.0.
void squareRoot(const Call& call) { giveFinite(call, std::sqrt(call.real(0)) + 0.0, msg::kRunNegativeRoot); }
void exponential(const Call& call) { giveFinite(call, std::exp(call.real(0)), msg::kRunBadExponential); }
void naturalLog(const Call& call) { giveFinite(call, std::log(call.real(0)), msg::kRunBadLogarithm); }
void decimalLog(const Call& call) { giveFinite(call, std::log10(call.real(0)), msg::kRunBadLogarithm); }

void sine(const Call& call) { call.give(std::sin(call.real(0))); }
void cosine(const Call& call) { call.give(std::cos(call.real(0))); }
void tangent(const Call& call) { giveFinite(call, std::tan(call.real(0)), msg::kRunBadAngle); }
void cotangent(const Call& call) {
  const double sin = std::sin(call.real(0));
  requireArgument(sin != 0, msg::kRunBadAngle, call.real(0));
  giveFinite(call, std::cos(call.real(0)) / sin, msg::kRunBadAngle);
}

void arcSine(const Call& call) { giveFinite(call, std::asin(call.real(0)), msg::kRunBadArcArgument); }
void arcCosine(const Call& call) { giveFinite(call, std::acos(call.real(0)), msg::kRunBadArcArgument); }
void arcTangent(const Call& call) { call.give(std::atan(call.real(0))); }
void arcCotangent(const Call& call) { call.give(std::atan2(1.0, call.real(0))); }

void randomIntBetween(const Call& call) { giveRandomInt(call, call.integer(0), call.integer(1)); }
void randomIntUpTo(const Call& call) { giveRandomInt(call, 1, call.integer(0)); }
void randomBetween(const Call& call) { giveRandomReal(call, call.real(0), call.real(1)); }
void randomUpTo(const Call& call) { giveRandomReal(call, 0, call.real(0)); }

}  // namespace functions
}  // namespace kletka::library
