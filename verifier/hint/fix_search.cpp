#include "verifier/hint/fix_search.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <unordered_set>
#include <utility>

#include "base/lines.h"
#include "verifier/hint/alignment.h"
#include "verifier/hint/frontier.h"
#include "verifier/hint/required_helper.h"
#include "verifier/hint/rewrite.h"
#include "verifier/hint/workbench.h"

namespace kletka::hint {
namespace {

constexpr std::size_t kMostReferencesRead = 40;
constexpr std::size_t kMostReferencesUsed = 3;
constexpr Work kWorkOfReference = 40'000;
/// Three separate mistakes in a dozen lines take about two thirds of this. The rest of a budget is for the single edits
/// of a long program.
constexpr Work kWorkOfSeveralEdits = 1'000'000;
/// More separate mistakes than this make another program.
constexpr std::size_t kMostCorrections = 6;
/// Every single edit of this cost is tried before any pair, which could not be cheaper.
constexpr int kCheapestPair = 25;
constexpr int kCostOfIdleLoop = 16;

/// Counting steps off the picture is one mistake, in however many places it is made.
bool isAnotherProgram(const std::vector<Correction>& corrections) {
  const auto isNoCount = [](const Correction& each) {
    return each.mistake != Mistake::FixedCount && each.mistake != Mistake::RepeatedCommand;
  };
  const auto others = static_cast<std::size_t>(std::count_if(corrections.begin(), corrections.end(), isNoCount));
  return std::min(others + 1, corrections.size()) > kMostCorrections;
}

/// How long to look for a better fix than one of so many changed lines, in 16ths of the budget.
Work patienceFor(int lines) {
  if (lines <= 3) return 0;
  return lines == 4 ? 1 : std::min(lines, 8);
}

}  // namespace

class FixSearch::State {
 public:
  State(Verifier verifier, Compilation answer, Verdict verdict, FixOptions options)
      : verifier_(std::move(verifier)),
        answer_(std::move(answer)),
        verdict_(std::move(verdict)),
        options_(std::move(options)),
        limit_(options_.budget) {}

  bool advance(Work work) {
    const Work pause = spent_ + std::min(work, std::numeric_limits<Work>::max() - spent_);
    do {
      step();
    } while (stage_ != Stage::Over && spent_ < pause);
    return stage_ == Stage::Over;
  }

  Work spent() const { return spent_; }
  const std::optional<Fix>& fix() const { return fix_; }

 private:
  enum class Stage : std::uint8_t { Start, Closers, Singles, References, Deeper, Over };

  void step() {
    switch (stage_) {
      case Stage::Start:
        return start();
      case Stage::Closers:
        return tryCloser();
      case Stage::Singles:
        // A long program may not get through its single edits, and the references must have their turn.
        if (spent_ > limit_ / 2 || !tryEdit()) readReferences();
        return;
      case Stage::References:
        return tryReference();
      case Stage::Deeper:
        if (spent_ > limit_ || (!tryEdit() && !followLead())) finish();
        return;
      case Stage::Over:
        return;
    }
  }

  void start() {
    stage_ = Stage::Over;
    if (verdict_.isRight() || lackedHelper(verdict_)) return;
    if (!answer_.ok()) {
      if (answer_.text.size() <= kMaxListedBytes) typedLines_ = splitLines(answer_.text);
      if (typedLines_.size() <= kMaxPieces) stage_ = Stage::Closers;
      return;
    }
    std::optional<Listing> listing = Listing::of(answer_, options_.compile);
    // Even one edit must have something of the pupil's to start from.
    const auto isStatement = [&](PieceId id) { return isSimple((*listing)[id].role); };
    if (!listing || std::none_of(listing->original().begin(), listing->original().end(), isStatement)) return;
    bench_ = std::make_unique<Workbench>(verifier_, answer_, verdict_, std::move(*listing), options_.compile, spent_);
    const Draft& original = bench_->listing().original();
    seen_.insert(bench_->listing().hashOf(original));
    follow({{original}, bench_->score(original, nullptr).value_or(Score{}), EditSet::All});
    stage_ = Stage::Singles;
  }

  /// Mending leaves a block open when it could end in several places. The verdict can tell which was meant.
  void tryCloser() {
    const std::size_t after = nextCloser_ / 2;
    const char* closer = nextCloser_++ % 2 == 0 ? "кц" : "все";
    if (after >= typedLines_.size() || spent_ > limit_) {
      stage_ = Stage::Over;
      return;
    }
    const auto opener = std::clamp<std::size_t>(answer_.errors.front().span.line, 1, after + 1);
    const std::string_view model = typedLines_[opener - 1];
    std::vector<DiffLine> diff;
    for (std::size_t line = 0; line < typedLines_.size(); ++line) {
      diff.push_back({DiffLine::Kind::Same, static_cast<int>(line + 1), std::string(typedLines_[line])});
      if (line != after) continue;
      diff.push_back({DiffLine::Kind::Added, 0, std::string(model.substr(0, model.find_first_not_of(" \t"))) + closer});
    }
    std::string text = textAfter(diff);
    const Compilation closed = compile(text, options_.compile);
    spent_ += 200 + static_cast<Work>(text.size());
    if (!closed.ok() || !verifier_.passes(closed, verifier_.firstInstances())) return;
    const Verdict verdict = verifier_.verify(closed);
    spent_ += workOf(verdict);
    if (!verdict.isRight()) return;
    const Correction correction{Mistake::UnclosedBlock, {static_cast<int>(after + 1)}, true};
    fix_ = {std::move(text), {correction}, std::move(diff), verdict.kind == VerdictKind::Proved};
    stage_ = Stage::Over;
  }

  int costLimit() const { return best_ ? best_->cost : std::numeric_limits<int>::max(); }

  void follow(Lead lead) {
    edits_ = bench_->promisingEdits(lead.route.draft, lead.next);
    nextEdit_ = 0;
    lead_ = std::move(lead);
  }

  bool followLead() {
    frontier_.add(std::exchange(fresh_, {}));
    spent_ += static_cast<Work>(frontier_.size() / 50 + lead_.route.draft.size());
    std::optional<Lead> lead = frontier_.take(costLimit());
    // A variant that is no longer the pupil's program does not become it again by further edits.
    if (lead && keepsMost(bench_->listing(), lead->route.draft)) follow(std::move(*lead));
    return lead.has_value();
  }

  /// Tries the next edit of the present lead. False if none is left that could be better than the best.
  bool tryEdit() {
    if (nextEdit_ == edits_.size() || lead_.route.cost + edits_[nextEdit_].cost() >= costLimit()) return false;
    const Edit& edit = edits_[nextEdit_++];
    if (!seen_.insert(bench_->listing().hashOf(edit.result)).second) return true;
    const std::optional<Score> score = bench_->score(edit.result, &lead_.score);
    if (!score) return true;
    Route route = lead_.route.followedBy(edit);
    if (score->passes && bench_->prove(route.draft)) {
      offer(std::move(route));
    } else {
      fresh_.push_back({std::move(route), *score});
    }
    return true;
  }

  /// A new loop beside one of the pupil's that never runs goes round the mistake, and does not name it.
  void chargeForDetour(Route& route) {
    const auto addsLoop = [](const Correction& each) { return each.mistake == Mistake::MissingLoop; };
    if (std::none_of(route.corrections.begin(), route.corrections.end(), addsLoop)) return;
    route.cost += kCostOfIdleLoop * bench_->idleLoopsIn(route.draft);
  }

  void offer(Route route) {
    const Listing& listing = bench_->listing();
    const bool isSingle = route.corrections.size() == 1 && route.corrections.front().mistake != Mistake::Other;
    if (!isSingle && (isAnotherProgram(route.corrections) || !keepsMost(listing, route.draft))) return;
    if (route.cost < costLimit()) chargeForDetour(route);
    if (route.cost >= costLimit()) return;
    const int lines = distanceBetween(listing, listing.original(), route.draft);
    // However many lines a counted loop replaces, it is one idea.
    const Mistake first = route.corrections.front().mistake;
    const bool isOneLoop = isSingle && (first == Mistake::WrittenOut || first == Mistake::WrongRepeats);
    patience_ = route.cost <= kCheapestPair || isOneLoop ? 0 : options_.budget / 16 * patienceFor(lines);
    best_ = std::move(route);
    if (stage_ == Stage::Deeper) limit_ = std::min(limit_, spent_ + patience_);
  }

  void readReferences() {
    if (best_ && best_->cost <= kCheapestPair) return finish();
    stage_ = Stage::References;
    std::vector<std::string>& texts = options_.references;
    if (texts.size() > kMostReferencesRead) texts.resize(kMostReferencesRead);
    if (!verifier_.task().solution.empty()) texts.insert(texts.begin(), verifier_.task().solution);
    Listing& listing = bench_->listing();
    const CompileOptions options = answerOptions(verifier_.task());
    std::unordered_set<std::uint64_t> known;
    for (const std::string& text : texts) {
      if (text.size() > kMaxListedBytes) continue;
      spent_ += 100 + static_cast<Work>(text.size() / 2);
      const Compilation compiled = compile(text, options);
      const std::optional<Listing> reference = compiled.ok() ? Listing::of(compiled, options) : std::nullopt;
      std::optional<Draft> draft = reference ? transplant(listing, *reference) : std::nullopt;
      if (!draft || !known.insert(listing.hashOf(*draft)).second) continue;
      const int distance = distanceBetween(listing, listing.original(), *draft);
      references_.emplace_back(distance, std::move(*draft));
    }
    std::stable_sort(references_.begin(), references_.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    if (references_.size() > kMostReferencesUsed) references_.resize(kMostReferencesUsed);
  }

  void tryReference() {
    if (references_.empty() || spent_ > limit_) {
      stage_ = Stage::Deeper;
      limit_ = std::min(limit_, spent_ + kWorkOfSeveralEdits);
      if (best_) limit_ = std::min(limit_, spent_ + patience_ - 1);
      return;
    }
    const Draft draft = std::move(references_.front().second);
    references_.erase(references_.begin());
    if (bench_->isRight(draft)) offer(bench_->routeTo(bench_->leastPartOf(draft, spent_ + kWorkOfReference)));
  }

  void finish() {
    stage_ = Stage::Over;
    if (!best_) return;
    if (best_->corrections.size() > 1) {
      // The edits that led here may have been a detour.
      Route direct = bench_->routeTo(bench_->leastPartOf(best_->draft, spent_ + kWorkOfReference));
      chargeForDetour(direct);
      if (direct.cost < best_->cost) best_ = std::move(direct);
    }
    fix_ = bench_->fixOf(*best_);
  }

  Verifier verifier_;
  Compilation answer_;
  Verdict verdict_;
  FixOptions options_;
  Work spent_ = 0;
  Work limit_;
  Stage stage_ = Stage::Start;

  std::vector<std::string_view> typedLines_;
  std::size_t nextCloser_ = 0;

  std::unique_ptr<Workbench> bench_;
  std::unordered_set<std::uint64_t> seen_;
  Lead lead_;
  std::vector<Edit> edits_;  ///< Of `lead_`, as are the two below.
  std::size_t nextEdit_ = 0;
  std::vector<Lead> fresh_;
  Frontier frontier_;
  std::vector<std::pair<int, Draft>> references_;  ///< By their distance from the answer.

  std::optional<Route> best_;
  Work patience_ = 0;
  std::optional<Fix> fix_;
};

FixSearch::FixSearch(const Verifier& verifier, const Compilation& answer, const Verdict& verdict, FixOptions options)
    : state_(std::make_unique<State>(verifier, answer, verdict, std::move(options))) {}
FixSearch::FixSearch(FixSearch&& other) noexcept = default;
FixSearch& FixSearch::operator=(FixSearch&& other) noexcept = default;
FixSearch::~FixSearch() = default;

bool FixSearch::advance(std::int64_t work) { return state_->advance(work); }
std::int64_t FixSearch::spent() const { return state_->spent(); }
const std::optional<Fix>& FixSearch::fix() const { return state_->fix(); }

std::optional<Fix> findFix(const Verifier& verifier, const Compilation& answer, const Verdict& verdict,
                           FixOptions options) {
  FixSearch search(verifier, answer, verdict, std::move(options));
  search.advance(std::numeric_limits<std::int64_t>::max());
  return search.fix();
}

}  // namespace kletka::hint
