#include "verifier/verdict/advice/observations.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/executors/robot/robot.h"
#include "interpreter/semantics/tree_walk.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/advice/messages.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/trial.h"

namespace kletka::verify {
namespace {

constexpr std::size_t kMostFollowedCells = 500;
constexpr std::size_t kMostIdleBlocks = 2;

/// A place in the pupil's own file.
using TextPlace = std::pair<int, int>;
TextPlace textPlaceOf(Span span) { return {span.line, span.column}; }

struct WallSeen {
  Side side;
  bool isThere;
};

/// The first time that a statement ran.
struct FirstVisit {
  std::size_t order = 0;
  std::optional<WallSeen> lastSeen{};  ///< By its own condition.
};

class RunWatcher final : public Observer {
 public:
  RunWatcher(const task::Instance& instance, const Failure& failure) : instance_(instance) {
    for (const Cell cell : firstCells(failure.missing, kMostFollowedCells)) missed_[cell];
  }

  void onStatement(const Place& place) override {
    current_ = place;
    first_ = nullptr;
    if (!place.file.empty()) return;
    const auto [visit, isNew] = visits_.try_emplace(textPlaceOf(place.span), FirstVisit{visits_.size()});
    if (isNew) first_ = &visit->second;
  }
  void onSensor(BuiltinId sensor, bool answer) override {
    const std::optional<Side> side = robot::sideSensedBy(sensor);
    if (side && first_ != nullptr) first_->lastSeen = {*side, answer == (sensor == robot::commandsFor(*side).wall)};
  }
  void onMove(Cell from, Side side) override {
    lastMove_ = {current_, ++moves_, side};
    if (const auto missed = missed_.find(from); missed != missed_.end()) missed->second = lastMove_;
  }
  void onPaint(Cell cell, bool fresh) override {
    const auto holds = [cell](const Rect& cells) { return cells.contains(cell); };
    if (!fresh || wrongPaint_ || instance_.paintIsFree) return;
    // A goal of very many rectangles is not searched for every cell.
    scanned_ += instance_.goal.size();
    if (scanned_ < kMostScanned && std::none_of(instance_.goal.begin(), instance_.goal.end(), holds)) {
      wrongPaint_ = {current_, moves_};
      visitsWhileRight_ = visits_.size();
    }
  }

  const FirstVisit* visitOf(Span span) const {
    const auto visit = visits_.find(textPlaceOf(span));
    return visit == visits_.end() ? nullptr : &visit->second;
  }
  /// What comes after the first wrong paint may be a mere consequence of it.
  bool wasStillRightAt(const FirstVisit& visit) const { return !wrongPaint_ || visit.order < visitsWhileRight_; }
  std::optional<Place> firstWrongPaint() const {
    return wrongPaint_ ? std::optional(wrongPaint_->place) : std::nullopt;
  }

  std::optional<Message> onWrongPaint() const {
    if (!wrongPaint_ || !wrongPaint_->place.file.empty()) return std::nullopt;
    return Message(wrongPaint_->moves == 0 ? msg::kSeenWrongPaintAtStart : msg::kSeenWrongPaint,
                   {{"line", wrongPaint_->place.span.line}, {"count", wrongPaint_->moves}});
  }

  std::optional<Message> onLastMove(const Wording& some, const Wording& none) const {
    if (!lastMove_) return none;
    if (!lastMove_->place.file.empty()) return std::nullopt;
    return Message(
        some,
        {{"count", moves_}, {"way", directionWords(shiftOf(lastMove_->side))}, {"line", lastMove_->place.span.line}});
  }

  /// The missed cell that the Robot left for good first; or else the one where it stopped, or the nearest to that.
  std::optional<Message> onMissedCells(Cell end) const {
    const Moment* left = nullptr;
    std::optional<Cell> way;
    const auto lengthOf = [](Cell shift) { return std::abs(shift.x) + std::abs(shift.y); };
    for (const auto& [cell, departure] : missed_) {
      if (departure && cell != end) {
        if (departure->place.file.empty() && (left == nullptr || departure->moves < left->moves)) left = &*departure;
      } else if (!way || lengthOf(cell - end) < lengthOf(*way)) {
        way = cell - end;
      }
    }
    if (left != nullptr) return Message(msg::kSeenLeftClean, {{"line", left->place.span.line}});
    if (!way) return std::nullopt;
    return *way == Cell{} ? Message(msg::kSeenStoppedOnClean)
                          : Message(msg::kSeenNeverThere, {{"way", stepWords(*way)}});
  }

 private:
  static constexpr std::size_t kMostScanned = 20'000'000;

  struct Moment {
    Place place;
    std::int64_t moves = 0;
    Side side = Side::Down;
  };

  const task::Instance& instance_;
  Place current_;
  std::map<TextPlace, FirstVisit> visits_;
  FirstVisit* first_ = nullptr;
  std::int64_t moves_ = 0;
  std::size_t scanned_ = 0;
  std::size_t visitsWhileRight_ = 0;
  std::optional<Moment> lastMove_;
  std::optional<Moment> wrongPaint_;
  std::map<Cell, std::optional<Moment>> missed_;  ///< With the last move out of each.
};

/// Finds the loops and the `если` without `иначе` that the run came to and never entered.
class IdleBlockFinder {
 public:
  /// The statement at `stoppedAt` was cut short, so its condition had no answer.
  IdleBlockFinder(const RunWatcher& run, std::optional<Span> stoppedAt) : run_(run), stoppedAt_(stoppedAt) {}

  void operator()(const checked::Statement& statement) {
    const FirstVisit* visit = statement.file == 0 ? run_.visitOf(statement.span) : nullptr;
    if (visit == nullptr || !run_.wasStillRightAt(*visit)) return;
    if (stoppedAt_ && stoppedAt_->line == statement.span.line) return;
    const Fact line{"line", statement.span.line};
    if (const auto* loop = std::get_if<checked::Loop>(&statement.node); loop != nullptr && isIdle(loop->body)) {
      const std::optional<WallSeen> seen = visit->lastSeen;
      loops_.emplace(visit->order, seen ? Message(seen->isThere ? msg::kSeenIdleLoopAtWall : msg::kSeenIdleLoopInOpen,
                                                  {line, {"where", whereWord(seen->side)}})
                                        : Message(msg::kSeenIdleLoop, {line}));
    }
    const auto* choice = std::get_if<checked::Choice>(&statement.node);
    if (choice != nullptr && choice->branches.size() == 1 && choice->otherwise.empty() &&
        isIdle(choice->branches.front().body)) {
      branches_.emplace(visit->order, Message(msg::kSeenIdleBranch, {{"line", choice->branches.front().span.line}}));
    }
  }

  /// In the order of the run. An `если` that never holds is common in right programs, so loops say more.
  std::vector<Message> findings() const {
    std::vector<Message> all;
    for (const auto& [order, message] : loops_.empty() ? branches_ : loops_) {
      if (all.size() < kMostIdleBlocks) all.push_back(message);
    }
    return all;
  }

 private:
  /// Only a body whose first statement is sure to be heard of can be called idle: a constant condition is never run.
  bool isIdle(const checked::Block& body) const {
    if (body.empty() || body.front().file != 0) return false;
    bool wasEntered = false;
    const auto noteVisit = [&](const checked::Statement& statement) {
      wasEntered = wasEntered || run_.visitOf(statement.span) != nullptr;
    };
    checked::walk(body, noteVisit);
    if (wasEntered) return false;
    if (const auto* choice = std::get_if<checked::Choice>(&body.front().node)) {
      const checked::Branch& first = choice->branches.front();
      return run_.visitOf(first.span) == nullptr && !std::holds_alternative<checked::Constant>(first.condition.node);
    }
    const auto* loop = std::get_if<checked::Loop>(&body.front().node);
    return loop == nullptr || !std::holds_alternative<checked::Forever>(loop->head) || isIdle(loop->body);
  }

  const RunWatcher& run_;
  std::optional<Span> stoppedAt_;
  std::map<std::size_t, Message> loops_;
  std::map<std::size_t, Message> branches_;
};

std::optional<Message> onEnding(const RunWatcher& run, const Failure& failure) {
  if (failure.kind == FailureKind::Crash) return run.onLastMove(msg::kSeenCrashAfter, msg::kSeenCrashAtStart);
  if (failure.missingCount > 0) return run.onMissedCells(failure.robot);
  if (failure.kind == FailureKind::WrongFinish) return run.onLastMove(msg::kSeenLastStep, msg::kSeenNoStep);
  return std::nullopt;
}

/// Goes through the pupil's main algorithm and all that it calls.
class SensorFinder {
 public:
  explicit SensorFinder(const checked::Program& program) : reached_(program.algorithms.size()) {
    checked::walk(program.introduction, *this);
    if (program.main) reach(*program.main);
    while (!pending_.empty()) {
      const checked::AlgorithmId next = pending_.back();
      pending_.pop_back();
      checked::walk(program.algorithms[next], *this);
    }
  }

  void operator()(const checked::Call& call) {
    if (const auto* algorithm = std::get_if<checked::AlgorithmId>(&call.callee)) return reach(*algorithm);
    const Builtin& callee = builtin(std::get<BuiltinId>(call.callee));
    // The walkers of Лабиринт look at the walls by themselves.
    found_ = found_ || callee.effect == Effect::ReadsState || callee.executor == Executor::Maze;
  }

  bool found() const { return found_; }

 private:
  void reach(checked::AlgorithmId algorithm) {
    if (!reached_[algorithm]) pending_.push_back(algorithm);
    reached_[algorithm] = true;
  }

  std::vector<bool> reached_;
  std::vector<checked::AlgorithmId> pending_;
  bool found_ = false;
};

}  // namespace

bool usesSensors(const checked::Program& program) { return SensorFinder(program).found(); }

void addObservations(Failure& failure, const task::Instance& instance, const Executable& executable,
                     bool fieldsDiffer) {
  RunWatcher run(instance, failure);
  Field field = instance.field;
  runTrial(
      *executable.bytecode, field,
      {.steps = failure.steps + 1000, .seed = failure.seed.value_or(1), .observer = &run, .input = instance.input});
  Diagnostic& explanation = failure.explanation;
  IdleBlockFinder idle(run, failure.error ? std::optional(failure.error->span) : std::nullopt);
  checked::walk(executable.program->algorithms, idle);

  std::vector<Message> seen = idle.findings();
  if (fieldsDiffer && field.moves() > 0 && !usesSensors(*executable.program)) seen.emplace_back(msg::kSeenNoLooking);
  for (const std::optional<Message>& each : {run.onWrongPaint(), onEnding(run, failure)}) {
    if (each) seen.push_back(*each);
  }
  if (const std::optional<Place> culprit = run.firstWrongPaint(); culprit && failure.kind == FailureKind::WrongPaint) {
    explanation.span = culprit->span;
    explanation.file = std::string(culprit->file);
  }
  if (seen.empty()) return;
  Message all = seen.front();
  for (std::size_t i = 1; i < seen.size(); ++i) all = Message(msg::kSeenBoth, {{"first", all}, {"second", seen[i]}});
  explanation.message = explanation.message.withHint(std::move(all));
}

}  // namespace kletka::verify
