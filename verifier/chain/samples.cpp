// The fields of a chain that are shown and searched.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <utility>
#include <vector>

#include "base/random.h"
#include "verifier/chain/chain_family.h"
#include "verifier/task/task.h"

namespace kletka::chain {
namespace {

/// So many repetitions hold more cells than the exam forgives.
constexpr std::int64_t kPastForgiven = kForgivenCells + 2;
constexpr std::size_t kMostLoops = 24;
constexpr std::size_t kConstantsUsed = 6;
constexpr std::int64_t kLargestConstantUsed = 20'000;
/// A field for the eye has about this many pieces more than the smallest.
constexpr int kShownPieces = 8;

std::vector<int> shortestWay(const Pattern& pattern, int from, int to) {
  return pattern.shortestWay(from, to).value_or(std::vector<int>());
}

/// A part of a word that may be repeated any number of times.
struct Loop {
  std::vector<int> before;
  std::vector<int> body;
  std::vector<int> after;

  std::vector<int> repeated(std::int64_t times) const {
    std::vector<int> pieces = before;
    for (; times > 0 && pieces.size() < kMaxWordLength; --times) pieces.insert(pieces.end(), body.begin(), body.end());
    pieces.insert(pieces.end(), after.begin(), after.end());
    return pieces;
  }
};

/// For each step of the pattern that lies on a cycle, the shortest such cycle.
std::vector<Loop> loopsOf(const Pattern& pattern) {
  std::vector<Loop> loops;
  for (int state = 0; state < pattern.stateCount(); ++state) {
    for (int piece = 0; piece < pattern.pieceCount() && loops.size() < kMostLoops; ++piece) {
      const int target = pattern.after(state, piece);
      std::optional<std::vector<int>> body =
          target == Pattern::kNoState ? std::nullopt : pattern.shortestWay(target, state);
      if (!body) continue;
      body->insert(body->begin(), piece);
      loops.push_back(
          {shortestWay(pattern, 0, state), std::move(*body), shortestWay(pattern, state, Pattern::kNoState)});
    }
  }
  return loops;
}

/// Two loops through one state, taken in turn.
std::vector<Loop> pairsOf(const std::vector<Loop>& loops) {
  std::vector<Loop> pairs;
  for (auto first = loops.begin(); first != loops.end(); ++first) {
    for (auto second = first + 1; second != loops.end() && pairs.size() < kMostLoops; ++second) {
      if (first->before != second->before) continue;
      std::vector<int>& body = pairs.emplace_back(*first).body;
      body.insert(body.end(), second->body.begin(), second->body.end());
    }
  }
  return pairs;
}

/// A shortest word for each piece that holds it.
std::vector<std::vector<int>> wordsThroughEachPiece(const Pattern& pattern) {
  std::vector<std::vector<int>> words;
  for (int piece = 0; piece < pattern.pieceCount(); ++piece) {
    for (int state = 0; state < pattern.stateCount(); ++state) {
      const int target = pattern.after(state, piece);
      if (target == Pattern::kNoState) continue;
      words.push_back(
          Loop{shortestWay(pattern, 0, state), {piece}, shortestWay(pattern, target, Pattern::kNoState)}.repeated(1));
      break;
    }
  }
  return words;
}

class RandomWords {
 public:
  RandomWords(const ChainFamily& family, std::uint64_t seed) : family_(family), random_(seed) {
    const Pattern& pattern = family.pattern();
    for (int state = 0; state < pattern.stateCount(); ++state) {
      rest_.push_back(shortestWay(pattern, state, Pattern::kNoState).size());
    }
  }

  /// About `extra` pieces longer than the shortest word, with values up to `scale` above their least.
  FieldId make(int extra, std::int64_t scale) {
    const Pattern& pattern = family_.pattern();
    Word word;
    int state = 0;
    for (int piece = choose(state, extra); piece >= 0; piece = choose(state, extra)) {
      const int target = pattern.after(state, piece);
      extra -= static_cast<int>(rest_[target] + 1 - rest_[state]);
      state = target;
      const task::Bounds& bounds = family_.boundsOf(piece);
      task::Values values;
      while (values.size() < bounds.unknownCount()) {
        const task::Interval range = bounds.rangeOf(values.size(), values);
        const std::int64_t least = range.nearestToZero();
        const std::int64_t low = std::max(range.low, least - scale);
        values.push_back(
            random_.between(low, std::max(low, std::min(range.high.value_or(task::kMaxValue), least + scale))));
      }
      word.push_back({piece, bounds.clamp(values)});
    }
    return ChainFamily::idOf(word);
  }

 private:
  /// -1 to end the word. While there are pieces to spare, it seldom takes one that brings the end nearer, and never
  /// one that ends the word.
  int choose(int state, int extra) {
    const Pattern& pattern = family_.pattern();
    std::vector<int> nearer;
    std::vector<int> roaming;
    for (int piece = 0; piece < pattern.pieceCount(); ++piece) {
      const int target = pattern.after(state, piece);
      if (target != Pattern::kNoState) (rest_[target] < rest_[state] ? nearer : roaming).push_back(piece);
    }
    const bool roams = extra > 0 && !roaming.empty() &&
                       (rest_[state] <= 1 || random_.below(static_cast<std::uint64_t>(extra) / 3 + 2) > 0);
    const std::vector<int>& pieces = roams ? roaming : nearer;
    return pieces.empty() ? -1 : pieces[random_.below(pieces.size())];
  }

  const ChainFamily& family_;
  Random random_;
  std::vector<std::size_t> rest_;  ///< For each state, the fewest pieces that complete a word.
};

/// For the unknown `varied` alone, or for all if it is `count`.
std::vector<task::Placement> placementsOf(std::size_t count, std::size_t varied, task::Placement placement) {
  std::vector<task::Placement> placements(count, varied == count ? placement : task::Placement{});
  if (varied < count) placements[varied] = placement;
  return placements;
}

Word withValues(Word word, int piece, const decltype(Link::values)& values) {
  for (Link& link : word) {
    if (link.piece == piece) link.values = values;
  }
  return word;
}

/// The largest few of a program's constants that a word can outgrow.
std::vector<std::int64_t> reachableAmong(const std::set<std::int64_t>& constants) {
  std::vector<std::int64_t> used;
  for (auto each = constants.rbegin(); each != constants.rend() && *each > 1 && used.size() < kConstantsUsed; ++each) {
    if (*each <= kLargestConstantUsed) used.push_back(*each);
  }
  return used;
}

}  // namespace

FieldId ChainFamily::example() const { return chain_.example ? idOf(*chain_.example) : another(0); }

FieldId ChainFamily::another(std::uint64_t seed) const {
  FieldId field = RandomWords(*this, seed).make(kShownPieces - static_cast<int>(seed % 4), 3);
  return build(field) ? field : smallest(1).front();
}

std::vector<FieldId> ChainFamily::spread(std::size_t count) const {
  std::vector<FieldId> chosen;
  const auto offer = [&](const FieldId& field) {
    const bool isNew = std::find(chosen.begin(), chosen.end(), field) == chosen.end();
    if (isNew && chosen.size() < count && build(field)) chosen.push_back(field);
  };
  offer(example());
  offer(smallest(1).front());
  RandomWords words(*this, 1);
  const std::vector<Loop> loops = loopsOf(pattern_);
  for (std::size_t round = 0; round < count && chosen.size() < count; ++round) {
    offer(words.make(kShownPieces + static_cast<int>(round % 3) * 2, 3));
    if (round < loops.size()) offer(idOf(filled(loops[round].repeated(3), static_cast<std::int64_t>(round % 2))));
  }
  for (const FieldId& field : smallest(count + 1)) offer(field);
  return chosen;
}

std::vector<FieldId> ChainFamily::firstSample() const {
  std::vector<FieldId> fields = smallest(task::kFirstSmallFields);
  fields.push_back(example());
  RandomWords words(*this, 2);
  for (const int extra : {2, 3, 5, kShownPieces, 3 * kForgivenCells}) fields.push_back(words.make(extra, 3));
  return fields;
}

/// More small fields; long runs of each loop and of each pair; seeded random words; and runs and values around and past
/// the constants.
std::vector<FieldId> ChainFamily::wideSample(const std::set<std::int64_t>& constants) const {
  std::vector<FieldId> fields = smallest(task::kAllSmallFields);
  const std::vector<Loop> loops = loopsOf(pattern_);
  const std::vector<std::vector<int>> shortWords = wordsThroughEachPiece(pattern_);
  const auto addRuns = [&](const std::vector<Loop>& which, std::int64_t times, std::int64_t above = 0) {
    for (const Loop& loop : which) fields.push_back(idOf(filled(loop.repeated(times), above)));
  };
  // Each unknown alone, then all at once.
  const auto addValues = [&](task::Placement placement) {
    for (int piece = 0; piece < pattern_.pieceCount(); ++piece) {
      const std::size_t count = bounds_[piece].unknownCount();
      for (std::size_t varied = 0; varied < (count > 1 ? count + 1 : count); ++varied) {
        const auto values = bounds_[piece].pick(placementsOf(count, varied, placement));
        const Word word = withValues(filled(shortWords[piece]), piece, values);
        fields.push_back(idOf(word));
      }
    }
  };

  RandomWords words(*this, 3);
  for (int round = 0; round < 120; ++round) fields.push_back(words.make(1 + round / 20, round % 3));
  for (std::int64_t length = 1; length <= 2 * kPastForgiven; ++length) {
    addRuns(loops, length);
    addValues({task::Placement::From::Least, length});
  }
  for (const std::int64_t times : {std::int64_t{2}, kPastForgiven, kPastForgiven + 1}) addRuns(pairsOf(loops), times);
  for (const std::int64_t above : {std::int64_t{1}, std::int64_t{2}, kPastForgiven})
    addRuns(loops, kPastForgiven, above);
  for (int round = 0; round < 60; ++round) fields.push_back(words.make(kShownPieces + round, 1 + round % 6));
  addRuns(loops, 150);
  addValues({task::Placement::From::Least, 150});

  const bool hasValues =
      std::any_of(bounds_.begin(), bounds_.end(), [](const task::Bounds& each) { return each.unknownCount() > 0; });
  for (const std::int64_t near : reachableAmong(constants)) {
    for (const std::int64_t length : {near - 1, near, near + 1, near + kPastForgiven, (near + 1) * kPastForgiven}) {
      addValues({task::Placement::From::Zero, length});
      if (length <= kLargestConstantUsed + kPastForgiven) addRuns(loops, length);
    }
    // A run of zeros adds nothing to a sum, so it would hide a program that stops short.
    if (hasValues) addRuns(loops, near + kPastForgiven, 1);
  }
  return fields;
}

/// Drops stretches of pieces, the longest first; then makes values smaller.
std::vector<FieldId> ChainFamily::shrink(const FieldId& field) const {
  // Of a long word, only so many stretches of each length are tried, and as many links.
  constexpr std::size_t kMostPlaces = 32;
  const Word word = wordOf(field);
  const std::size_t places = word.size() > 1000 ? 2 : kMostPlaces;
  std::set<FieldId> offered;
  std::vector<FieldId> fields;
  const auto offer = [&](const Word& smaller) {
    FieldId id = idOf(smaller);
    if (contains(smaller) && isSmaller(id, field) && offered.insert(id).second) fields.push_back(std::move(id));
  };
  for (std::size_t length = word.size() - 1; length > 0; length = length > 4 ? length / 2 : length - 1) {
    const std::size_t stride = std::max((length + 1) / 2, word.size() / places);
    for (std::size_t first = stride > 1 ? 1 : 0; first + length <= word.size(); first += stride) {
      Word smaller = word;
      const auto begin = smaller.begin() + static_cast<std::ptrdiff_t>(first);
      smaller.erase(begin, begin + static_cast<std::ptrdiff_t>(length));
      offer(smaller);
    }
  }
  std::size_t linksCut = 0;
  for (std::size_t place = 0; place < word.size() && linksCut < places; ++place) {
    const auto& [piece, values] = word[place];
    if (values != leastValues_[piece]) ++linksCut;
    for (std::size_t index = 0; index < values.size(); ++index) {
      for (std::int64_t cut = values[index] - bounds_[piece].rangeOf(index, values).nearestToZero(); cut != 0;
           cut /= 2) {
        Word smaller = word;
        smaller[place].values[index] -= cut;
        smaller[place].values = bounds_[piece].clamp(smaller[place].values);
        offer(smaller);
      }
    }
  }
  return fields;
}

}  // namespace kletka::chain
