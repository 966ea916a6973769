#include "verifier/task/bounds.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/task/messages.h"

// Fourier-Motzkin elimination, from the last unknown to the first, leaves each unknown with bounds in the earlier ones
// alone. They are exact over the rationals, so a walk that follows them meets a dead end only where divisibility bites.
namespace kletka::task {
namespace {

/// Elimination can square the number of conditions at each step; real tasks stay below ten.
constexpr std::size_t kMaxConditionsPerUnknown = 100;
constexpr std::size_t kMaxWalkSteps = 50'000;

std::int64_t valueAt(Placement placement, std::int64_t low, std::optional<std::int64_t> high) {
  std::int64_t origin = low;
  if (placement.from == Placement::From::Zero) origin = 0;
  if (placement.from == Placement::From::Least) {
    origin = Interval{low, high}.nearestToZero();
    if (origin == high) placement.offset = -placement.offset;
  }
  if (high && placement.from == Placement::From::Middle) origin = low + (*high - low) / 2;
  if (high && placement.from == Placement::From::High) origin = *high;
  return std::max(low, std::min(cappedSum(origin, placement.offset), high.value_or(kMaxValue)));
}

}  // namespace

/// Visits the members in layers: first the one with every unknown nearest to zero, then those one step away, ...
struct Bounds::Walk {
  std::size_t wanted = 0;
  Values current{};
  std::vector<Values> found{};
  std::size_t steps = 0;
  bool moreLayers = true;

  bool isOver() const { return found.size() >= wanted || steps > kMaxWalkSteps; }
};

Bounds::Bounds(const std::vector<Unknown>& unknowns, const std::vector<Affine>& nonNegative)
    : conditions_(unknowns.size()) {
  for (std::size_t index = 0; index < unknowns.size(); ++index) {
    const Unknown& unknown = unknowns[index];
    require(unknownNumber(index) - unknown.low);
    if (unknown.high) require(*unknown.high - unknownNumber(index));
  }
  for (const Affine& condition : nonNegative) require(condition);
  for (auto unknown = static_cast<Symbol>(unknowns.size()); unknown-- > 0 && !contradictory_;) eliminate(unknown);
}

void Bounds::require(Affine condition) {
  if (condition.isConstant()) {
    contradictory_ = contradictory_ || condition.constant() < 0;
    return;
  }
  condition.reduce();
  Piece& known = conditions_[condition.terms().back().symbol];
  if (!isWithinLimits(condition) || known.constraints().size() == kMaxConditionsPerUnknown)
    throw InputError(msg::kTaskTangled);
  known.add(std::move(condition));
}

void Bounds::eliminate(Symbol unknown) {
  const std::vector<Affine>& conditions = conditions_[unknown].constraints();
  try {
    for (const Affine& lower : conditions) {
      for (const Affine& upper : conditions) {
        if (lower.factorOf(unknown) > 0 && upper.factorOf(unknown) < 0) {
          require(roomBetween(boundOn(unknown, lower), boundOn(unknown, upper)));
        }
      }
    }
  } catch (const Overflow&) {
    throw InputError(msg::kTaskTangled);
  }
}

Interval Bounds::rangeOf(std::size_t index, std::span<const std::int64_t> values) const {
  const std::span<const std::int64_t> earlier = values.first(std::min(index, values.size()));
  Interval range{-kMaxValue};
  for (const Affine& condition : conditions_[index].constraints()) {
    const std::int64_t factor = condition.terms().back().factor;
    const std::int64_t bound = floorDivide(condition.at(earlier), std::abs(factor));
    if (factor > 0) {
      range.low = std::max(range.low, -bound);
    } else {
      range.high = std::min(range.high.value_or(kMaxValue), bound);
    }
  }
  return range;
}

bool Bounds::contains(const Values& values) const {
  if (contradictory_ || values.size() != unknownCount()) return false;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Interval range = rangeOf(index, values);
    if (values[index] < range.low || values[index] > range.high.value_or(kMaxValue)) return false;
  }
  return true;
}

std::optional<Values> Bounds::least() const {
  Walk walk = walkFromLeast(1);
  if (!walk.found.empty()) return std::move(walk.found.front());
  if (walk.isOver()) throw InputError(msg::kTaskTangled);
  return std::nullopt;
}

Values Bounds::clamp(const Values& wanted) const {
  std::vector<Placement> placements;
  placements.reserve(wanted.size());
  for (const std::int64_t value : wanted) placements.push_back({Placement::From::Zero, value});
  return pick(placements);
}

Values Bounds::pick(const std::vector<Placement>& placements) const {
  Values values;
  values.reserve(unknownCount());
  for (std::size_t index = 0; index < unknownCount(); ++index) {
    const Interval range = rangeOf(index, values);
    if (range.low > range.high.value_or(kMaxValue)) return least().value_or(Values(unknownCount()));
    values.push_back(valueAt(index < placements.size() ? placements[index] : Placement{}, range.low, range.high));
  }
  return values;
}

std::vector<Values> Bounds::smallest(std::size_t count) const {
  std::vector<Values> found = walkFromLeast(count).found;
  std::sort(found.begin(), found.end(), isSmaller);
  return found;
}

std::optional<std::vector<Values>> Bounds::all(std::size_t limit) const {
  if (walkFromLeast(limit).isOver()) return std::nullopt;
  return smallest(limit);
}

std::optional<std::vector<Values>> Bounds::allBelow(const Values& values, std::size_t limit) const {
  Walk walk{limit + 1, Values(unknownCount())};
  std::int64_t slack = sizeOf(values);
  for (std::size_t index = 0; index < unknownCount(); ++index) slack -= leastMagnitude(index);
  collectBelow(walk, 0, slack, values);
  if (walk.isOver()) return std::nullopt;
  std::sort(walk.found.begin(), walk.found.end(), isSmaller);
  return std::move(walk.found);
}

/// No member has a smaller magnitude there, by the bounds that mention no other unknown.
std::int64_t Bounds::leastMagnitude(std::size_t index) const {
  std::int64_t least = 0;
  for (const Affine& condition : conditions_[index].constraints()) {
    if (condition.terms().size() == 1) least = std::max(least, -condition.constant());
  }
  return least;
}

/// The unknowns from `index` on may exceed their least magnitudes by `slack` between them.
void Bounds::collectBelow(Walk& walk, std::size_t index, std::int64_t slack, const Values& bound) const {
  if (index == unknownCount()) {
    if (isSmaller(walk.current, bound)) walk.found.push_back(walk.current);
    return;
  }
  const Interval range = rangeOf(index, walk.current);
  const std::int64_t reach = leastMagnitude(index) + slack;
  const std::int64_t last = std::min(range.high.value_or(reach), reach);
  for (std::int64_t value = std::max(range.low, -reach); value <= last && !walk.isOver(); ++value) {
    ++walk.steps;
    walk.current[index] = value;
    collectBelow(walk, index + 1, reach - std::abs(value), bound);
  }
}

Bounds::Walk Bounds::walkFromLeast(std::size_t count) const {
  Walk walk{count, Values(unknownCount())};
  walk.moreLayers = !contradictory_;
  for (std::int64_t layer = 0; walk.moreLayers && !walk.isOver(); ++layer) {
    walk.moreLayers = false;
    collect(walk, 0, layer);
  }
  return walk;
}

/// Shares `slack` among the unknowns from `index` on, in every way.
void Bounds::collect(Walk& walk, std::size_t index, std::int64_t slack) const {
  ++walk.steps;
  if (index == unknownCount()) {
    walk.found.push_back(walk.current);
    return;
  }
  const Interval range = rangeOf(index, walk.current);
  const std::int64_t high = range.high.value_or(kMaxValue);
  if (high < range.low) return;
  const std::int64_t origin = range.nearestToZero();
  const std::int64_t room = std::max(high - origin, origin - range.low);
  walk.moreLayers = walk.moreLayers || room > slack;
  const bool takesTheRest = index + 1 == unknownCount();
  for (std::int64_t taken = takesTheRest ? slack : 0; taken <= std::min(room, slack) && !walk.isOver(); ++taken) {
    for (const std::int64_t value : {origin - taken, origin + taken}) {
      if (value < range.low || value > high || walk.isOver()) continue;
      walk.current[index] = value;
      collect(walk, index + 1, slack - taken);
      if (taken == 0) break;
    }
  }
}

std::int64_t sizeOf(const Values& values) {
  std::int64_t size = 0;
  for (const std::int64_t value : values) size = cappedSum(size, std::abs(value));
  return size;
}

bool isSmaller(const Values& left, const Values& right) {
  const std::int64_t leftSize = sizeOf(left);
  const std::int64_t rightSize = sizeOf(right);
  return leftSize != rightSize ? leftSize < rightSize : left < right;
}

}  // namespace kletka::task
