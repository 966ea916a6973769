#include "verifier/hint/frontier.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace kletka::hint {
namespace {

/// Of the variants two edits away or more, each lead leaves this many.
constexpr std::size_t kMostFromOneLead = 40;
constexpr std::size_t kMostEdits = 5;
constexpr int kCheapestLightEdit = 11;
constexpr int kCheapestHeavyEdit = 18;

/// One way to rank leads: the weights of what counts against them.
struct Guess {
  int ofFaults;  ///< In percent. Putting the first mistake right often brings the Robot as far as the next crash.
  int ofCost;
  int ofRepeat;
  std::size_t mostEdits;
};

constexpr Guess kGuesses[] = {
    {100, 10, 25, 1}, {60, 8, 40, kMostEdits}, {10, 10, 60, 1}, {15, 3, 80, kMostEdits}, {40, 25, 30, 1},
};

int rankOf(const Lead& lead, const Guess& guess) {
  return lead.score.lag + lead.score.faults * guess.ofFaults / 100 + lead.route.cost * guess.ofCost;
}

int leastCostAfter(const Lead& lead) {
  return lead.route.cost + (lead.next == EditSet::Heavy ? kCheapestHeavyEdit : kCheapestLightEdit);
}

}  // namespace

void Frontier::add(std::vector<Lead> leads) {
  if (leads.empty() || leads.front().route.corrections.size() >= kMostEdits) return;
  if (leads.front().route.corrections.size() > 1 && leads.size() > kMostFromOneLead) {
    std::stable_sort(leads.begin(), leads.end(),
                     [](const Lead& a, const Lead& b) { return rankOf(a, kGuesses[1]) < rankOf(b, kGuesses[1]); });
    leads.resize(kMostFromOneLead);
  }
  leads_.insert(leads_.end(), std::make_move_iterator(leads.begin()), std::make_move_iterator(leads.end()));
}

std::optional<Lead> Frontier::take(int costLimit) {
  for (std::size_t tries = 0; tries < std::size(kGuesses); ++tries) {
    const Guess& guess = kGuesses[turn_++ % std::size(kGuesses)];
    auto best = leads_.end();
    int bestRank = std::numeric_limits<int>::max();
    for (auto lead = leads_.begin(); lead != leads_.end(); ++lead) {
      const bool isHeavy = lead->next == EditSet::Heavy;
      if (lead->route.corrections.size() > guess.mostEdits || leastCostAfter(*lead) >= costLimit) continue;
      int rank = rankOf(*lead, guess) + (isHeavy ? 100 + 8 * guess.ofCost : 0);
      if (rank >= bestRank) continue;
      const auto repeats = followed_.find(mixedWith(lead->score.behaviour, isHeavy ? 1 : 0));
      if (repeats != followed_.end()) rank += repeats->second * guess.ofRepeat;
      if (rank < bestRank) best = lead;
      bestRank = std::min(bestRank, rank);
    }
    if (best == leads_.end()) continue;
    Lead taken = *best;
    ++followed_[mixedWith(taken.score.behaviour, taken.next == EditSet::Heavy ? 1 : 0)];
    if (taken.next == EditSet::Light) {
      best->next = EditSet::Heavy;
    } else {
      leads_.erase(best);
    }
    return taken;
  }
  return std::nullopt;
}

}  // namespace kletka::hint
