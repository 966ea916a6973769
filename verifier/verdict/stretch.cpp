#include "verifier/verdict/stretch.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "base/random.h"

namespace kletka::verify {
namespace {

using From = task::Wish::From;
using task::Wish;

constexpr std::size_t kFirstSmallFields = 16;
constexpr std::size_t kAllSmallFields = 100;
constexpr int kRandomFields = 100;
/// Every length takes each value up to this far above its least.
constexpr std::int64_t kSweptLengths = 24;
/// Above its least by this much, a length holds more cells than the exam forgives.
constexpr std::int64_t kPastForgiven = kForgivenCells + 2;
/// Stretching all lengths at once squares the work of a program that covers an area, so it stops here.
constexpr std::int64_t kLongestTogether = 2000;
constexpr std::int64_t kLongestAlone = 4'000'000;
constexpr std::size_t kConstantsUsed = 12;
constexpr std::size_t kConstantsCombined = 4;

constexpr From kPlaces[] = {From::Low, From::Middle, From::High};

/// The lengths at which a program may begin to behave otherwise. Its largest numbers matter most: going past them
/// also goes past the rest.
std::set<std::int64_t> thresholdsOf(const std::set<std::int64_t>& constants) {
  std::vector<std::int64_t> largest;
  for (auto each = constants.rbegin(); each != constants.rend() && largest.size() < kConstantsUsed; ++each) {
    if (*each > 1 && *each <= kLongestAlone) largest.push_back(*each);
  }
  std::set<std::int64_t> thresholds(largest.begin(), largest.end());
  largest.resize(std::min(largest.size(), kConstantsCombined));
  std::int64_t product = 1;
  for (std::size_t first = 0; first < largest.size(); ++first) {
    product = task::cappedProduct(product, largest[first]);
    thresholds.insert(product);
    for (std::size_t second = first; second < largest.size(); ++second) {
      thresholds.insert(largest[first] * largest[second]);
    }
  }
  // Nested loops often repeat one number.
  if (!largest.empty()) thresholds.insert(task::cappedProduct(largest[0] * largest[0], largest[0]));
  thresholds.erase(thresholds.upper_bound(kLongestAlone), thresholds.end());
  thresholds.erase(thresholds.begin(), thresholds.upper_bound(kPastForgiven));
  return thresholds;
}

class FieldList {
 public:
  FieldList(const Task& task, const task::Family& family, std::size_t smallCount)
      : task_(task), family_(family), fields_(family.smallest(smallCount)) {
    for (std::size_t index = 0; index < task.unknowns.size(); ++index) {
      (task::isDependent(task.unknowns[index]) ? dependents_ : lengths_).push_back(index);
    }
  }

  std::vector<task::Values> take() && { return std::move(fields_); }

  /// Every length at once, with the dependent unknowns at both ends and in the middle.
  void addTogether(Wish length) {
    for (const From place : kPlaces) add(task::uniformWishes(task_, length, {place}));
  }

  /// Each length in turn, while the others stay `others` above their least.
  void addAlone(Wish length, std::int64_t others = 0) {
    for (const std::size_t index : lengths_) {
      for (const From place : kPlaces) addVaried({From::Least, others}, {place}, index, length);
    }
  }

  /// Each dependent unknown in turn, on a field with room for it.
  void addEachDependent(Wish length, Wish dependent) {
    for (const std::size_t index : dependents_) {
      for (const From place : kPlaces) addVaried(length, {place}, index, dependent);
    }
  }

  void addAround(std::int64_t threshold) {
    for (const std::int64_t near : {-1, 0, 1, 2}) addAlone({From::Zero, threshold + near});
    for (const std::int64_t past : {kPastForgiven, kPastForgiven + 1}) addAlone({From::Least, threshold + past}, 2);
    // One slip in every `threshold` cells adds up only this far out.
    if (threshold * kPastForgiven <= kLongestAlone) addAlone({From::Least, (threshold + 1) * kPastForgiven});
    if (threshold > kLongestTogether) return;
    addTogether({From::Least, 2 * (threshold + kPastForgiven)});
    for (const std::int64_t near : {-1, 0, 1}) {
      addEachDependent({From::Least, threshold + 4}, {From::Zero, threshold + near});
    }
  }

  void addRandom() {
    constexpr std::int64_t kScales[] = {2, 5, 12, 25};
    Random random(1);
    for (int round = 0; round < kRandomFields; ++round) {
      const std::int64_t scale = kScales[round % 4];
      std::vector<Wish> wishes(task_.unknowns.size());
      for (const std::size_t index : lengths_) wishes[index].offset = random.between(0, scale);
      for (const std::size_t index : dependents_) {
        const std::int64_t inwards = random.between(-scale / 2, scale / 2);
        wishes[index] = {kPlaces[random.below(3)], inwards};
      }
      add(wishes);
    }
  }

 private:
  void addVaried(Wish length, Wish dependent, std::size_t index, Wish varied) {
    std::vector<Wish> wishes = task::uniformWishes(task_, length, dependent);
    wishes[index] = varied;
    add(wishes);
  }

  void add(const std::vector<Wish>& wishes) {
    const task::Values values = family_.pick(wishes);
    if (fields_.empty() || values != fields_.back()) fields_.push_back(values);
    // A length that may be negative is stretched that way too.
    for (const std::size_t index : lengths_) {
      if (values[index] <= 0 || family_.rangeOf(index, values).low >= 0) continue;
      task::Values mirrored = values;
      mirrored[index] = -values[index];
      fields_.push_back(family_.clamp(mirrored));
    }
  }

  const Task& task_;
  const task::Family& family_;
  std::vector<task::Values> fields_;
  std::vector<std::size_t> lengths_;
  std::vector<std::size_t> dependents_;
};

}  // namespace

std::vector<task::Values> firstFields(const Task& task, const task::Family& family) {
  FieldList list(task, family, kFirstSmallFields);
  for (const std::int64_t length : {std::int64_t{2}, std::int64_t{3}, kPastForgiven, kPastForgiven + 1}) {
    list.addTogether({From::Least, length});
  }
  return std::move(list).take();
}

std::vector<task::Values> stretchedFields(const Task& task, const task::Family& family,
                                          const std::set<std::int64_t>& constants) {
  FieldList list(task, family, kAllSmallFields);
  for (std::int64_t length = 1; length <= kSweptLengths; ++length) list.addAlone({From::Least, length});
  for (const std::int64_t length : {kPastForgiven, kPastForgiven + 1}) {
    list.addAlone({From::Least, length}, 1);
    list.addAlone({From::Least, length}, 2);
    for (const Wish end : {Wish{From::Low}, Wish{From::Low, 1}, Wish{From::High, -1}, Wish{From::High}}) {
      list.addEachDependent({From::Least, length}, end);
    }
  }
  for (const std::int64_t length : {kSweptLengths, kSweptLengths + 1}) list.addTogether({From::Least, length});
  list.addRandom();
  for (const std::int64_t length : {150, 151}) list.addAlone({From::Least, length}, 1);
  for (const std::int64_t threshold : thresholdsOf(constants)) list.addAround(threshold);
  return std::move(list).take();
}

std::vector<task::Values> smallerFields(const Task& task, const task::Family& family, const task::Values& values) {
  std::vector<task::Values> fields;
  const auto offer = [&](const task::Values& wanted) {
    task::Values member = family.clamp(wanted);
    if (task::isSmaller(member, values)) fields.push_back(std::move(member));
  };
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::int64_t sign = values[index] < 0 ? -1 : 1;
    const std::int64_t spare = std::abs(values[index] - family.rangeOf(index, values).nearestToZero());
    std::vector<std::int64_t> cuts;
    for (std::int64_t cut = spare; cut > 2; cut /= 2) cuts.push_back(cut);
    cuts.insert(cuts.end(), {2, 1});
    for (const std::int64_t cut : cuts) {
      task::Values wanted = values;
      wanted[index] -= cut * sign;
      offer(wanted);
      // A fault may need a door to keep its distance from the far wall, or two lengths to stay equal.
      for (std::size_t later = index + 1; later < values.size(); ++later) {
        if (task::isDependent(task.unknowns[later]) || values[later] == values[index]) wanted[later] -= cut * sign;
      }
      offer(wanted);
    }
  }
  return fields;
}

}  // namespace kletka::verify
