#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/evidence.h"
#include "verifier/verdict/traits.h"

namespace kletka::verify {

/// A run may take this many steps for each cell of its field, on top of one of the allowances below.
inline constexpr std::int64_t kStepsPerCell = 100;
/// Before the proof, which may settle a slow program without running it.
inline constexpr std::int64_t kBriefSteps = 20'000;
/// When runs are all there is to go on.
inline constexpr std::int64_t kPatientSteps = 30'000'000;
/// No run takes more, however large its field: about half a second.
inline constexpr std::int64_t kMaxRunSteps = 200'000'000;
/// A recursion that is run again to see whether it ends gets this many calls for each cell, and no more in all.
inline constexpr std::int64_t kCallsPerCell = 4;
inline constexpr std::int64_t kMaxDeepCalls = 400'000;
/// The search begins no further run once it has spent this many steps on a program, and shrinking likewise.
inline constexpr std::int64_t kSearchSteps = 60'000'000;
inline constexpr std::int64_t kShrinkSteps = 20'000'000;

/// Runs one program on fields of one task, and keeps `Evidence::runs` up to date.
class Search {
 public:
  /// What is known of a field.
  enum class Finding : std::uint8_t {
    Right,
    Wrong,
    Unfinished,  ///< The run used up its allowance of steps or memory.
    LeftOut,     ///< The field is too large for the machine: this says nothing of the program.
  };

  /// The arguments must outlive the search.
  Search(const task::Family& family, const Executable& executable, const Traits& traits, Evidence& evidence);

  /// Each of these stops as soon as the points are settled.
  void tryBriefly(const std::vector<task::Instance>& instances);
  /// Also stops at the first unfinished run, and when `kSearchSteps` are spent. True if all were tried to the end.
  bool tryPatiently(const std::vector<FieldId>& fields);
  /// Tries the fields again and again with other random numbers.
  void tryOtherSeeds(const std::vector<task::Instance>& instances);

  /// One brief run, for a caller that will not read the evidence.
  bool passes(const task::Instance& instance) { return run(instance, kBriefSteps) == Finding::Right; }

  /// Runs on a field that the prover found wrong. If it says that the loop on `endlessLine` never ends there, a run
  /// that does not stop confirms it.
  Finding confirm(const FieldId& id, int endlessLine);

  /// Looks for smaller fields that fail as those found do. `least` is a field below which none fails, if known.
  void shrink(const std::optional<FieldId>& least);

 private:
  struct Record {
    Finding finding = Finding::LeftOut;
    std::int64_t allowance = 0;
    std::optional<Diagnostic> limit{};  ///< What stopped the run, for Unfinished and LeftOut.
  };

  /// Runs unless the field is judged already, or has had this allowance.
  Finding probe(const FieldId& id, std::int64_t allowance);
  Finding run(const task::Instance& instance, std::int64_t allowance, int endlessLine = 0);
  Record judge(const task::Instance& instance, std::int64_t allowance, int endlessLine);
  /// For a run that used up its calls with the Robot at rest, as one that counts down does. Nothing if it is at fault.
  std::optional<Record> excuseRecursion(const task::Instance& instance, std::int64_t steps, std::uint64_t seed);
  Finding note(const FieldId& id, Record record);
  Record leftOut(const Wording& why, const FieldId& id) const;
  void keep(Failure failure);
  /// Brings the rest of the evidence in line with the records.
  void updateEvidence();
  bool hasJudgedAllBelow(const FieldId& id) const;
  void shrink(const std::optional<Failure>& target, std::int64_t stepLimit);

  const task::Family& family_;
  const vm::Bytecode& bytecode_;
  const Traits& traits_;
  std::map<FieldId, Record> records_;
  Evidence& evidence_;
  std::int64_t spent_ = 0;
  std::uint64_t runs_ = 0;
};

}  // namespace kletka::verify
