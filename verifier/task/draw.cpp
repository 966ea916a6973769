#include "verifier/task/draw.h"

#include <algorithm>
#include <cstdint>

namespace kletka::task {
namespace {

enum class DrawStyle : std::uint8_t { Scattered, Crowded, Low, High, Rising, Falling, Equal, Extremes };
static_assert(kRisingDraw == 1 + static_cast<Integer>(DrawStyle::Rising));
static_assert(kFallingDraw == 1 + static_cast<Integer>(DrawStyle::Falling));

/// Among more numbers than this, the least and the greatest are likely to come twice.
constexpr std::size_t kFewNumbers = 12;

/// Leaves the least and the greatest once each, so that a program which stops short of either end misses it.
void singleOutEnds(std::vector<Integer>& sorted, Integer low, Integer high) {
  if (sorted.size() <= kFewNumbers || high - low < 2) return;
  for (Integer& number : sorted) number = std::clamp(number, low + 1, high - 1);
  sorted.front() = low;
  sorted.back() = high;
}

}  // namespace

std::vector<Integer> drawNumbers(std::size_t count, Integer low, Integer high, Integer draw,
                                 std::span<const Integer> edges, Random& random) {
  const auto style = static_cast<DrawStyle>((draw - 1) % kDrawStyles);
  const Integer quarter = (high - low) / 4;
  const Integer common = random.between(low, high);
  const auto anEdge = [&] { return edges.empty() ? common : edges[random.below(edges.size())]; };
  const Integer levels[] = {low, high, anEdge(), common};
  const Integer level = levels[random.below(4)];
  const auto next = [&]() -> Integer {
    switch (style) {
      case DrawStyle::Crowded: {
        const Integer edge = anEdge();
        return edge + random.between(-1, 1);
      }
      case DrawStyle::Low:
        return random.between(low, low < 0 ? std::min<Integer>(low + quarter, -1) : low + quarter);
      case DrawStyle::High:
        return random.between(high > 0 ? std::max<Integer>(high - quarter, 1) : high - quarter, high);
      case DrawStyle::Equal:
        return level;
      case DrawStyle::Extremes:
        return levels[random.below(4)];
      default:
        return random.between(low, high);
    }
  };
  std::vector<Integer> numbers(count);
  for (Integer& number : numbers) number = std::clamp(next(), low, high);
  if (style != DrawStyle::Rising && style != DrawStyle::Falling) return numbers;
  std::sort(numbers.begin(), numbers.end());
  singleOutEnds(numbers, low, high);
  if (style == DrawStyle::Falling) std::reverse(numbers.begin(), numbers.end());
  return numbers;
}

}  // namespace kletka::task
