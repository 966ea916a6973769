#include "verifier/proof/path.h"

#include <utility>

#include "verifier/proof/sets/projection.h"

namespace kletka::proof {
namespace {

/// False if some value plainly differs between the two everywhere.
bool mayAgree(const Path& left, const Path& right) {
  for (std::size_t slot = 0; slot < left.values.size(); ++slot) {
    const Value& one = left.values[slot];
    const Value& other = right.values[slot];
    if (one.has_value() != other.has_value()) return false;
    if (one && other && one->constant() != other->constant() && haveSameTerms(*one, *other, 1)) return false;
  }
  return true;
}

/// Whether the expressions of `general` give the values of `special` on its fields too.
bool describes(Solver& solver, const Path& general, const Path& special) {
  for (std::size_t slot = 0; slot < general.values.size(); ++slot) {
    if (general.values[slot] == special.values[slot]) continue;
    const Affine difference = *general.values[slot] - *special.values[slot];
    if (!solver.implies(special.where, difference) || !solver.implies(special.where, difference * -1)) return false;
  }
  return true;
}

std::optional<Path> joinPaths(Solver& solver, const Path& left, const Path& right) {
  solver.budget().spend(1 + left.values.size() / 8);
  if (!mayAgree(left, right)) return std::nullopt;
  const bool byRight = describes(solver, right, left);
  if (!byRight && !describes(solver, left, right)) return std::nullopt;
  std::optional<Piece> both = solver.unite(left.where, right.where);
  if (!both) return std::nullopt;
  const Path& general = byRight ? right : left;
  return Path{std::move(*both), general.values, general.lastVisit};
}

}  // namespace

Affine Path::pop() {
  Affine top = std::move(operand());
  values.pop_back();
  return top;
}

void branch(Solver& solver, Path path, std::span<const Affine> constraints, Branches& branches) {
  Cut parts = solver.cut(std::move(path.where), constraints);
  std::size_t left = parts.inside.size() + parts.outside.size();
  const auto addTo = [&](Paths& paths, Piece& part) {
    if (--left > 0) solver.budget().spend(8 * path.values.size());
    paths.push_back({std::move(part), left > 0 ? path.values : std::move(path.values), path.lastVisit});
  };
  for (Piece& part : parts.inside) addTo(branches.yes, part);
  for (Piece& part : parts.outside) addTo(branches.no, part);
}

Branches branch(Solver& solver, Path path, const Affine& constraint) {
  Branches branches;
  branch(solver, std::move(path), {&constraint, 1}, branches);
  return branches;
}

void merge(Solver& solver, Paths& paths) {
  joinPairs(paths, [&solver](const Path& left, const Path& right) { return joinPaths(solver, left, right); });
}

void resizeStacks(Paths& paths, std::size_t count) {
  for (Path& path : paths) path.values.resize(count);
}

// The search for first values is itself run on paths, whose one value is the least found so far.

namespace {

/// Pushes the greatest of `candidates`.
Paths pushGreatest(Solver& solver, Path path, const std::vector<Affine>& candidates) {
  path.values.emplace_back(candidates.front());
  Paths paths{std::move(path)};
  for (auto candidate = candidates.begin() + 1; candidate != candidates.end(); ++candidate) {
    for (Path& current : std::exchange(paths, {})) {
      const Affine margin = atLeast(*candidate, current.operand());
      // A tie may go either way, so it need not cut the path.
      if (solver.implies(current.where, margin * -1)) {
        paths.push_back(std::move(current));
        continue;
      }
      Branches greater = branch(solver, std::move(current), margin);
      for (Path& beaten : greater.yes) beaten.operand() = *candidate;
      append(paths, std::move(greater.yes));
      append(paths, std::move(greater.no));
    }
  }
  return paths;
}

/// The same paths, with the start of `lane` for their value where that is less.
Paths improveBy(Solver& solver, Paths paths, const Lane& lane) {
  std::vector<Affine> starts;
  for (const Bound& bound : lane.lower)
    starts.push_back(solver.symbols().divide(bound.value + (bound.factor - 1), bound.factor));

  Branches guarded;
  for (Path& path : paths) branch(solver, std::move(path), lane.guard.constraints(), guarded);
  Paths result = std::move(guarded.no);
  for (Path& path : guarded.yes) {
    for (Path& option : pushGreatest(solver, std::move(path), starts)) {
      const Affine start = option.pop();
      const Affine value = start * lane.stride + lane.residue;
      std::vector<Affine> conditions;
      for (const Bound& bound : lane.upper) conditions.push_back(atMost(start * bound.factor, bound.value));
      if (const Value& least = option.values.front()) conditions.push_back(below(value, *least));
      Branches better;
      branch(solver, std::move(option), conditions, better);
      for (Path& improved : better.yes) improved.values.front() = value;
      append(result, std::move(better.yes));
      append(result, std::move(better.no));
    }
  }
  merge(solver, result);
  return result;
}

/// False only if no point of `piece` comes before the value of `path`.
bool mayImprove(Solver& solver, const Path& path, const Piece& piece, Symbol symbol) {
  std::vector<Affine> conditions = piece.constraints();
  if (const Value& least = path.values.front()) conditions.push_back(below(Affine::of(symbol), *least));
  return solver.intersect(path.where, conditions).has_value();
}

}  // namespace

std::vector<First> firstValues(Solver& solver, const Piece& domain, Pieces pieces, Symbol symbol) {
  Paths paths{{domain, {std::nullopt}}};
  for (Piece& piece : pieces) {
    solver.assume(piece, Affine::of(symbol));
    Paths open;
    for (Path& path : std::exchange(paths, {}))
      (mayImprove(solver, path, piece, symbol) ? open : paths).push_back(std::move(path));
    if (open.empty()) continue;
    for (const Lane& lane : lanesOf(solver, piece, symbol)) open = improveBy(solver, std::move(open), lane);
    append(paths, std::move(open));
    merge(solver, paths);
  }
  std::vector<First> firsts;
  for (Path& path : paths) firsts.push_back({std::move(path.where), std::move(path.values.front())});
  return firsts;
}

}  // namespace kletka::proof
