#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "verifier/chain/chain_family.h"
#include "verifier/chain/effort.h"
#include "verifier/chain/numbering.h"
#include "verifier/chain/strips.h"
#include "verifier/chain/trace.h"
#include "verifier/verdict/verdict.h"

// What runs have shown of each strip (docs/chain-proofs.md, "Histories").
namespace kletka::chain {

/// A counter of the cut before a strip, plus a number.
struct Carried {
  static constexpr int kNoCounter = -1;

  int counter = kNoCounter;
  std::int64_t added = 0;

  bool operator==(const Carried&) const = default;
};

/// What a strip does between the history of the cut before it and that of the cut after it. The counters of a cut are
/// the numbers that are carried forwards over it and compared later; they are no part of its history.
struct Step {
  int history = 0;                  ///< Of the cut after.
  std::vector<Bracket> guards{};    ///< For each counter before, the values with which the step is taken.
  std::vector<Carried> counters{};  ///< Each counter after.
  std::int64_t extra = 0;
  std::int64_t missed = 0;
  std::int64_t surplus = 0;  ///< Its share of the printed number, less its share of the right one.

  bool operator==(const Step&) const = default;
};

class StepTable {
 public:
  /// The history before the first strip and after the last.
  static constexpr int kOutside = 0;

  /// The arguments must outlive the table.
  StepTable(const ChainFamily& family, const Cutting& cutting, Effort& effort);

  /// Takes in a run that ended in the right place with the right output. `slip` is its wrong paint, if any.
  void learn(const std::vector<int>& strips, const StripRow& row, const Trace& trace, const Failure* slip);

  std::span<const Step> stepsFrom(std::int64_t history, int strip) const;
  /// Some sum is not known exactly. It does not overflow on a modest field.
  bool assumesNoOverflow() const { return assumesNoOverflow_; }

 private:
  class Lesson;

  const ChainFamily& family_;
  const Cutting& cutting_;
  Effort& effort_;
  Numbering states_;
  Numbering histories_;
  std::map<std::pair<std::int64_t, int>, std::vector<Step>> steps_;
  bool assumesNoOverflow_ = false;
  std::int64_t largestGain_ = 0;  ///< The most that one strip adds to any sum.
  std::int64_t modestStrips_ = 0;
};

}  // namespace kletka::chain
