#include "verifier/verdict/evidence.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <utility>

namespace kletka::verify {
namespace {

constexpr Wording kAnyFault{"fault", {}};
constexpr Wording kTooSlow{"too-slow", {}};
constexpr Wording kBeyondProver{"beyond-prover", {}};
constexpr Wording kUnconfirmed{"unconfirmed", {}};
constexpr Wording kTooLarge{"too-large", {}};

Failure slipAt(std::int64_t length) {
  Failure failure{FailureKind::WrongPaint, FieldId({length}), {kAnyFault}};
  failure.extraCount = 1;
  return failure;
}

Failure crashAt(std::int64_t length) { return {FailureKind::Crash, FieldId({length}), {kAnyFault}}; }

/// "failed 1 likely, beyond-prover"
std::string inWords(const Verdict& verdict) {
  std::string text = std::string(codeOf(verdict.kind)) + " ";
  text += verdict.points ? std::to_string(*verdict.points) + (verdict.pointsAreCertain ? "" : " likely") : "?";
  if (verdict.reason) text += ", " + std::string(verdict.reason->message.code());
  if (verdict.failureIsSmallest) text += ", smallest";
  if (verdict.graveFailure) text += ", grows";
  if (verdict.assumesNoOverflow) text += ", no overflow";
  if (verdict.leftOut) text += ", left out";
  return text;
}

TEST(Decide, FollowsTheTable) {
  const proof::Result none = proof::NoProof{{kBeyondProver}};
  const proof::Result right = proof::Proved{};
  const proof::Result one = proof::Refuted{{FieldId({2})}, 1};
  const proof::Result zero = proof::Refuted{{FieldId({2})}, 0, proof::Witness{FieldId({9})}};
  const proof::Result wrong = proof::Refuted{{FieldId({2})}};
  const Diagnostic doubt{kUnconfirmed};
  const Diagnostic slow{kTooSlow};
  const LeftOut vast{1, FieldId({5000}), kTooLarge};

  const std::pair<Evidence, std::string> table[] = {
      {{true, {5}, right}, "proved 2"},
      {{true, {5}, proof::Proved{true}}, "proved 2, no overflow"},
      {{true, {.fieldsJudged = 5, .unfinished = slow, .leftOut = vast}, right}, "proved 2"},
      {{true, {.fieldsJudged = 5, .coversFamily = true}, none}, "proved 2"},
      {{true, {5}, none}, "passed 2 likely, beyond-prover"},
      {{true, {.fieldsJudged = 5, .leftOut = vast}, none}, "passed 2 likely, beyond-prover, left out"},
      {{true, {.leftOut = vast}, none}, "undecided ?, too-large"},
      {{true, {}, none}, "undecided ?, verify-nothing-run"},
      {{true, {.fieldsJudged = 5, .unfinished = slow}, none}, "undecided ?, too-slow"},
      {{true, {5}, one, doubt}, "undecided ?, unconfirmed"},
      {{true, {5, slipAt(2)}, one, doubt}, "failed 1, smallest"},
      {{true, {5, slipAt(3)}, one, doubt}, "failed 1"},
      {{true, {5, slipAt(2)}, proof::Refuted{{FieldId({2})}, 1, {}, true}, doubt}, "failed 1, smallest, no overflow"},
      {{true, {5, slipAt(2)}, wrong, doubt}, "failed 1 likely, verify-points-not-proved, smallest"},
      {{true, {5, slipAt(2)}, zero, doubt}, "failed ?, unconfirmed, smallest"},
      {{true, {5, slipAt(2), crashAt(9)}, zero, doubt}, "failed 0, smallest, grows"},
      {{true, {5, slipAt(2)}, none}, "failed 1 likely, beyond-prover"},
      {{true, {5, slipAt(2), {}, slow}, none}, "failed ?, too-slow"},
      {{true, {5, crashAt(2), crashAt(2), slow}, none}, "failed 0"},
      {{true, {5, crashAt(2), crashAt(2), {}, {}, false, true}, none}, "failed 0, smallest"},
      {{true, {5, crashAt(2), crashAt(2)}, right}, "failed 0"},
      {{true, {5, slipAt(2)}, right}, "failed 1 likely, verify-points-not-proved"},
      {{false, {5, slipAt(2), crashAt(9)}, none}, "failed 0"},
  };
  for (const auto& [evidence, expected] : table) EXPECT_EQ(inWords(decide(evidence)), expected);
}

}  // namespace
}  // namespace kletka::verify
