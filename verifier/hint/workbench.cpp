#include "verifier/hint/workbench.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "interpreter/syntax/lexer.h"
#include "verifier/hint/alignment.h"
#include "verifier/hint/rewrite.h"
#include "verifier/task/family.h"

namespace kletka::hint {
namespace {

/// Every choice among this many hunks is tried; of more, only choices of a few.
constexpr std::size_t kHunksTriedWhole = 8;
constexpr std::size_t kMostHunks = 14;
constexpr int kFewHunks = 2;
/// A route of more edits is no hint.
constexpr std::size_t kMostNamedEdits = 8;
/// Naming one edit lists all the edits of the program, which is dear for a long one.
constexpr Work kMostWorkOfNaming = 200'000;

Work workOfText(const Draft& draft) { return 30 + 4 * static_cast<Work>(draft.size()); }

bool isRightKind(VerdictKind kind) { return kind == VerdictKind::Proved || kind == VerdictKind::Passed; }

std::string withoutWholeNumbers(const std::string& text) {
  std::string rest;
  for (const syntax::Token& token : syntax::lex(text)) {
    if (token.kind != syntax::TokenKind::Integer) rest += token.text;
  }
  return rest;
}

/// The mistake behind a fix that only a reference knew, where one forgotten statement or another number is all of it.
Mistake mistakeInOneLine(const Listing& listing, const Draft& fixed) {
  const std::vector<Change> changes = changesBetween(listing, listing.original(), fixed);
  if (changes.size() != 1) return Mistake::Other;
  const Change& change = changes.front();
  if (!change.put) return Mistake::Other;
  const Piece& fresh = listing[*change.put];
  if (fresh.role != Role::Other) return Mistake::Other;
  if (!change.removes) return Mistake::MissingStatement;
  const Piece& old = listing[listing.original()[change.at]];
  return withoutWholeNumbers(old.text) == withoutWholeNumbers(fresh.text) ? Mistake::WrongNumber : Mistake::Other;
}

}  // namespace

Route Route::followedBy(const Edit& edit) const {
  Route longer{edit.result, corrections, cost + edit.cost()};
  longer.corrections.push_back({edit.mistake, edit.place.span, edit.place.isAfter});
  return longer;
}

Work workOf(const Verdict& verdict) {
  // Without a proof the verifier searches large fields, and an undecided run has used up its steps.
  if (verdict.kind == VerdictKind::Undecided) return 400'000;
  const Work runs = 30 * Work{verdict.fieldsChecked} + (verdict.failure ? verdict.failure->steps / 40 : 0);
  return 600 + runs * (verdict.pointsAreCertain ? 1 : 8);
}

Workbench::Workbench(const Verifier& verifier, const Compilation& answer, const Verdict& verdict, Listing listing,
                     CompileOptions options, Work& spent)
    : verifier_(verifier),
      answer_(answer),
      listing_(std::move(listing)),
      options_(std::move(options)),
      spent_(spent),
      sieve_(verifier, answer, verdict, spent) {
  const task::Overview overview = verifier.task().family->overview();
  const Rules& rules = verifier.task().rules;
  const auto asksFor = [&](Construct construct) {
    return std::find(rules.use.begin(), rules.use.end(), construct) != rules.use.end();
  };
  editOptions_ = {.ofRobot = sieve_.isOfRobot(),
                  .paints = overview.asksForPaint,
                  .prints = overview.asksForOutput,
                  .senses = overview.varies || asksFor(Construct::While),
                  .counts = !overview.varies || asksFor(Construct::Times),
                  .hasRules = !rules.empty()};
}

Executable Workbench::build(const Draft& draft) {
  spent_ += listing_.needsText(draft) ? workOfText(draft) : 4 + static_cast<Work>(draft.size()) / 2;
  return listing_.build(draft);
}

std::vector<Edit> Workbench::promisingEdits(const Draft& draft, EditSet set) {
  const std::optional<Shape> shape = listing_.shapeOf(draft);
  if (!shape) return {};
  const std::vector<GapUse> uses =
      sieve_.isOfRobot() ? sieve_.usesOf(listing_.buildWithMarks(draft, *shape), draft.size()) : std::vector<GapUse>();
  EditOptions options = editOptions_;
  options.set = set;
  std::vector<Edit> edits = editsOf(listing_, draft, *shape, uses, options);
  spent_ += 2 * workOfText(draft) + static_cast<Work>(edits.size() * (1 + draft.size() / 40));
  return edits;
}

std::optional<Score> Workbench::score(const Draft& draft, const Score* parent) {
  const Executable variant = build(draft);
  return variant.ok() ? std::optional(sieve_.score(variant, parent)) : std::nullopt;
}

Verdict Workbench::verify(const std::vector<DiffLine>& diff) {
  Verdict verdict = verifier_.verify(compile(textAfter(diff), options_));
  spent_ += workOf(verdict);
  return verdict;
}

bool Workbench::prove(const Draft& draft) {
  const auto [known, isNew] = verdicts_.emplace(listing_.hashOf(draft), VerdictKind::Failed);
  if (isNew) {
    // What is proved is the very text that the pupil will be shown.
    const Verdict verdict = verify(rewrite(answer_, listing_, draft, Slips::Mended));
    known->second = verdict.kind;
    if (verdict.failure) sieve_.remember(verdict.failure->field);
  }
  return isRightKind(known->second);
}

bool Workbench::isRight(const Draft& draft) {
  ++spent_;
  if (!listing_.shapeOf(draft)) return false;
  if (const auto known = verdicts_.find(listing_.hashOf(draft)); known != verdicts_.end()) {
    return isRightKind(known->second);
  }
  const Executable variant = build(draft);
  return variant.ok() && sieve_.passes(variant) && prove(draft);
}

std::optional<Draft> Workbench::fewestHunksOf(const Draft& right, Work limit) {
  const std::vector<std::vector<Change>> hunks = hunksOf(changesBetween(listing_, listing_.original(), right));
  if (hunks.size() > kMostHunks) return std::nullopt;
  std::vector<std::vector<Change>> choices;
  for (unsigned chosen = 1; chosen + 1 < 1U << hunks.size(); ++chosen) {
    if (hunks.size() > kHunksTriedWhole && std::popcount(chosen) > kFewHunks) continue;
    std::vector<Change>& changes = choices.emplace_back();
    for (std::size_t hunk = 0; hunk < hunks.size(); ++hunk) {
      if ((chosen >> hunk & 1U) != 0) changes.insert(changes.end(), hunks[hunk].begin(), hunks[hunk].end());
    }
  }
  std::stable_sort(choices.begin(), choices.end(), [](const auto& a, const auto& b) { return a.size() < b.size(); });
  for (const std::vector<Change>& changes : choices) {
    if (spent_ > limit) break;
    if (Draft draft = applyChanges(listing_.original(), changes); isRight(draft)) return draft;
  }
  return std::nullopt;
}

/// Undoes a run of changes, or two that lie apart, as the two ends of a block do.
std::optional<Draft> Workbench::withLessOf(const Draft& right, Work limit) {
  const std::vector<Change> changes = changesBetween(listing_, listing_.original(), right);
  const auto count = static_cast<std::ptrdiff_t>(changes.size());
  for (std::ptrdiff_t first = 0; first < count; ++first) {
    for (std::ptrdiff_t last = first; last < count && spent_ <= limit; ++last) {
      std::vector<Change> rest = changes;
      rest.erase(rest.begin() + first, rest.begin() + last + 1);
      if (rest.empty()) continue;
      if (Draft draft = applyChanges(listing_.original(), rest); isRight(draft)) return draft;
      if (last < first + 2) continue;
      rest.insert(rest.begin() + first, changes.begin() + first + 1, changes.begin() + last);
      if (Draft draft = applyChanges(listing_.original(), rest); isRight(draft)) return draft;
    }
  }
  return std::nullopt;
}

Draft Workbench::leastPartOf(Draft right, Work limit) {
  if (std::optional<Draft> less = fewestHunksOf(right, limit)) right = std::move(*less);
  while (std::optional<Draft> less = withLessOf(right, limit)) right = std::move(*less);
  return right;
}

/// Of the edits that lie on a shortest way to `target`, the one that costs least for each line.
std::optional<Edit> Workbench::bestEditTowards(const Draft& draft, const Draft& target) {
  const int distance = distanceBetween(listing_, draft, target);
  const std::optional<Shape> shape = listing_.shapeOf(draft);
  if (distance == 0 || !shape) return std::nullopt;
  std::set<int> wanted;
  for (const Draft* each : {&draft, &target}) {
    for (const PieceId id : *each) wanted.insert(listing_[id].meaning);
  }
  const auto isUnwanted = [&](PieceId id) {
    return id >= listing_.original().size() && !wanted.contains(listing_[id].meaning);
  };
  std::optional<Edit> best;
  for (Edit& edit : editsOf(listing_, draft, *shape, {}, editOptions_)) {
    spent_ += 1 + static_cast<Work>(draft.size() / 20);
    const int left = distance - edit.lines;
    if (left < 0 || (best && edit.cost() * best->lines >= best->cost() * edit.lines)) continue;
    if (std::any_of(edit.result.begin(), edit.result.end(), isUnwanted)) continue;
    if (distanceBetween(listing_, edit.result, target, left) <= left) best = std::move(edit);
  }
  return best;
}

Route Workbench::routeTo(const Draft& target) {
  Route route{listing_.original()};
  const Work limit = spent_ + kMostWorkOfNaming;
  while (route.corrections.size() < kMostNamedEdits && spent_ < limit) {
    const std::optional<Edit> edit = bestEditTowards(route.draft, target);
    if (!edit) break;
    route = route.followedBy(*edit);
  }
  const std::vector<Change> rest = changesBetween(listing_, route.draft, target);
  const auto putsLoop = [&](const Change& change) { return change.put && listing_[*change.put].role == Role::While; };
  const auto dropsCount = [&](const Change& change) {
    return change.removes && listing_[route.draft[change.at]].role == Role::Times;
  };
  // A count that gives way to `нц пока` a line or two further on is one mistake, and no loop is missing.
  const bool replacesCount = editOptions_.senses && std::any_of(rest.begin(), rest.end(), putsLoop) &&
                             std::any_of(rest.begin(), rest.end(), dropsCount);
  for (const std::vector<Change>& hunk : hunksOf(rest)) {
    route.cost += rarityOf(Mistake::Other) + kCostOfLine * static_cast<int>(hunk.size());
    if (replacesCount && hunk.size() == 1 && !hunk.front().removes && putsLoop(hunk.front())) continue;
    const bool onlyAdds = std::none_of(hunk.begin(), hunk.end(), [](const Change& change) { return change.removes; });
    Mistake mistake = Mistake::Other;
    if (onlyAdds && std::any_of(hunk.begin(), hunk.end(), putsLoop)) mistake = Mistake::MissingLoop;
    if (replacesCount && dropsCount(hunk.front())) mistake = Mistake::FixedCount;
    const EditPlace place = placeOf(listing_, route.draft, hunk.front().at, !hunk.front().removes);
    route.corrections.push_back({mistake, place.span, place.isAfter});
  }
  route.draft = applyChanges(route.draft, rest);
  return route;
}

int Workbench::idleLoopsIn(const Draft& draft) {
  const std::optional<Shape> shape = listing_.shapeOf(draft);
  if (!shape || !sieve_.isOfRobot()) return 0;
  spent_ += workOfText(draft);
  const std::vector<bool> reached = sieve_.gapsReachedBy(listing_.buildWithMarks(draft, *shape), draft.size());
  int idle = 0;
  for (std::size_t at = 0; at + 1 < draft.size(); ++at) {
    if (opensLoop(listing_[draft[at]].role) && reached[at] && !reached[at + 1]) ++idle;
  }
  return idle;
}

Fix Workbench::fixOf(const Route& route) {
  Fix fix{.corrections = route.corrections,
          .diff = rewrite(answer_, listing_, route.draft, Slips::Mended),
          .isProved = verdicts_.at(listing_.hashOf(route.draft)) == VerdictKind::Proved};
  if (fix.corrections.size() == 1 && fix.corrections.front().mistake == Mistake::Other) {
    fix.corrections.front().mistake = mistakeInOneLine(listing_, route.draft);
  }
  if (!answer_.repairs.empty()) {
    // The places of the pieces are in the mended text, which has the pupil's lines but not their columns.
    const int lines = static_cast<int>(std::count(answer_.text.begin(), answer_.text.end(), '\n'));
    for (Correction& correction : fix.corrections)
      correction.span = {std::min(correction.span.line, std::max(lines, 1))};
    std::vector<DiffLine> asTyped = rewrite(answer_, listing_, route.draft, Slips::AsTyped);
    if (const Verdict verdict = verify(asTyped); verdict.isRight()) {
      fix.diff = std::move(asTyped);
      fix.isProved = verdict.kind == VerdictKind::Proved;
    }
  }
  fix.text = textAfter(fix.diff);
  std::stable_sort(fix.corrections.begin(), fix.corrections.end(), [](const Correction& a, const Correction& b) {
    return std::pair(a.span.line, a.isAfter) < std::pair(b.span.line, b.isAfter);
  });
  return fix;
}

}  // namespace kletka::hint
