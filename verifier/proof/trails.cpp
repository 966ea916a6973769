#include "verifier/proof/trails.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace kletka::proof {
namespace {

/// After this many guesses on one trail, a shift must be seen twice before it is tried.
constexpr int kMaxHastyGuesses = 4;

}  // namespace

void Trails::begin(Path& path) {
  solver_.budget().spend(8 * path.values.size());
  path.trail = points_.size();
  points_.push_back({path.values});
}

void Trails::extend(Path& path, const Step& step) {
  const std::size_t previous = path.trail;
  begin(path);
  points_.back().previous = previous;
  points_.back().step = step;
}

Step Trails::guess(const Path& path) {
  History history{&points_[path.trail]};
  while (history.back()->previous) history.push_back(&points_[*history.back()->previous]);
  Step cycle = seenTwice(path.where, history);
  if (!cycle) cycle = seenOnce(path.where, history);
  points_[path.trail].guess = cycle;
  return cycle;
}

/// Most loops repeat their first pass or two, and every pass taken singly cuts the family finer. So the shortest
/// constant shift is tried at once, unless it has been tried before.
Step Trails::seenOnce(const Piece& where, const History& history) {
  const auto hasGuess = [](const Point* point) { return point->guess != nullptr; };
  if (std::count_if(history.begin(), history.end(), hasGuess) >= kMaxHastyGuesses) return nullptr;
  for (std::size_t length = 1; length < history.size(); ++length) {
    std::optional<Shift> shift = shiftBetween(where, *history[length], *history.front());
    if (!shift) continue;
    const auto triedIt = [&shift](const Point* point) { return point->guess && point->guess->shift == *shift; };
    return std::any_of(history.begin(), history.end(), triedIt) ? nullptr : cycleOf(history, length, std::move(*shift));
  }
  return nullptr;
}

/// The longest comes first, so that a short repetition inside a cycle does not hide the cycle.
Step Trails::seenTwice(const Piece& where, const History& history) {
  for (std::size_t length = (history.size() - 1) / 2; length > 0; --length) {
    if (history[length]->step) continue;
    std::optional<Shift> shift = shiftBetween(where, *history[length], *history.front());
    if (shift && shift == shiftBetween(where, *history[2 * length], *history[length])) {
      return cycleOf(history, length, std::move(*shift));
    }
  }
  return nullptr;
}

std::optional<Shift> Trails::shiftBetween(const Piece& where, const Point& from, const Point& to) {
  solver_.budget().spend(2 + from.values.size());
  Shift shift(from.values.size());
  for (std::size_t slot = 0; slot < shift.size(); ++slot) {
    const Value& before = from.values[slot];
    const Value& after = to.values[slot];
    if (before == after) continue;
    const std::optional<Integer> amount = before && after ? solver_.valueOf(where, *after - *before) : std::nullopt;
    if (!amount) return std::nullopt;
    shift[slot] = *amount;
  }
  return shift;
}

Step Trails::cycleOf(const History& history, std::size_t length, Shift shift) {
  Cycle cycle{{}, std::move(shift)};
  while (length-- > 0) cycle.steps.push_back(history[length]->step);
  return std::make_shared<const Cycle>(std::move(cycle));
}

}  // namespace kletka::proof
