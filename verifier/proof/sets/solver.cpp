#include "verifier/proof/sets/solver.h"

#include <array>

namespace kletka::proof {

void Solver::assume(Piece& piece, Affine constraint) {
  budget_.spend(2 + piece.constraints().size() / 8);
  piece.add(symbols_.tighten(std::move(constraint)));
}

void Solver::assumeEqual(Piece& piece, const Affine& left, const Affine& right) {
  assume(piece, atLeast(left, right));
  assume(piece, atMost(left, right));
}

bool Solver::implies(const Piece& piece, const Affine& constraint) {
  budget_.spend(1 + piece.constraints().size() / 8);
  const Piece::Glance glance = piece.glanceAt(constraint);
  if (glance != Piece::Glance::Unclear) return glance == Piece::Glance::Holds;
  return eliminator_.rulesOut(piece, std::array{symbols_.tighten(negated(constraint))});
}

std::optional<Integer> Solver::valueOf(const Piece& piece, const Affine& expression) {
  return expression.isConstant() ? expression.constant() : eliminator_.valueOf(piece, expression);
}

std::optional<std::vector<Affine>> Solver::unsettled(const Piece& piece, std::span<const Affine> constraints) {
  std::vector<Affine> open;
  for (const Affine& given : constraints) {
    budget_.spend(2 + piece.constraints().size() / 8);
    Affine constraint = symbols_.tighten(given);
    const Piece::Glance glance = piece.glanceAt(constraint);
    if (glance == Piece::Glance::Fails) return std::nullopt;
    if (glance == Piece::Glance::Unclear) open.push_back(std::move(constraint));
  }
  if (!open.empty() && eliminator_.rulesOut(piece, open)) return std::nullopt;
  return open;
}

std::optional<Piece> Solver::intersect(const Piece& piece, std::span<const Affine> constraints) {
  std::optional<std::vector<Affine>> open = unsettled(piece, constraints);
  if (!open) return std::nullopt;
  chargeForCopy(piece);
  Piece common = piece;
  for (Affine& constraint : *open) common.add(std::move(constraint));
  return common;
}

Cut Solver::cut(Piece piece, std::span<const Affine> constraints) {
  Cut parts;
  std::optional<std::vector<Affine>> open = unsettled(piece, constraints);
  if (!open) {
    parts.outside.push_back(std::move(piece));
    return parts;
  }
  for (Affine& constraint : *open) {
    std::optional<Piece> beyond = intersect(piece, std::array{negated(constraint)});
    if (!beyond) continue;
    parts.outside.push_back(std::move(*beyond));
    piece.add(std::move(constraint));
  }
  parts.inside.push_back(std::move(piece));
  return parts;
}

Cut Solver::cut(Piece piece, const Pieces& region) {
  Cut parts;
  parts.outside.push_back(std::move(piece));
  for (const Piece& knife : region) {
    for (Piece& rest : std::exchange(parts.outside, {})) {
      Cut finer = cut(std::move(rest), knife.constraints());
      append(parts.inside, std::move(finer.inside));
      append(parts.outside, std::move(finer.outside));
    }
  }
  return parts;
}

Piece Solver::substitute(const Piece& piece, Symbol symbol, const Affine& value) {
  Piece result;
  for (const Affine& constraint : piece.constraints()) assume(result, symbols_.substitute(constraint, symbol, value));
  return result;
}

std::optional<Piece> Solver::unite(const Piece& left, const Piece& right) {
  // The hull keeps the constraints that hold on both. It is the union if none of its points escapes from both.
  Piece hull;
  const auto escapesFrom = [&](const Piece& piece, const Piece& other) {
    std::vector<Affine> escapes;
    chargeForCopy(piece);
    for (const Affine& constraint : piece.constraints()) {
      if (implies(other, constraint)) {
        hull.add(constraint);
      } else {
        escapes.push_back(symbols_.tighten(negated(constraint)));
      }
    }
    return escapes;
  };
  const std::vector<Affine> fromLeft = escapesFrom(left, right);
  if (fromLeft.empty()) return left;
  const std::vector<Affine> fromRight = escapesFrom(right, left);
  if (fromRight.empty()) return right;
  for (const Affine& one : fromLeft) {
    for (const Affine& other : fromRight) {
      if (!eliminator_.rulesOut(hull, std::array{one, other})) return std::nullopt;
    }
  }
  return hull;
}

void Solver::coalesce(Pieces& pieces) {
  joinPairs(pieces, [this](const Piece& left, const Piece& right) { return unite(left, right); });
}

}  // namespace kletka::proof
