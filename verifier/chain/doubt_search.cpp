#include "verifier/chain/doubt_search.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "verifier/chain/numbering.h"
#include "verifier/task/bounds.h"
#include "verifier/task/task.h"

namespace kletka::chain {
namespace {

constexpr std::int64_t kEdgeWork = 12;

/// One way to spell the beginning of a field is a key: the history of the last cut, the wrong cells so far, and the two
/// ends of the surplus and of each counter.
constexpr std::size_t kHistoryAt = 0;
constexpr std::size_t kWrongCellsAt = 1;
constexpr std::size_t kSurplusAt = 2;
constexpr std::size_t kCountersAt = 4;

/// A node is a key too: the pattern's state, the next strip within a piece, and all the ways, in order.
constexpr std::size_t kStateAt = 0;
constexpr std::size_t kNextStripAt = 1;
constexpr std::size_t kWaysAt = 2;
constexpr int kBetweenPieces = -1;

/// Dijkstra's search of the product of the pattern and the subsets of the steps.
class DoubtSearch {
 public:
  DoubtSearch(const Pattern& pattern, const Cutting& cutting, const StepTable& steps, Fault fault, std::int64_t reach,
              Effort& effort)
      : pattern_(pattern),
        cutting_(cutting),
        steps_(steps),
        fault_(fault),
        reach_(reach),
        effort_(effort),
        tooMany_(fault == Fault::AnyWrongCell ? 1 : kForgivenCells + 1) {}

  std::optional<std::vector<int>> run() {
    const Key outside{0, kBetweenPieces, ways_.numberOf({StepTable::kOutside, 0, 0, 0})};
    reach(successorOf(outside, 0, kBetweenPieces, Cutting::kBefore), {{}, -1, Cutting::kBefore});
    while (!queue_.empty()) {
      const auto [size, node] = queue_.top();
      queue_.pop();
      if (size != arrivals_[node].size) continue;
      if (isDoubtfulEnd(nodes_[node])) return stripsTo(node);
      expand(node);
    }
    return std::nullopt;
  }

 private:
  using Size = std::pair<std::int64_t, std::int64_t>;  ///< Pieces, then values.
  using Queued = std::pair<Size, int>;

  struct Arrival {
    Size size;
    int from;
    int strip;
  };

  void expand(int node) {
    const Key& key = nodes_[node];
    const auto state = static_cast<int>(key[kStateAt]);
    const auto next = static_cast<int>(key[kNextStripAt]);
    if (next != kBetweenPieces) {
      const bool repeats = cutting_.strips[next].unknown >= 0;
      take(node, state, repeats ? next + 1 : next, {});
      if (repeats) take(node, state, next, {0, 1});
      return;
    }
    for (const Variant& variant : cutting_.variants) {
      const int target = pattern_.after(state, variant.least.piece);
      if (target != Pattern::kNoState) take(node, target, variant.firstStrip, {1, task::sizeOf(variant.least.values)});
    }
  }

  void take(int node, int state, int number, Size added) {
    const Strip& strip = cutting_.strips[number];
    int next = strip.unknown >= 0 ? number : number + 1;
    if (number == cutting_.variants[strip.variant].lastStrip) next = kBetweenPieces;
    const Size before = arrivals_[node].size;
    reach(successorOf(nodes_[node], state, next, number),
          {{before.first + added.first, before.second + added.second}, node, number});
  }

  void reach(Key key, const Arrival& arrival) {
    const int node = nodes_.numberOf(std::move(key));
    if (node == std::ssize(arrivals_)) {
      arrivals_.push_back(arrival);
    } else if (arrival.size < arrivals_[node].size) {
      arrivals_[node] = arrival;
    } else {
      return;
    }
    queue_.emplace(arrival.size, node);
  }

  Key successorOf(const Key& node, int state, int next, int strip) {
    effort_.spend(kEdgeWork + std::ssize(node));
    Key key{state, next};
    for (std::size_t at = kWaysAt; at < node.size(); ++at) {
      const Key& way = ways_[node[at]];
      for (const Step& step : steps_.stepsFrom(way[kHistoryAt], strip)) {
        effort_.spend(std::ssize(way));
        if (passesGuards(way, step)) key.push_back(ways_.numberOf(continued(way, step)));
      }
    }
    std::sort(key.begin() + kWaysAt, key.end());
    key.erase(std::unique(key.begin() + kWaysAt, key.end()), key.end());
    return key;
  }

  static Bracket bracketAt(const Key& way, std::size_t at) { return {way[at], way[at + 1]}; }
  static Bracket counterOf(const Key& way, std::size_t counter) { return bracketAt(way, kCountersAt + 2 * counter); }

  /// With every value that the counters may have.
  static bool passesGuards(const Key& way, const Step& step) {
    for (std::size_t counter = 0; counter < step.guards.size(); ++counter) {
      const Bracket values = counterOf(way, counter);
      if (values.low < step.guards[counter].low || values.high > step.guards[counter].high) return false;
    }
    return true;
  }

  Key continued(const Key& way, const Step& step) const {
    const std::int64_t wrong =
        (fault_ == Fault::TooManyMissed ? 0 : step.extra) + (fault_ == Fault::TooManyExtra ? 0 : step.missed);
    Key key{step.history, std::min(way[kWrongCellsAt] + wrong, tooMany_)};
    key.reserve(kCountersAt + 2 * step.counters.size());
    appendWidened(bracketAt(way, kSurplusAt).shifted(step.surplus), key);
    for (const auto& [counter, added] : step.counters) {
      appendWidened((counter == Carried::kNoCounter ? Bracket{0, 0} : counterOf(way, counter)).shifted(added), key);
    }
    return key;
  }

  void appendWidened(Bracket values, Key& key) const {
    key.push_back(values.low < -reach_ ? -task::kHuge : std::min(values.low, reach_ + 1));
    key.push_back(values.high > reach_ ? task::kHuge : std::max(values.high, -reach_ - 1));
  }

  /// Every way that spells a whole field is its true run, so one good way is enough.
  bool isDoubtfulEnd(const Key& node) {
    if (node[kNextStripAt] != kBetweenPieces || !pattern_.isFinal(static_cast<int>(node[kStateAt]))) return false;
    const Key end = successorOf(node, 0, kBetweenPieces, Cutting::kBeyond);
    return std::none_of(end.begin() + kWaysAt, end.end(), [&](std::int64_t number) {
      const Key& way = ways_[number];
      return way[kWrongCellsAt] < tooMany_ && bracketAt(way, kSurplusAt) == Bracket{0, 0};
    });
  }

  std::vector<int> stripsTo(int node) const {
    std::vector<int> strips{Cutting::kBeyond};
    for (; node >= 0; node = arrivals_[node].from) strips.push_back(arrivals_[node].strip);
    std::reverse(strips.begin(), strips.end());
    return strips;
  }

  const Pattern& pattern_;
  const Cutting& cutting_;
  const StepTable& steps_;
  Fault fault_;
  std::int64_t reach_;
  Effort& effort_;
  std::int64_t tooMany_;
  Numbering ways_;
  Numbering nodes_;
  std::vector<Arrival> arrivals_;  ///< For each node, the best so far.
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
};

}  // namespace

std::optional<std::vector<int>> findDoubtfulField(const Pattern& pattern, const Cutting& cutting,
                                                  const StepTable& steps, Fault fault, std::int64_t reach,
                                                  Effort& effort) {
  return DoubtSearch(pattern, cutting, steps, fault, reach, effort).run();
}

}  // namespace kletka::chain
