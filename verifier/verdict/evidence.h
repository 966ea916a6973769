#pragma once

#include <optional>
#include <vector>

#include "verifier/proof/messages.h"
#include "verifier/proof/result.h"
#include "verifier/verdict/verdict.h"

namespace kletka::verify {

/// What the runs of one program have shown.
struct RunEvidence {
  int fieldsJudged = 0;
  std::optional<Failure> smallestFailure{};
  std::optional<Failure> smallestGraveFailure{};
  /// The limit that a run met on a field which it should have finished.
  std::optional<Diagnostic> unfinished{};
  std::optional<LeftOut> leftOut{};
  /// Every field of the family was judged, and another run would end the same way.
  bool coversFamily = false;
  /// The same for the fields that are smaller than `smallestFailure`.
  bool coversSmallerFields = false;
};

/// All that is known of one program on one task.
struct Evidence {
  bool partialCredit = true;  ///< The task gives 1 point for a small slip.
  RunEvidence runs{};
  proof::Result proof = proof::NoProof{{msg::kVerifyProofNotTried}};
  /// What to say if no run shows the fault on which the prover's points rest.
  std::optional<Diagnostic> unconfirmed{};
};

/// A run has earned 0 points, so no other field can change them.
bool isSettled(const Evidence& evidence);

/// No field is worse than the worst that a run has shown.
bool isCertain(const Evidence& evidence);

/// The exam's rule, and what may be claimed for it. Its failures are those of the evidence, not yet explained.
Verdict decide(const Evidence& evidence);

/// The rule of ОГЭ task 16, given the run on each test in order.
Verdict decideTests(const std::vector<RunEvidence>& tests, bool partialCredit);

/// A right answer that breaks a rule of its task earns 1 point. Its failure is shown on `example`.
Verdict withBreaches(Verdict verdict, std::vector<Diagnostic> breaches, const FieldId& example);

}  // namespace kletka::verify
