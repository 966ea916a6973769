#include "interpreter/vm/loop_watch.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <span>
#include <string_view>
#include <utility>

namespace kletka::vm {
namespace {

/// Comparing or copying this many slots, characters or bytes of paint takes as long as looking at one pass.
constexpr std::size_t kItemsPerLook = 64;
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
    return values(std::span<const Slot>(&length, 1)) && characters(text.view());
  };
  for (const auto& cell : processor.texts().used()) {
    if (!text(*cell)) return false;
  }
  // A variable's table keeps its bounds; any other is a copy for a call that is over.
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

std::vector<Cell> paintWithin(const CellSet& paint, Rect area, Cell shift) {
  std::vector<Cell> cells;
  for (const Cell cell : paint.cells()) {
    if (area.contains(cell)) cells.push_back(cell + shift);
  }
  return cells;
}

}  // namespace

std::optional<Repetition> LoopWatch::look() {
  if (processor_.runtime().meter.steps() <= due_) return std::nullopt;
  const Bytecode& bytecode = processor_.bytecode();
  const LoopInfo& loop = bytecode.loops[bytecode.originOf(processor_.lastJump()).subject];
  const Field& field = processor_.field();
  anchor_.reach = anchor_.reach.joinedWith(Rect::of(field.robot()).grown(field.moves() - moves_));
  moves_ = field.moves();

  std::optional<Repetition> found;
  if (!isAwake_) {
    wake();
    anchorAt(loop);
  } else if (enclosesAnchor(loop) || anchor_.outsideReads != processor_.runtime().outsideReads) {
    anchorAt(loop);
  } else if (&loop == anchor_.loop) {
    found = compareWithAnchor();
  }
  if (--effortLeft_ < 0) sleep();
  return found;
}

// The effort is a thirtieth of a short run and a thousandth of a long one. Under a step limit the second half of the
// run is watched whole, since the alternative is to end without an answer.
void LoopWatch::wake() {
  const std::int64_t steps = processor_.runtime().meter.steps();
  effortLeft_ = steps > stepLimit_ / 2 ? steps : 24 + std::min<std::int64_t>(steps / 32, 2048) + steps / 1024;
  isAwake_ = true;
  sawObstacle_ = false;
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
  const Field& field = processor_.field();
  const Slot* const stack = processor_.stack().data();
  anchor_.loop = &loop;
  anchor_.calls.assign(processor_.calls().begin(), processor_.calls().end());
  anchor_.slots.assign(stack, stack + processor_.base() + loop.liveSlots);
  anchor_.robot = field.robot();
  anchor_.heading = field.heading();
  anchor_.paintedCount = field.painted().size();
  anchor_.outsideReads = processor_.runtime().outsideReads;
  anchor_.reach = Rect::of(field.robot());
  anchor_.contents.reset();
  anchor_.counters.reset();
  effortLeft_ -= effortFor(anchor_.slots.size());
}

std::optional<Repetition> LoopWatch::compareWithAnchor() {
  const Field& field = processor_.field();
  Repetition repetition{anchor_.loop, field.robot() - anchor_.robot};
  const bool drifts = repetition.shift != Cell{};
  if (field.heading() != anchor_.heading || (drifts && (!field.isEndless() || sawObstacle_))) return std::nullopt;

  const auto calls = processor_.calls();
  effortLeft_ -= effortFor(calls.size());
  if (!std::equal(calls.begin(), calls.end(), anchor_.calls.begin(), anchor_.calls.end())) return std::nullopt;
  if (!slotsRepeat(repetition.counter)) return std::nullopt;
  if (repetition.counter >= 0 && !drifts && !foreseesOverflow_) return std::nullopt;
  if (drifts && !isClearAhead(repetition.shift)) return std::nullopt;

  // Paint is never removed, so once new paint has appeared this anchor cannot be met again in place.
  if (!anchor_.contents || (!drifts && field.painted().size() != anchor_.paintedCount)) {
    std::optional<BlindCounters> counters = std::move(anchor_.counters);
    anchorAt(*anchor_.loop);
    anchor_.counters = std::move(counters);
    if (effortLeft_ > 0) anchor_.contents = copyContents();
    return std::nullopt;
  }
  if (!contentsRepeat() || (drifts && !paintRepeats(repetition.shift))) return std::nullopt;
  return repetition;
}

// From the top down, where a difference is likeliest.
bool LoopWatch::slotsRepeat(int& counter) {
  const std::vector<Slot>& stack = processor_.stack();
  for (std::size_t slot = anchor_.slots.size(); slot-- > 0;) {
    if (slot % kItemsPerLook == kItemsPerLook - 1) --effortLeft_;
    if (stack[slot] == anchor_.slots[slot]) continue;
    // Only variables can be such counters: the registers after them belong to `для` and `раз`.
    if (slot >= processor_.base() + anchor_.loop->variableSlots) return false;
    if (!anchor_.counters) {
      anchor_.counters = findBlindCounters(processor_.bytecode(), *anchor_.loop, processor_.base());
      effortLeft_ -= anchor_.counters->instructionsRead / 64;
    }
    const auto found = anchor_.counters->variables.find(slot);
    if (found == anchor_.counters->variables.end() || !isFarFromOverflow(anchor_.slots[slot], stack[slot]))
      return false;
    counter = found->second;
  }
  return true;
}

// Every later period stays within the reach of this one, shifted. With no wall or label anywhere in that sweep, only
// paint can tell the periods apart.
bool LoopWatch::isClearAhead(Cell shift) {
  const Field& field = processor_.field();
  const Rect ahead = anchor_.reach.swept(shift);
  const auto liesAhead = [&](const auto& label) { return ahead.contains(label.first); };
  sawObstacle_ = field.hasWallsIn(ahead) || std::any_of(field.labels().begin(), field.labels().end(), liesAhead);
  return !sawObstacle_;
}

// If what lies ahead now is what lay ahead at the anchor, shifted, the next period will do the same again.
bool LoopWatch::paintRepeats(Cell shift) {
  const CellSet& before = anchor_.contents->paint;
  const CellSet& now = processor_.field().painted();
  const Rect ahead = anchor_.reach.swept(shift);
  effortLeft_ -= effortFor(now.memoryUsed());
  const std::int64_t count = before.countIn(ahead);
  if (count != now.countIn(ahead.shifted(shift))) return false;
  if (count == 0) return true;
  effortLeft_ -= now.size();
  return paintWithin(before, ahead, shift) == paintWithin(now, ahead.shifted(shift), {});
}

LoopWatch::Contents LoopWatch::copyContents() {
  Contents contents;
  const auto values = [&](std::span<const Slot> piece) {
    contents.values.insert(contents.values.end(), piece.begin(), piece.end());
    return true;
  };
  const auto characters = [&](std::u32string_view piece) {
    contents.characters += piece;
    return true;
  };
  visitContents(processor_, values, characters);
  if (processor_.field().isEndless()) contents.paint = processor_.field().painted();
  // Having paid for the copy, it is worth waiting for a few passes to compare with it.
  const std::int64_t effort =
      effortFor(contents.values.size() + contents.characters.size() + contents.paint.memoryUsed());
  effortLeft_ = std::max(effortLeft_ - effort, std::min<std::int64_t>(effortLeft_ - 1, 8));
  return contents;
}

bool LoopWatch::contentsRepeat() {
  std::span<const Slot> values = anchor_.contents->values;
  std::span<const char32_t> characters(anchor_.contents->characters.data(), anchor_.contents->characters.size());
  effortLeft_ -= effortFor(values.size() + characters.size());
  const auto nextValues = [&](std::span<const Slot> piece) { return takePrefix(values, piece); };
  const auto nextCharacters = [&](std::u32string_view piece) {
    return takePrefix(characters, {piece.data(), piece.size()});
  };
  return visitContents(processor_, nextValues, nextCharacters) && values.empty();
}

}  // namespace kletka::vm
