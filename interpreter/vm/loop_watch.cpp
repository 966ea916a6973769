#include "interpreter/vm/loop_watch.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <span>

namespace kletka::vm {
namespace {

/// Comparing or copying this many slots, characters or bytes of an executor's state takes as long as looking at one
/// pass.
constexpr std::size_t kItemsPerLook = 64;
/// So many scans of all strings and tables, a state or the loop's code are free each time the watch wakes, which it
/// does only a few dozen times in the longest run.
constexpr int kFreeScans = 12;
/// A counter that is due to overflow sooner than this many periods is left to do so.
constexpr std::int64_t kPeriodsToOverflow = 1'000'000;

std::int64_t effortFor(std::size_t items) { return static_cast<std::int64_t>(items / kItemsPerLook); }

bool isFarFromOverflow(Slot before, Slot now) {
  if (!before.isSet() || !now.isSet()) return false;
  const std::int64_t change = std::int64_t{now.asInt()} - before.asInt();
  return std::abs(now.asInt() + change * kPeriodsToOverflow) <= std::numeric_limits<std::int32_t>::max();
}

/// Hands all strings and tables of the run to `values` and `characters`, piece by piece, while those give true.
template <typename Values, typename Characters>
bool visitContents(const Processor& processor, Values values, Characters characters) {
  const auto text = [&](const Text& text) {
    const Slot length = text.isSet() ? Slot::ofInt(text.length()) : Slot();
    return values(std::span<const Slot>(&length, 1)) &&
           characters(std::span<const char32_t>(text.view().data(), text.view().size()));
  };
  for (const auto& cell : processor.texts().used()) {
    if (!text(*cell)) return false;
  }
  // Bounds are left out: no declaration runs between two passes of a loop.
  for (const auto& table : processor.tables().used()) {
    if (table->type() != Type::String && !values(std::span<const Slot>(table->ownElements()))) return false;
    if (!std::all_of(table->ownTexts().begin(), table->ownTexts().end(), text)) return false;
  }
  return true;
}

/// Removes `piece` from the front of `rest` if it is there.
template <typename Item>
bool takePrefix(std::span<const Item>& rest, std::span<const Item> piece) {
  if (piece.size() > rest.size() || !std::equal(piece.begin(), piece.end(), rest.begin())) return false;
  rest = rest.subspan(piece.size());
  return true;
}

std::uint64_t bitsOfItem(Slot value) { return value.bits(); }
std::uint64_t bitsOfItem(char32_t character) { return character; }

ContentsDigest digestContents(const Processor& processor) {
  ContentsDigest digest;
  const auto mix = [&digest](auto piece) {
    for (const auto item : piece) digest.hash = (digest.hash + bitsOfItem(item)) * 0x9E3779B97F4A7C15;
    digest.items += piece.size();
    return true;
  };
  visitContents(processor, mix, mix);
  return digest;
}

}  // namespace

ContentsCopy::ContentsCopy(const Processor& processor) {
  const auto appendTo = [](auto& items) {
    return [&items](auto piece) {
      items.insert(items.end(), piece.begin(), piece.end());
      return true;
    };
  };
  visitContents(processor, appendTo(values_), appendTo(characters_));
}

bool ContentsCopy::matches(const Processor& processor) const {
  std::span<const Slot> values = values_;
  std::span<const char32_t> characters = characters_;
  const auto takeFrom = [](auto& rest) { return [&rest](auto piece) { return takePrefix(rest, piece); }; };
  return visitContents(processor, takeFrom(values), takeFrom(characters)) && values.empty();
}

std::optional<Repetition> LoopWatch::look() {
  if (processor_.runtime().meter.steps() <= due_) return std::nullopt;
  const Bytecode& bytecode = processor_.bytecode();
  const LoopInfo& loop = bytecode.loops[bytecode.originOf(processor_.lastJump()).subject];
  if (watches_.empty()) {
    for (const auto& entry : processor_.runtime().states.all()) watches_.push_back(entry.state->watch());
  }
  for (const auto& watch : watches_) watch->follow();

  if (!isAwake_) {
    wake();
    anchorAt(loop);
  } else if (enclosesAnchor(loop) || anchor_.outsideReads != processor_.runtime().outsideReads) {
    anchorAt(loop);
  } else if (&loop == anchor_.loop) {
    if (std::optional<Repetition> found = compareWithAnchor()) return found;
  }
  if (--effort_.left < 0) sleep();
  return std::nullopt;
}

// It looks at one pass for 32 steps of a short run, and for 1024 of a long one. Under a step limit the second half of
// the run is watched whole, since the alternative is to end without an answer.
void LoopWatch::wake() {
  const std::int64_t steps = processor_.runtime().meter.steps();
  effort_.left = steps > stepLimit_ / 2 ? steps : 24 + std::min<std::int64_t>(steps / 32, 2048) + steps / 1024;
  isAwake_ = true;
  effort_.freeScans = kFreeScans;
}

void LoopWatch::sleep() {
  const std::int64_t steps = processor_.runtime().meter.steps();
  due_ = due_ < stepLimit_ / 2 ? std::min(std::max(2 * due_, steps), stepLimit_ / 2) : stepLimit_;
  isAwake_ = false;
  anchor_.contents.reset();
}

// The anchor moves out to every loop around it that goes on, so it ends up in the one that is to blame. Jumps of
// other loops that come later at the same depth mean that the anchor's loop is over, and move it too.
bool LoopWatch::enclosesAnchor(const LoopInfo& loop) const {
  const std::size_t depth = processor_.calls().size();
  return depth < anchor_.calls.size() || (depth == anchor_.calls.size() && loop.end > anchor_.loop->end);
}

void LoopWatch::anchorAt(const LoopInfo& loop) {
  const Slot* const stack = processor_.stack().data();
  anchor_.loop = &loop;
  anchor_.calls.assign(processor_.calls().begin(), processor_.calls().end());
  anchor_.slots.assign(stack, stack + processor_.base() + loop.liveSlots);
  anchor_.outsideReads = processor_.runtime().outsideReads;
  for (const auto& watch : watches_) watch->anchor();
  anchor_.digest.reset();
  anchor_.contents.reset();
  effort_.left -= effortFor(anchor_.slots.size());
}

std::optional<Repetition> LoopWatch::compareWithAnchor() {
  std::optional<Cell> drift;
  for (const auto& watch : watches_) {
    const std::optional<Cell> shift = watch->glance();
    if (!shift) return std::nullopt;
    if (*shift != Cell{}) drift = shift;
  }

  const auto calls = processor_.calls();
  effort_.left -= effortFor(calls.size());
  if (!std::equal(calls.begin(), calls.end(), anchor_.calls.begin(), anchor_.calls.end())) return std::nullopt;
  int counter = -1;
  if (!slotsRepeat(counter)) return std::nullopt;
  if (counter >= 0 && !drift && !foreseesOverflow_) return std::nullopt;
  for (const auto& watch : watches_) {
    if (!watch->mayRepeat(effort_)) return std::nullopt;
  }
  if (!contentsRepeat()) return std::nullopt;
  Repetition repetition{.loop = anchor_.loop, .drift = drift, .counter = counter};
  for (const auto& watch : watches_) {
    if (!watch->repeats(effort_)) return std::nullopt;
    if (!repetition.advice) repetition.advice = watch->adviseOnDrift();
  }
  return repetition;
}

// Copying all strings and tables could double the run's memory, so it waits until their digest has repeated. Whenever
// more is to be remembered, the anchor moves to the present pass.
bool LoopWatch::contentsRepeat() {
  const ContentsDigest digest = digestContents(processor_);
  std::size_t items = digest.items;
  for (const auto& watch : watches_) items += watch->bytesToRemember();
  effort_.payForScan(effortFor(items));
  if (anchor_.digest && *anchor_.digest != digest) return false;
  if (anchor_.contents) return anchor_.contents->matches(processor_);

  const bool isWorthCopying = anchor_.digest || digest.items <= kItemsPerLook;
  anchorAt(*anchor_.loop);
  anchor_.digest = digest;
  if (!isWorthCopying) return false;
  anchor_.contents.emplace(processor_);
  for (const auto& watch : watches_) watch->remember();
  return false;
}

// From the top down, where a difference is likeliest.
bool LoopWatch::slotsRepeat(int& counter) {
  const std::vector<Slot>& stack = processor_.stack();
  for (std::size_t slot = anchor_.slots.size(); slot-- > 0;) {
    if (slot % kItemsPerLook == kItemsPerLook - 1) --effort_.left;
    if (stack[slot] == anchor_.slots[slot]) continue;
    // Only variables can be such counters: the registers after them belong to `для` and `раз`.
    if (slot >= processor_.base() + anchor_.loop->variableSlots) return false;
    const std::map<std::size_t, Counter>& known = counters().bySlot;
    const auto found = known.find(slot);
    if (found == known.end() || !isFarFromOverflow(anchor_.slots[slot], stack[slot])) return false;
    if (!isPastBounds(found->second, anchor_.slots[slot].asInt())) return false;
    counter = found->second.variable;
  }
  return true;
}

// A counter that moves away from all that it is compared with gives the same answers in every later period.
bool LoopWatch::isPastBounds(const Counter& counter, std::int32_t value) const {
  if (!counter.bounds.empty() && !foreseesOverflow_) return false;
  return std::all_of(counter.bounds.begin(), counter.bounds.end(), [&](const Counter::Bound& bound) {
    if (bound.slot && !processor_.stack()[*bound.slot].isSet()) return false;
    const std::int32_t limit = bound.slot ? processor_.stack()[*bound.slot].asInt() : bound.constant;
    return counter.rises ? value > limit : value < limit;
  });
}

const LoopCounters& LoopWatch::counters() {
  if (counters_.loop != anchor_.loop || counters_.base != processor_.base()) {
    counters_ = findCounters(processor_.bytecode(), *anchor_.loop, processor_.base());
    effort_.payForScan(counters_.instructionsRead);
  }
  return counters_;
}

}  // namespace kletka::vm
