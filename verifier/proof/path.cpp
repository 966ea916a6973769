#include "verifier/proof/path.h"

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
  return Path{std::move(*both), general.values, general.trail};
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
    paths.push_back({std::move(part), left > 0 ? path.values : std::move(path.values), path.trail});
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

}  // namespace kletka::proof
