#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "interpreter/vm/counters.h"
#include "interpreter/vm/processor.h"

namespace kletka::vm {

/// Of all the strings and tables of a run. Different digests mean different contents; equal ones prove nothing.
struct ContentsDigest {
  std::uint64_t hash = 0;
  std::size_t items = 0;  ///< Elements and characters.

  bool operator==(const ContentsDigest&) const = default;
};

/// A copy of all the strings and tables of a run.
class ContentsCopy {
 public:
  explicit ContentsCopy(const Processor& processor);

  bool matches(const Processor& processor) const;

 private:
  std::vector<Slot> values_;
  std::vector<char32_t> characters_;
};

/// The proof that a loop never ends: between two of its passes the run came back to the same state.
struct Repetition {
  const LoopInfo* loop = nullptr;
  std::optional<Cell> drift{};      ///< An executor has shifted, and nothing ahead could tell the two states apart.
  std::optional<Message> advice{};  ///< On that drift.
  int counter = -1;                 ///< A variable that changed but that cannot make the loop end, or -1.
};

/// Looks for endless loops by Brent's method: remembers the state at the top of a loop, and compares the following
/// passes with it. To cost a long run next to nothing, it does so only for a short while each time the number of steps
/// doubles. What it finds depends only on the run, never on how the run is sliced.
class LoopWatch {
 public:
  LoopWatch(const Processor& processor, std::int64_t stepLimit, bool foreseesOverflow)
      : processor_(processor), stepLimit_(stepLimit), foreseesOverflow_(foreseesOverflow) {}

  /// It must be shown every jump back that leaves the run with more steps than this.
  std::int64_t due() const { return due_; }
  /// Call when the processor has just returned Exit::Looped.
  std::optional<Repetition> look();

 private:
  struct Anchor {
    const LoopInfo* loop = nullptr;
    std::vector<const Instruction*> calls;
    std::vector<Slot> slots;
    std::uint64_t outsideReads = 0;
    // The rest is costly, and is filled in only once all above has been seen to repeat.
    std::optional<ContentsDigest> digest;
    std::optional<ContentsCopy> contents;
  };

  static constexpr std::int64_t kFirstLook = 24;

  void wake();
  void sleep();
  void anchorAt(const LoopInfo& loop);
  bool enclosesAnchor(const LoopInfo& loop) const;
  std::optional<Repetition> compareWithAnchor();
  bool slotsRepeat(int& counter);
  bool contentsRepeat();
  bool isPastBounds(const Counter& counter, std::int32_t value) const;
  const LoopCounters& counters();

  const Processor& processor_;
  std::int64_t stepLimit_;
  bool foreseesOverflow_;
  std::int64_t due_ = kFirstLook;
  WatchEffort effort_;
  bool isAwake_ = false;
  std::vector<std::unique_ptr<StateWatch>> watches_;  ///< One for each executor's state.
  Anchor anchor_;
  LoopCounters counters_;  ///< Of the loop that was last asked about.
};

}  // namespace kletka::vm
