#include "verifier/proof/leap.h"

#include <cstddef>
#include <utility>

#include "verifier/proof/first.h"
#include "verifier/proof/sets/projection.h"

namespace kletka::proof {
namespace {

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
      Path path{std::move(first.where), from.values, from.trail};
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
    for (const Step& step : cycle_.steps)
      paths = step ? leapAll(std::move(paths), *step) : pass_(std::move(paths)).again;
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

}  // namespace

Leapt leap(Exploration& exploration, const Pass& pass, Path from, const Cycle& cycle) {
  if (shiftsUnsetValue(from, cycle.shift)) return {{}, {std::move(from)}, {}};
  return Leaper(exploration, pass, cycle).leapFrom(from);
}

}  // namespace kletka::proof
