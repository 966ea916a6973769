#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "verifier/hint/edits.h"
#include "verifier/hint/fix.h"
#include "verifier/hint/listing.h"
#include "verifier/hint/sieve.h"

namespace kletka::hint {

/// A way from the pupil's program to another draft.
struct Route {
  Draft draft;
  std::vector<Correction> corrections{};
  int cost = 0;

  Route followedBy(const Edit& edit) const;
};

/// The work of a verdict, judged by what it reports.
Work workOf(const Verdict& verdict);

/// Builds, runs, proves and words the variants of one answer, and counts the work of all that.
class Workbench {
 public:
  /// `listing` is of `answer`. The verifier, the answer and `spent` must outlive the workbench.
  Workbench(const Verifier& verifier, const Compilation& answer, const Verdict& verdict, Listing listing,
            CompileOptions options, Work& spent);

  Listing& listing() { return listing_; }

  /// The edits of a draft that can matter to its runs.
  std::vector<Edit> promisingEdits(const Draft& draft, EditSet set);
  /// Nothing for a draft that has errors.
  std::optional<Score> score(const Draft& draft, const Score* parent);
  /// For a draft that passed the sieve: whether the verifier calls it right.
  bool prove(const Draft& draft);
  /// The sieve, and then the proof. `draft` need not have a shape.
  bool isRight(const Draft& draft);

  /// The least part of the changes towards `right` that is right as well, as far as the work up to `limit` finds.
  Draft leastPartOf(Draft right, Work limit);
  /// Names the changes that lead to `target` as edits of the catalogue, as far as they are such.
  Route routeTo(const Draft& target);
  /// How many loops of a right draft run on none of the sieve's fields.
  int idleLoopsIn(const Draft& draft);
  /// For a route to a draft that was proved.
  Fix fixOf(const Route& route);

 private:
  Executable build(const Draft& draft);
  Verdict verify(const std::vector<DiffLine>& diff);
  std::optional<Draft> fewestHunksOf(const Draft& right, Work limit);
  std::optional<Draft> withLessOf(const Draft& right, Work limit);
  std::optional<Edit> bestEditTowards(const Draft& draft, const Draft& target);

  const Verifier& verifier_;
  const Compilation& answer_;
  Listing listing_;
  CompileOptions options_;
  Work& spent_;
  Sieve sieve_;
  EditOptions editOptions_;
  std::map<std::uint64_t, VerdictKind> verdicts_;  ///< By the hash of the draft.
};

}  // namespace kletka::hint
