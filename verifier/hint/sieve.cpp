#include "verifier/hint/sieve.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "verifier/task/family.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/trial.h"

namespace kletka::hint {
namespace {

constexpr std::size_t kScoredFields = 4;
constexpr std::size_t kScoredTests = 8;
constexpr std::size_t kMostGrounds = 120;
/// Larger fields are left to the proof.
constexpr Coord kLongestSide = 200;
constexpr Coord kLongestScoredSide = 30;

/// A run gets these steps, or a few times as many as the pupil's own run took.
constexpr std::int64_t kStepsOnAnyField = 400;
constexpr std::int64_t kStepsOnEachCell = 16;
constexpr std::int64_t kLongestOwnRun = 100'000;
constexpr std::size_t kBytesOfRun = std::size_t{4} << 20;

constexpr Work kWorkOfRun = 2;
constexpr Work kWorkOfBlindRun = 30;
constexpr std::int64_t kStepsPerWork = 80;

Coord wayBetween(Cell from, Cell to) { return std::abs(from.x - to.x) + std::abs(from.y - to.y); }

/// `weight` times `part / whole`, and no more than `weight`.
int share(int weight, std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0 : static_cast<int>(weight * std::min(part, whole) / whole);
}

bool drivesRobot(const Task& task, const checked::Program& program) {
  const auto uses = [&](Executor executor) {
    return std::find(program.executors.begin(), program.executors.end(), executor) != program.executors.end();
  };
  return task.tests.empty() && !task.exercise && (uses(Executor::Robot) || uses(Executor::Maze));
}

}  // namespace

/// Notes what the Robot had around it in each gap, until it paints a wrong cell.
class Sieve::GapWatcher final : public Observer {
 public:
  GapWatcher(const Ground& ground, const Field& field, int firstLine, std::size_t gaps)
      : ground_(ground), field_(field), firstLine_(firstLine), uses_(gaps, {false, 0, 0}) {}

  void onStatement(const Place& place) override {
    const int line = place.span.line - firstLine_;
    const auto gap = static_cast<std::size_t>(line / 2);
    if (wentWrong_ || !place.file.empty() || line < 0 || line % 2 != 0 || gap >= uses_.size()) return;
    GapUse& use = uses_[gap];
    Around sensed = field_.isOnPaint() ? kHere : 0;
    for (const Side side : kSides) sensed |= field_.isBlocked(side) ? bitOf(side) : 0;
    use.everTrue |= sensed;
    use.everFalse |= static_cast<Around>(~sensed);
    if (std::exchange(use.reached, true)) return;
    ++reached_;
    Around paintable = mayPaint(field_.robot()) ? kHere : 0;
    for (const Side side : kSides) paintable |= mayPaint(neighbour(field_.robot(), side)) ? bitOf(side) : 0;
    use.firstArrivals = {{sensed, paintable}};
  }
  void onPaint(Cell cell, bool /*fresh*/) override { wentWrong_ = wentWrong_ || !mayPaint(cell); }
  bool isListening() const override { return !wentWrong_; }

  const std::vector<GapUse>& uses() const { return uses_; }
  std::size_t reached() const { return reached_; }

 private:
  bool mayPaint(Cell cell) const { return ground_.instance.paintIsFree || ground_.paintable.contains(cell); }

  const Ground& ground_;
  const Field& field_;
  int firstLine_;
  std::vector<GapUse> uses_;
  std::size_t reached_ = 0;
  bool wentWrong_ = false;
};

Sieve::Sieve(const Verifier& verifier, const Executable& answer, const Verdict& verdict, Work& spent)
    : verifier_(verifier),
      answer_(answer),
      spent_(spent),
      isOfRobot_(drivesRobot(verifier.task(), *answer.program)),
      asksForOutput_(verifier.task().family->overview().asksForOutput) {
  const task::Family& family = *verifier.task().family;
  std::vector<FieldId> scored{family.example()};
  if (verdict.failure) scored.push_back(verdict.failure->field);
  const std::vector<FieldId> spread = family.spread(task::kSpreadSize);
  scored.insert(scored.end(), spread.begin(), spread.end());
  for (const FieldId& id : scored) {
    if (order_.size() == (isOfRobot_ ? kScoredFields : kScoredTests)) break;
    const std::optional<task::Instance> instance = family.build(id);
    if (!instance) continue;
    const Rect extent = task::extentOf(*instance);
    if (std::max(extent.width(), extent.height()) <= kLongestScoredSide) add(*instance, order_.size());
  }
  scored_ = order_.size();
  for (const task::Instance& instance : verifier.firstInstances()) add(instance, order_.size());
  if (verdict.failure) remember(verdict.failure->field);
}

void Sieve::add(const task::Instance& instance, std::size_t position) {
  const Rect extent = task::extentOf(instance);
  const auto isSame = [&](const Ground& known) { return known.instance.id == instance.id; };
  if (std::max(extent.width(), extent.height()) > kLongestSide || grounds_.size() == kMostGrounds ||
      std::any_of(grounds_.begin(), grounds_.end(), isSame)) {
    return;
  }
  Ground ground{.instance = instance, .paintable = instance.field.painted()};
  for (const Rect& cells : instance.goal) {
    forEachCell(cells, [&](Cell cell) {
      if (ground.paintable.insert(cell)) ground.toPaint.push_back(cell);
    });
  }
  ground.span = extent.width() + extent.height();
  ground.steps = kStepsOnAnyField + kStepsOnEachCell * (extent.width() + 2) * (extent.height() + 2);
  if (isOfRobot_) {
    Field field = instance.field;
    const Outcome own =
        verify::runTrial(*answer_.bytecode, field, {.steps = kLongestOwnRun, .bytes = kBytesOfRun}).outcome;
    spent_ += kWorkOfRun + own.steps / kStepsPerWork;
    if (own.status == RunStatus::Ok) ground.steps = std::max(ground.steps, 3 * own.steps);
  }
  order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(position), grounds_.size());
  grounds_.push_back(std::move(ground));
}

void Sieve::remember(const FieldId& field) {
  if (const std::optional<task::Instance> instance = verifier_.task().family->build(field)) add(*instance, scored_);
}

Executable Sieve::toRun(const Executable& variant) {
  if (!isOfRobot_ || !asksForOutput_) return variant;
  spent_ += kWorkOfBlindRun;
  return verify::withLabelsMarked(variant);
}

Score Sieve::run(const Executable& variant, const Ground& ground, Observer* observer, Field* field) {
  const task::Instance& instance = ground.instance;
  if (!isOfRobot_) {
    spent_ += kWorkOfBlindRun;
    const bool passes = verifier_.passes(variant, {&instance, 1});
    return {.lag = passes ? 0 : 500, .behaviour = passes ? 1U : 0U, .passes = passes};
  }
  std::optional<Field> own;
  Field& end = field != nullptr ? *field : own.emplace(instance.field);
  const std::int64_t steps = observer != nullptr ? 3 * ground.steps : ground.steps;
  const verify::Trial trial =
      verify::runTrial(*variant.bytecode, end, {.steps = steps, .observer = observer, .bytes = kBytesOfRun});
  const RunStatus status = trial.outcome.status;
  const auto cells = static_cast<std::int64_t>(ground.toPaint.size());
  spent_ += kWorkOfRun + (trial.outcome.steps * (observer != nullptr ? 10 : 1) + 2 * cells) / kStepsPerWork;

  std::int64_t missed = 0;
  Coord toMissed = ground.span;
  for (const Cell cell : ground.toPaint) {
    if (end.painted().contains(cell)) continue;
    ++missed;
    toMissed = std::min(toMissed, wayBetween(end.robot(), cell));
  }
  const std::int64_t extra =
      instance.paintIsFree ? 0 : end.painted().size() - instance.field.painted().size() - (cells - missed);
  const Coord toFinish = wayBetween(end.robot(), task::nearestFinish(instance, end.robot()));
  const bool ended = status == RunStatus::Ok;
  if (ended && missed == 0 && extra == 0 && toFinish == 0 &&
      !verify::findFailure(instance, end, trial.outcome, trial.printed)) {
    return {.passes = true};
  }
  Score score;
  score.lag = 50 + share(700, missed, cells) + (missed > 0 ? 50 + share(150, toMissed, ground.span) : 0) +
              share(cells > 0 ? 250 : 900, toFinish, ground.span);
  score.faults = (ended ? 0 : 150) + (extra > 0 ? 80 + share(220, extra, 10) : 0);
  score.behaviour = mixedWith(static_cast<std::uint64_t>(status), missed);
  if (ended || status == RunStatus::Crash) {
    score.behaviour = mixedWith(mixedWith(mixedWith(score.behaviour, extra), end.robot().x), end.robot().y);
  }
  return score;
}

Score Sieve::score(const Executable& variant, const Score* parent) {
  const Executable running = toRun(variant);
  Score total{.passes = true};
  for (std::size_t index = 0; index < scored_; ++index) {
    const Score one = run(running, grounds_[order_[index]]);
    total.lag += one.lag;
    total.faults += one.faults;
    total.behaviour = mixedWith(total.behaviour, static_cast<std::int64_t>(one.behaviour));
    total.passes = total.passes && one.passes;
    if (index > 0) continue;
    total.lagOnFirst = one.lag;
    if (parent != nullptr && one.lag > parent->lagOnFirst) {
      total.lag = parent->lag + one.lag - parent->lagOnFirst;
      total.faults = std::max(parent->faults, one.faults);
      return total;
    }
  }
  const int count = std::max(1, static_cast<int>(scored_));
  total.lag /= count;
  total.faults /= count;
  total.passes = total.passes && passesFrom(running, scored_);
  return total;
}

bool Sieve::passes(const Executable& variant) { return passesFrom(toRun(variant), 0); }

bool Sieve::passesFrom(const Executable& variant, std::size_t first) {
  const auto at = [&](std::size_t index) { return order_.begin() + static_cast<std::ptrdiff_t>(index); };
  for (std::size_t index = first; index < order_.size(); ++index) {
    if (run(variant, grounds_[order_[index]]).passes) continue;
    if (index > scored_) std::rotate(at(scored_), at(index), at(index + 1));
    return false;
  }
  return true;
}

std::vector<GapUse> Sieve::usesOf(const Marked& marked, std::size_t gaps) {
  if (!isOfRobot_ || !marked.executable.ok()) return {};
  const Executable running = toRun(marked.executable);
  std::vector<GapUse> uses;
  std::vector<std::vector<Arrival>> arrivals(gaps);
  std::size_t leastReached = gaps + 1;
  for (std::size_t index = 0; index < order_.size() && (index < scored_ + 3 || uses.empty()); ++index) {
    const Ground& ground = grounds_[order_[index]];
    Field field = ground.instance.field;
    GapWatcher watcher(ground, field, marked.firstLine, gaps);
    const bool passes = run(running, ground, &watcher, &field).passes;
    for (std::size_t gap = 0; gap < gaps; ++gap) {
      for (const Arrival& arrival : watcher.uses()[gap].firstArrivals) arrivals[gap].push_back(arrival);
    }
    if (passes || watcher.reached() >= leastReached) continue;
    leastReached = watcher.reached();
    uses = watcher.uses();
  }
  for (std::size_t gap = 0; gap < uses.size(); ++gap) uses[gap].firstArrivals = std::move(arrivals[gap]);
  return uses;
}

std::vector<bool> Sieve::gapsReachedBy(const Marked& marked, std::size_t gaps) {
  std::vector<bool> reached(gaps);
  if (!marked.executable.ok()) return reached;
  const Executable running = toRun(marked.executable);
  for (const Ground& ground : grounds_) {
    Field field = ground.instance.field;
    GapWatcher watcher(ground, field, marked.firstLine, gaps);
    run(running, ground, &watcher, &field);
    for (std::size_t gap = 0; gap < gaps; ++gap) reached[gap] = reached[gap] || watcher.uses()[gap].reached;
  }
  return reached;
}

}  // namespace kletka::hint
