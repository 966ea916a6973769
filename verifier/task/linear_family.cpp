#include "verifier/task/linear_family.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "base/random.h"
#include "interpreter/compile.h"
#include "verifier/proof/prover.h"
#include "verifier/task/draw.h"
#include "verifier/task/formula.h"
#include "verifier/task/layout_builder.h"

namespace kletka::task {
namespace {

using From = Placement::From;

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

/// A cell of a pattern, or with a reading, costs less than a rectangle to build; but a sample has none with more such
/// cells.
constexpr std::int64_t kCellsPerRectangle = 4;
constexpr std::int64_t kMostSampledCells = 30'000;

constexpr From kPlaces[] = {From::Low, From::Middle, From::High};

std::vector<FieldId> idsOf(std::vector<Values> members) {
  return {std::make_move_iterator(members.begin()), std::make_move_iterator(members.end())};
}

/// True for an unknown whose upper bound follows the others, such as the place of a door; false for a free length.
bool isDependent(const Unknown& unknown) { return unknown.high && !unknown.high->isConstant(); }

/// One placement for every free length and another for every dependent unknown.
std::vector<Placement> uniformPlacements(const Layout& layout, Placement length, Placement dependent) {
  std::vector<Placement> placements;
  placements.reserve(layout.unknowns.size());
  for (const Unknown& unknown : layout.unknowns) placements.push_back(isDependent(unknown) ? dependent : length);
  return placements;
}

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
    product = cappedProduct(product, largest[first]);
    thresholds.insert(product);
    for (std::size_t second = first; second < largest.size(); ++second) {
      thresholds.insert(largest[first] * largest[second]);
    }
  }
  // Nested loops often repeat one number.
  if (!largest.empty()) thresholds.insert(cappedProduct(largest[0] * largest[0], largest[0]));
  thresholds.erase(thresholds.upper_bound(kLongestAlone), thresholds.end());
  thresholds.erase(thresholds.begin(), thresholds.upper_bound(kPastForgiven));
  return thresholds;
}

/// Builds a sample out of placements of the unknowns.
class FieldList {
 public:
  FieldList(const Layout& layout, const Bounds& bounds, std::size_t smallCount)
      : layout_(layout), bounds_(bounds), fields_(bounds.smallest(smallCount)) {
    for (std::size_t index = 0; index < layout.unknowns.size(); ++index) {
      (isDependent(layout.unknowns[index]) ? dependents_ : lengths_).push_back(index);
    }
  }

  std::vector<FieldId> take() && {
    const std::int64_t least = cellsBuiltSingly(layout_, fields_.front());
    std::erase_if(fields_,
                  [&](const Values& values) { return cellsBuiltSingly(layout_, values) > least + kMostSampledCells; });
    return idsOf(std::move(fields_));
  }

  /// Every style of readings `rounds` times, with all lengths `length` above their least.
  void addDraws(std::int64_t length, std::int64_t rounds) {
    for (std::int64_t draw = 0; layout_.hasDraws && draw < rounds * kDrawStyles; ++draw) {
      addVaried({From::Least, length}, {From::Middle}, layout_.unknowns.size() - 1, {From::Least, draw});
    }
  }

  /// Each length in turn, with readings that decide the answer in the last cell. Scattered ones decide it early.
  void addSortedDraws(std::int64_t length) {
    for (const std::size_t index : lengths_) {
      if (!layout_.hasDraws || index + 1 == layout_.unknowns.size()) continue;
      for (const Integer draw : {kRisingDraw, kFallingDraw}) {
        std::vector<Placement> placements = uniformPlacements(layout_, {From::Least}, {From::Middle});
        placements[index].offset = length;
        placements.back() = {From::Zero, draw};
        add(placements);
      }
    }
  }

  /// Every length at once, with the dependent unknowns at both ends and in the middle.
  void addTogether(Placement length) {
    for (const From place : kPlaces) add(uniformPlacements(layout_, length, {place}));
  }

  /// Each length in turn, while the others stay `others` above their least.
  void addAlone(Placement length, std::int64_t others = 0) {
    for (const std::size_t index : lengths_) {
      for (const From place : kPlaces) addVaried({From::Least, others}, {place}, index, length);
    }
  }

  /// Each dependent unknown in turn, on a field with room for it.
  void addEachDependent(Placement length, Placement dependent) {
    for (const std::size_t index : dependents_) {
      for (const From place : kPlaces) addVaried(length, {place}, index, dependent);
    }
  }

  void addAround(std::int64_t threshold) {
    for (const std::int64_t near : {-1, 0, 1, 2}) addAlone({From::Zero, threshold + near});
    for (const std::int64_t past : {kPastForgiven, kPastForgiven + 1}) addAlone({From::Least, threshold + past}, 2);
    addSortedDraws(threshold + kPastForgiven);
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
      std::vector<Placement> placements(layout_.unknowns.size());
      for (const std::size_t index : lengths_) placements[index].offset = random.between(0, scale);
      for (const std::size_t index : dependents_) {
        const std::int64_t inwards = random.between(-scale / 2, scale / 2);
        placements[index] = {kPlaces[random.below(3)], inwards};
      }
      add(placements);
    }
  }

 private:
  void addVaried(Placement length, Placement dependent, std::size_t index, Placement varied) {
    std::vector<Placement> placements = uniformPlacements(layout_, length, dependent);
    placements[index] = varied;
    add(placements);
  }

  void add(const std::vector<Placement>& placements) {
    const Values values = bounds_.pick(placements);
    if (fields_.empty() || values != fields_.back()) fields_.push_back(values);
    // A length that may be negative is stretched that way too.
    for (const std::size_t index : lengths_) {
      if (values[index] <= 0 || bounds_.rangeOf(index, values).low >= 0) continue;
      Values mirrored = values;
      mirrored[index] = -values[index];
      fields_.push_back(bounds_.clamp(mirrored));
    }
  }

  const Layout& layout_;
  const Bounds& bounds_;
  std::vector<Values> fields_;
  std::vector<std::size_t> lengths_;
  std::vector<std::size_t> dependents_;
};

/// The least field on which a cell of the region lies outside the room.
std::optional<Values> fieldWithRegionOutside(const Layout& layout, const Room& room, const Region& region) {
  std::vector<Unknown> unknowns = layout.unknowns;
  const Affine counter = unknownNumber(unknowns.size());
  if (region.each) unknowns.push_back({region.each->name, region.each->range.low, region.each->range.high});
  const auto plain = [&](const Affine& value) { return region.each ? withCounter(value, counter) : value; };
  const Affine overhangs[] = {-region.x.low - 1, -region.y.low - 1, region.x.high - room.width,
                              region.y.high - room.height};
  for (const Affine& overhang : overhangs) {
    const Bounds bounds(unknowns,
                        {plain(region.x.high - region.x.low), plain(region.y.high - region.y.low), plain(overhang)});
    if (std::optional<Values> values = bounds.least()) {
      values->resize(layout.unknowns.size());
      return values;
    }
  }
  return std::nullopt;
}

}  // namespace

LinearFamily::LinearFamily(Layout layout) : layout_(std::move(layout)), bounds_(layout_.unknowns) {}

bool LinearFamily::isSmaller(const FieldId& left, const FieldId& right) const {
  return task::isSmaller(left.code(), right.code());
}

std::vector<FieldId> LinearFamily::smallest(std::size_t count) const { return idsOf(bounds_.smallest(count)); }

std::optional<std::vector<FieldId>> LinearFamily::all(std::size_t limit) const {
  std::optional<std::vector<Values>> members = bounds_.all(limit);
  return members ? std::optional(idsOf(std::move(*members))) : std::nullopt;
}

std::optional<std::vector<FieldId>> LinearFamily::allBelow(const FieldId& field, std::size_t limit) const {
  std::optional<std::vector<Values>> members = bounds_.allBelow(field.code(), limit);
  return members ? std::optional(idsOf(std::move(*members))) : std::nullopt;
}

FieldId LinearFamily::example() const {
  if (layout_.example) return FieldId(*layout_.example);
  std::vector<Placement> placements = uniformPlacements(layout_, {From::Least, 3}, {From::Middle});
  if (layout_.hasDraws) placements.back() = {From::Least};
  return FieldId(bounds_.pick(placements));
}

/// After the example and the least field, each length in turn long and short.
std::vector<FieldId> LinearFamily::spread(std::size_t count) const {
  std::vector<Values> chosen;
  const auto offer = [&](const Values& values) {
    const bool isNew = std::find(chosen.begin(), chosen.end(), values) == chosen.end();
    if (isNew && chosen.size() < count) chosen.push_back(values);
  };
  const auto varyEach = [&](Placement usualLength, Placement length, Placement dependent) {
    for (std::size_t index = 0; index < layout_.unknowns.size(); ++index) {
      std::vector<Placement> placements = uniformPlacements(layout_, usualLength, {From::Middle});
      placements[index] = isDependent(layout_.unknowns[index]) ? dependent : length;
      offer(bounds_.pick(placements));
    }
  };

  offer(example().code());
  offer(bounds_.pick({}));
  offer(bounds_.pick(uniformPlacements(layout_, {From::Least, 5}, {From::High})));
  varyEach({From::Least, 1}, {From::Least, 8}, {From::High});
  varyEach({From::Least, 4}, {From::Least}, {From::Low});
  for (const Values& values : bounds_.smallest(count + 1)) offer(values);
  return idsOf(std::move(chosen));
}

/// The smallest fields in order, then a few with lengths past ten.
std::vector<FieldId> LinearFamily::firstSample() const {
  FieldList list(layout_, bounds_, kFirstSmallFields);
  for (const std::int64_t length : {std::int64_t{2}, std::int64_t{3}, kPastForgiven, kPastForgiven + 1}) {
    list.addTogether({From::Least, length});
  }
  list.addDraws(4, 1);
  return std::move(list).take();
}

/// More small fields, each length alone and all together in both parities, seeded random fields, and lengths around
/// and past the constants and their products.
std::vector<FieldId> LinearFamily::wideSample(const std::set<std::int64_t>& constants) const {
  FieldList list(layout_, bounds_, kAllSmallFields);
  for (std::int64_t length = 1; length <= kSweptLengths; ++length) list.addAlone({From::Least, length});
  for (const std::int64_t length : {kPastForgiven, kPastForgiven + 1}) {
    list.addAlone({From::Least, length}, 1);
    list.addAlone({From::Least, length}, 2);
    for (const Placement end :
         {Placement{From::Low}, Placement{From::Low, 1}, Placement{From::High, -1}, Placement{From::High}}) {
      list.addEachDependent({From::Least, length}, end);
    }
  }
  for (const std::int64_t length : {kSweptLengths, kSweptLengths + 1}) list.addTogether({From::Least, length});
  list.addRandom();
  for (const std::int64_t length : {0, 1, 2, 5}) list.addDraws(length, 4);
  list.addDraws(3 * kPastForgiven, 2);
  for (const std::int64_t length : {150, 151}) list.addAlone({From::Least, length}, 1);
  list.addSortedDraws(150);
  for (const std::int64_t threshold : thresholdsOf(constants)) list.addAround(threshold);
  return std::move(list).take();
}

std::vector<FieldId> LinearFamily::shrink(const FieldId& field) const {
  const Values& values = field.code();
  std::vector<FieldId> fields;
  const auto offer = [&](const Values& wanted) {
    Values member = bounds_.clamp(wanted);
    if (task::isSmaller(member, values)) fields.emplace_back(std::move(member));
  };
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::int64_t sign = values[index] < 0 ? -1 : 1;
    const std::int64_t spare = std::abs(values[index] - bounds_.rangeOf(index, values).nearestToZero());
    std::vector<std::int64_t> cuts;
    for (std::int64_t cut = spare; cut > 2; cut /= 2) cuts.push_back(cut);
    cuts.insert(cuts.end(), {2, 1});
    for (const std::int64_t cut : cuts) {
      Values wanted = values;
      wanted[index] -= cut * sign;
      offer(wanted);
      // A fault may need a door to keep its distance from the far wall, or two lengths to stay equal.
      for (std::size_t later = index + 1; later < values.size(); ++later) {
        if (isDependent(layout_.unknowns[later]) || values[later] == values[index]) wanted[later] -= cut * sign;
      }
      offer(wanted);
    }
  }
  return fields;
}

std::optional<Instance> LinearFamily::build(const FieldId& field) const { return buildLayout(layout_, field); }

std::int64_t LinearFamily::buildingWork(const FieldId& field) const {
  std::int64_t rectangles = std::min(cellsBuiltSingly(layout_, field.code()), kMaxRepeatedRows) / kCellsPerRectangle;
  const auto count = [&](const Region& region) {
    const std::int64_t extra =
        region.each ? region.each->range.high.at(field.code()) - region.each->range.low.at(field.code()) : 0;
    rectangles += 1 + std::clamp<std::int64_t>(extra, 0, kMaxRepeatedRows);
  };
  for (const Wall& wall : layout_.walls) count(wall.cells);
  for (const Region& region : layout_.paint) count(region);
  for (const Region& region : layout_.painted) count(region);
  for (const Region& region : layout_.finishArea) count(region);
  return rectangles;
}

std::vector<Interval> LinearFamily::modestRanges() const {
  std::vector<Interval> ranges;
  for (const std::int64_t least : bounds_.pick({})) ranges.push_back({least - kModestSpan, least + kModestSpan});
  return ranges;
}

bool LinearFamily::isModest(const FieldId& field) const {
  const auto holds = [](const Interval& range, std::int64_t value) {
    return range.low <= value && value <= range.high;
  };
  const std::vector<Interval> ranges = modestRanges();
  return std::equal(ranges.begin(), ranges.end(), field.code().begin(), holds);
}

Overview LinearFamily::overview() const {
  const std::vector<std::string> names = unknownNames(layout_);
  std::string text;
  for (const Unknown& unknown : layout_.unknowns) {
    const std::string low = toText(unknown.low, names, "");
    text += text.empty() ? "" : ", ";
    text += unknown.high ? fmt::format("{} ≤ {} ≤ {}", low, unknown.name, toText(*unknown.high, names, ""))
                         : fmt::format("{} ≥ {}", unknown.name, low);
  }
  const bool asksForFinish = layout_.finish || !layout_.finishArea.empty();
  return {!names.empty(),     !layout_.room, !layout_.paint.empty(),
          asksForFinish,      text,          layout_.output || layout_.summary,
          layout_.paintIsFree};
}

std::vector<Length> LinearFamily::lengthsOf(const FieldId& field) const {
  std::vector<Length> lengths;
  for (std::size_t index = 0; index < std::min(field.code().size(), layout_.unknowns.size()); ++index) {
    lengths.push_back({layout_.unknowns[index].name, field.code()[index], bounds_.rangeOf(index, field.code())});
  }
  return lengths;
}

FieldId LinearFamily::nearest(const std::vector<std::int64_t>& wanted) const { return FieldId(bounds_.clamp(wanted)); }

/// Unlike `nearest`, this moves an earlier length to make room for a later one that was chosen.
std::variant<FieldId, Length> LinearFamily::choose(const std::vector<std::optional<std::int64_t>>& chosen) const {
  const Values wanted = example().code();
  std::vector<Affine> conditions;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    const std::optional<std::int64_t>& value = chosen[index];
    if (!value) continue;
    const Affine offset = unknownNumber(index) - *value;
    const Bounds before(layout_.unknowns, conditions);
    conditions.insert(conditions.end(), {offset, -offset});
    if (Bounds(layout_.unknowns, conditions).least()) continue;
    return Length{layout_.unknowns[index].name, *value, before.rangeOf(index, before.clamp(wanted))};
  }
  return FieldId(Bounds(layout_.unknowns, conditions).clamp(wanted));
}

std::shared_ptr<const Family> LinearFamily::redrawn(const std::function<Layout(Layout)>& change) const {
  return std::make_shared<LinearFamily>(change(layout_));
}

proof::Result LinearFamily::prove(const Executable& executable, bool partialCredit) const {
  return proof::prove(*executable.program, *this, partialCredit);
}

std::optional<StrayGoal> LinearFamily::findStrayGoal() const {
  if (!layout_.room) return std::nullopt;
  for (const Region& region : layout_.paint) {
    if (std::optional<Values> values = fieldWithRegionOutside(layout_, *layout_.room, region)) {
      return StrayGoal{FieldId(std::move(*values)), region.line};
    }
  }
  return std::nullopt;
}

const LinearFamily& linearFamilyOf(const Task& task) { return dynamic_cast<const LinearFamily&>(*task.family); }

std::vector<std::string> unknownNames(const Layout& layout) {
  std::vector<std::string> names;
  names.reserve(layout.unknowns.size());
  for (const Unknown& unknown : layout.unknowns) names.push_back(unknown.name);
  return names;
}

}  // namespace kletka::task
