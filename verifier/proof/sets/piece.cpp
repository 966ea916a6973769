#include "verifier/proof/sets/piece.h"

namespace kletka::proof {

Piece::Glance Piece::glanceAt(const Affine& constraint) const {
  if (constraint.isConstant()) return constraint.constant() >= 0 ? Glance::Holds : Glance::Fails;
  for (const Affine& own : constraints_) {
    if (own.constant() <= constraint.constant() && haveSameTerms(own, constraint, 1)) return Glance::Holds;
    if (own.constant() + constraint.constant() < 0 && haveSameTerms(own, constraint, -1)) return Glance::Fails;
  }
  return Glance::Unclear;
}

void Piece::add(Affine constraint) {
  if (constraint.isConstant() && constraint.constant() >= 0) return;
  for (Affine& own : constraints_) {
    if (!haveSameTerms(own, constraint, 1)) continue;
    if (constraint.constant() < own.constant()) own = std::move(constraint);
    return;
  }
  constraints_.push_back(std::move(constraint));
}

}  // namespace kletka::proof
