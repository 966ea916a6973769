#include "verifier/proof/loop.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "verifier/proof/path.h"
#include "verifier/proof/sets/projection.h"

namespace kletka::proof {
namespace {

/// An amount for each value of a path.
using Shift = std::vector<Integer>;

struct Cycle;

/// A way from the top of a loop to its top again: one pass (null), or a leap over a cycle.
using Hop = std::shared_ptr<const Cycle>;

/// A guess: that these hops add `shift` to the values, time after time. At least one of them is a pass.
struct Cycle {
  std::vector<Hop> hops;
  Shift shift;
};

struct Leapt {
  Paths moved;    ///< At the top of the loop, some whole cycles later.
  Paths unmoved;  ///< The first cycle already goes otherwise.
  Paths endless;  ///< Every cycle goes as guessed.
};

/// Skips all the cycles that go as guessed, however many they are on each field, and adds what they paint to the
/// journal.
///
/// The hops are rehearsed once, from the values plus k times the shift, for a new symbol k >= 0. That shows for which
/// k they end at k + 1 times the shift. By induction the real run goes through all the k below the first other one.
/// So a poor guess costs time, but cannot make the result wrong.
Leapt leap(Exploration& exploration, const Pass& pass, Path from, const Cycle& cycle);

std::vector<Value> shifted(std::vector<Value> values, const Shift& shift, const Affine& times) {
  for (std::size_t slot = 0; slot < values.size(); ++slot) {
    if (shift[slot] != 0) values[slot] = values[slot]->plus(times, shift[slot]);
  }
  return values;
}

class Leaper {
 public:
  Leaper(Exploration& exploration, const Pass& pass, const Cycle& cycle)
      : exploration_(exploration),
        solver_(exploration.solver),
        pass_(pass),
        cycle_(cycle),
        count_(solver_.symbols().fresh()) {}

  Leapt leapFrom(const Path& from) {
    Path ray{from.where, shifted(from.values, cycle_.shift, Affine::of(count_))};
    solver_.assume(ray.where, Affine::of(count_));
    Pieces stops = solver_.cut(ray.where, rehearse(ray)).outside;
    append(stops, misreadPaint());
    solver_.coalesce(stops);

    Leapt result;
    for (First& first : firstValues(solver_, from.where, std::move(stops), count_)) {
      Path path{std::move(first.where), from.values, from.lastVisit};
      if (!first.value) {
        result.endless.push_back(std::move(path));
      } else if (solver_.implies(path.where, atMost(*first.value, 0))) {
        result.unmoved.push_back(std::move(path));
      } else {
        recordCycles(path.where, *first.value);
        path.values = shifted(std::move(path.values), cycle_.shift, *first.value);
        result.moved.push_back(std::move(path));
      }
    }
    return result;
  }

 private:
  /// The part of the ray where the cycle goes as guessed.
  Pieces rehearse(const Path& ray) {
    exploration_.journals.emplace_back();
    Paths paths{ray};
    for (const Hop& hop : cycle_.hops) paths = hop ? leapAll(std::move(paths), *hop) : pass_(std::move(paths)).again;
    rehearsed_ = std::move(exploration_.journals.back());
    exploration_.journals.pop_back();
    solver_.coalesce(rehearsed_.painted);

    const std::vector<Value> expected = shifted(ray.values, cycle_.shift, 1);
    Pieces regular;
    for (const Path& path : paths) {
      if (std::optional<Piece> part = partHolding(path, expected)) regular.push_back(std::move(*part));
    }
    solver_.coalesce(regular);
    return regular;
  }

  Paths leapAll(Paths paths, const Cycle& inner) {
    Paths after;
    for (Path& path : paths) {
      Leapt leapt = leap(exploration_, pass_, std::move(path), inner);
      append(after, std::move(leapt.moved));
      append(after, std::move(leapt.unmoved));
    }
    merge(solver_, after);
    return after;
  }

  std::optional<Piece> partHolding(const Path& path, const std::vector<Value>& expected) {
    std::vector<Affine> equations;
    for (std::size_t slot = 0; slot < expected.size(); ++slot) {
      if (path.values[slot] == expected[slot]) continue;
      if (!path.values[slot] || !expected[slot]) return std::nullopt;
      equations.push_back(atLeast(*path.values[slot], *expected[slot]));
      equations.push_back(atMost(*path.values[slot], *expected[slot]));
    }
    Pieces part = solver_.cut(path.where, equations).inside;
    if (part.empty()) return std::nullopt;
    return std::move(part.front());
  }

  /// The cycles in which the rehearsal called a cell clean that an earlier cycle had painted.
  Pieces misreadPaint() {
    if (rehearsed_.seenClean.empty()) return {};
    const Symbol earlier = solver_.symbols().fresh();
    Pieces misread;
    for (const Piece& painted : rehearsed_.painted) {
      Piece before = solver_.substitute(painted, count_, Affine::of(earlier));
      solver_.assume(before, below(Affine::of(earlier), Affine::of(count_)));
      for (const Piece& seen : rehearsed_.seenClean) {
        if (std::optional<Piece> both = solver_.intersect(seen, before.constraints()))
          misread.push_back(std::move(*both));
      }
    }
    for (const Symbol symbol : {exploration_.sets.x, exploration_.sets.y, earlier})
      misread = projectOut(solver_, misread, symbol);
    return misread;
  }

  /// Copies into the journal what the first `cycles` cycles of the rehearsal left behind.
  void recordCycles(Piece where, const Affine& cycles) {
    solver_.assume(where, below(Affine::of(count_), cycles));
    const auto copy = [&](Pieces Journal::*page) {
      for (const Piece& entry : rehearsed_.*page) {
        const std::optional<Piece> real = solver_.intersect(entry, where.constraints());
        if (!real) continue;
        for (Piece& part : projectOut(solver_, *real, count_)) exploration_.record(page, std::move(part));
      }
    };
    copy(&Journal::painted);
    copy(&Journal::overflows);
    if (exploration_.isRehearsal()) copy(&Journal::seenClean);
  }

  Exploration& exploration_;
  Solver& solver_;
  const Pass& pass_;
  const Cycle& cycle_;
  Symbol count_;  ///< The k.
  Journal rehearsed_;
};

bool shiftsUnsetValue(const Path& path, const Shift& shift) {
  for (std::size_t slot = 0; slot < shift.size(); ++slot) {
    if (shift[slot] != 0 && !path.values[slot]) return true;
  }
  return false;
}

Leapt leap(Exploration& exploration, const Pass& pass, Path from, const Cycle& cycle) {
  if (shiftsUnsetValue(from, cycle.shift)) return {{}, {std::move(from)}, {}};
  return Leaper(exploration, pass, cycle).leapFrom(from);
}

/// After this many guesses on one history, a shift must be seen twice before it is tried.
constexpr int kMaxFirstSightGuesses = 4;

/// The histories of the paths in one loop, kept to guess cycles from. Only speed and reach depend on the guesses.
class CycleGuesser {
 public:
  explicit CycleGuesser(Solver& solver) : solver_(solver) {}

  /// Begins the history of a path that enters the loop.
  void begin(Path& path);
  /// Notes that `path` has taken `hop` since the visit `path.lastVisit`.
  void extend(Path& path, const Hop& hop);

  /// A cycle that `path`, which has just made a pass, may be in; or null.
  Hop guess(const Path& path);

 private:
  struct Visit {
    std::vector<Value> values;
    std::optional<std::size_t> previous{};
    Hop hop{};    ///< From the previous visit.
    Hop guess{};  ///< Made here.
  };
  /// Newest first.
  using History = std::vector<const Visit*>;

  Hop seenOnce(const Piece& where, const History& history);
  Hop seenTwice(const Piece& where, const History& history);
  std::optional<Shift> shiftBetween(const Piece& where, const Visit& from, const Visit& to);
  static Hop cycleOf(const History& history, std::size_t length, Shift shift);

  Solver& solver_;
  std::vector<Visit> visits_;
};

void CycleGuesser::begin(Path& path) {
  solver_.budget().spend(8 * path.values.size());
  path.lastVisit = visits_.size();
  visits_.push_back({path.values});
}

void CycleGuesser::extend(Path& path, const Hop& hop) {
  const std::size_t previous = path.lastVisit;
  begin(path);
  visits_.back().previous = previous;
  visits_.back().hop = hop;
}

Hop CycleGuesser::guess(const Path& path) {
  History history{&visits_[path.lastVisit]};
  while (history.back()->previous) history.push_back(&visits_[*history.back()->previous]);
  Hop cycle = seenTwice(path.where, history);
  if (!cycle) cycle = seenOnce(path.where, history);
  visits_[path.lastVisit].guess = cycle;
  return cycle;
}

/// Most loops repeat their first pass or two, and every pass taken singly cuts the family finer. So the shortest
/// constant shift is tried at once, unless it has been tried before.
Hop CycleGuesser::seenOnce(const Piece& where, const History& history) {
  const auto hasGuess = [](const Visit* visit) { return visit->guess != nullptr; };
  if (std::count_if(history.begin(), history.end(), hasGuess) >= kMaxFirstSightGuesses) return nullptr;
  for (std::size_t length = 1; length < history.size(); ++length) {
    std::optional<Shift> shift = shiftBetween(where, *history[length], *history.front());
    if (!shift) continue;
    const auto triedIt = [&shift](const Visit* visit) { return visit->guess && visit->guess->shift == *shift; };
    return std::any_of(history.begin(), history.end(), triedIt) ? nullptr : cycleOf(history, length, std::move(*shift));
  }
  return nullptr;
}

/// The longest comes first, so that a short repetition inside a cycle does not hide the cycle.
Hop CycleGuesser::seenTwice(const Piece& where, const History& history) {
  for (std::size_t length = (history.size() - 1) / 2; length > 0; --length) {
    if (history[length]->hop) continue;
    std::optional<Shift> shift = shiftBetween(where, *history[length], *history.front());
    if (shift && shift == shiftBetween(where, *history[2 * length], *history[length])) {
      return cycleOf(history, length, std::move(*shift));
    }
  }
  return nullptr;
}

std::optional<Shift> CycleGuesser::shiftBetween(const Piece& where, const Visit& from, const Visit& to) {
  solver_.budget().spend(2 + from.values.size());
  Shift shift(from.values.size());
  for (std::size_t slot = 0; slot < shift.size(); ++slot) {
    const Value& before = from.values[slot];
    const Value& after = to.values[slot];
    if (before == after) continue;
    const std::optional<Integer> amount = before && after ? solver_.valueOf(where, *after - *before) : std::nullopt;
    if (!amount) return std::nullopt;
    shift[slot] = *amount;
  }
  return shift;
}

Hop CycleGuesser::cycleOf(const History& history, std::size_t length, Shift shift) {
  Cycle cycle{{}, std::move(shift)};
  while (length-- > 0) cycle.hops.push_back(history[length]->hop);
  return std::make_shared<const Cycle>(std::move(cycle));
}

class LoopRunner {
 public:
  LoopRunner(Exploration& exploration, const Pass& pass, int line)
      : exploration_(exploration), pass_(pass), line_(line), guesser_(exploration.solver) {}

  /// Returns the runs that leave; `paths` keeps those that are still going round.
  Paths run(Paths& paths) {
    for (Path& path : paths) guesser_.begin(path);
    for (int round = 0; round < kMaxSinglePasses && !paths.empty(); ++round) {
      for (Path& path : std::exchange(paths, {})) append(paths, passOnce(std::move(path)));
      merge(exploration_.solver, paths);
      for (Path& path : std::exchange(paths, {})) append(paths, leapAhead(std::move(path)));
      merge(exploration_.solver, paths);
    }
    merge(exploration_.solver, left_);
    return std::move(left_);
  }

 private:
  Paths passOnce(Path path) {
    const std::size_t lastVisit = path.lastVisit;
    Paths one;
    one.push_back(std::move(path));
    Passed passed = pass_(std::move(one));
    append(left_, std::move(passed.left));
    for (Path& again : passed.again) {
      again.lastVisit = lastVisit;
      guesser_.extend(again, nullptr);
    }
    return std::move(passed.again);
  }

  Paths leapAhead(Path path) {
    const Hop cycle = guesser_.guess(path);
    if (!cycle) return {std::move(path)};
    Leapt leapt = leap(exploration_, pass_, std::move(path), *cycle);
    exploration_.fail(std::move(leapt.endless), line_);
    for (Path& moved : leapt.moved) guesser_.extend(moved, cycle);
    append(leapt.moved, std::move(leapt.unmoved));
    return std::move(leapt.moved);
  }

  Exploration& exploration_;
  const Pass& pass_;
  int line_;
  CycleGuesser guesser_;
  Paths left_;
};

}  // namespace

Paths runLoop(Exploration& exploration, const Pass& pass, Paths paths, const Diagnostic& irregular) {
  Paths left = LoopRunner(exploration, pass, irregular.span.line).run(paths);
  for (const Path& path : paths) exploration.giveUp(path, irregular);
  return left;
}

}  // namespace kletka::proof
