#include "verifier/chain/chain_prover.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "verifier/chain/doubt_search.h"
#include "verifier/chain/effort.h"
#include "verifier/chain/messages.h"
#include "verifier/chain/steps.h"
#include "verifier/chain/strips.h"
#include "verifier/chain/trace.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/trial.h"

namespace kletka::chain {
namespace {

constexpr std::int64_t kStepsForRun = 500'000;
/// The work of building and judging a field, and more for each of its rectangles.
constexpr std::int64_t kFieldWork = 1000;
constexpr std::int64_t kRectangleWork = 20;
/// Counters are followed exactly this far at first, and four times as far whenever that proves too coarse.
constexpr std::int64_t kFirstReach = 2;
constexpr std::int64_t kFarthestReach = 1 << 20;

class Prover {
 public:
  Prover(const vm::Bytecode& bytecode, const ChainFamily& family)
      : bytecode_(bytecode), family_(family), cutting_(cutIntoStrips(family)), steps_(family, cutting_, effort_) {}

  proof::Result decide(bool partialCredit) {
    const std::optional<FieldId> smallest = findFailing(Fault::AnyWrongCell);
    if (!smallest) return proof::Proved{steps_.assumesNoOverflow()};
    proof::Refuted refuted{{*smallest}};
    try {
      std::optional<FieldId> zero = smallest;
      if (partialCredit && grades_.at(*smallest) == Grade::Slip) zero = findFailing(Fault::TooManyExtra);
      if (!zero) zero = findFailing(Fault::TooManyMissed);
      refuted.points = zero ? 0 : 1;
      if (zero) refuted.zero = {*zero};
      refuted.assumesNoOverflow = !zero && steps_.assumesNoOverflow();
    } catch (const GiveUp&) {
      return refuted;
    }
    return refuted;
  }

 private:
  enum class Grade : std::uint8_t { Right, Slip, Grave };

  std::optional<FieldId> findFailing(Fault fault) {
    while (const auto strips = findDoubtfulField(family_.pattern(), cutting_, steps_, fault, reach_, effort_)) {
      const FieldId field = ChainFamily::idOf(cutting_.wordOf(*strips));
      const bool isKnown = grades_.contains(field);
      if (!isKnown) grades_.emplace(field, study(field, *strips));
      if (grades_.at(field) >= (fault == Fault::AnyWrongCell ? Grade::Slip : Grade::Grave)) return field;
      if (isKnown) reach_ *= 4;
      if (reach_ > kFarthestReach) effort_.giveUp();
    }
    return std::nullopt;
  }

  /// Judges a run as the search does. Unless it earns 0 points, it is repeated under the tracer and its steps are kept.
  Grade study(const FieldId& id, const std::vector<int>& strips) {
    effort_.spend(kFieldWork + family_.buildingWork(id) * kRectangleWork);
    const auto tooLong = [&] { return GiveUp{{Message(msg::kChainProofLongRun, {{"field", family_.onField(id)}})}}; };
    const std::optional<task::Instance> instance = family_.build(id);
    if (!instance) throw tooLong();
    Field field = instance->field;
    const verify::Trial trial = verify::runTrial(bytecode_, field, {kStepsForRun});
    const bool isExcused = (trial.overflowed || trial.ranOutOfCalls) && !family_.isModest(id);
    if (trial.outcome.status == RunStatus::Limit || isExcused) throw tooLong();
    const std::optional<Failure> failure = verify::findFailure(*instance, field, trial.outcome, trial.printed);
    if (failure && failure->isGrave()) return Grade::Grave;

    const StripRow row(cutting_, strips);
    try {
      steps_.learn(strips, row, traceRun(bytecode_, *instance, row, effort_), failure ? &*failure : nullptr);
    } catch (const task::Overflow&) {
      effort_.giveUp();
    }
    return failure ? Grade::Slip : Grade::Right;
  }

  const vm::Bytecode& bytecode_;
  const ChainFamily& family_;
  Effort effort_;
  Cutting cutting_;
  StepTable steps_;
  std::map<FieldId, Grade> grades_;
  std::int64_t reach_ = kFirstReach;
};

}  // namespace

proof::Result prove(const vm::Bytecode& bytecode, const ChainFamily& family, bool partialCredit) {
  try {
    requireTraceable(bytecode);
    return Prover(bytecode, family).decide(partialCredit);
  } catch (const GiveUp& giveUp) {
    return proof::NoProof{giveUp.reason};
  }
}

}  // namespace kletka::chain
