#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "verifier/proof/sets/affine.h"

namespace kletka::proof {

/// The integer values of the free symbols at which all its constraints hold. With none, it is everything.
class Piece {
 public:
  enum class Glance : std::uint8_t { Holds, Fails, Unclear };

  const std::vector<Affine>& constraints() const { return constraints_; }

  /// Whether `constraint` holds throughout or nowhere, as far as the constraints parallel to it tell.
  Glance glanceAt(const Affine& constraint) const;

  /// Keeps only the points where `constraint` holds.
  void add(Affine constraint);

 private:
  std::vector<Affine> constraints_;
};

/// A union of pieces. They may overlap, and may be empty though no quick test showed it.
using Pieces = std::vector<Piece>;

/// Moves all of `items` to the end of `list`.
template <typename Item>
void append(std::vector<Item>& list, std::vector<Item> items) {
  if (list.empty()) return list.swap(items);
  for (Item& item : items) list.push_back(std::move(item));
}

}  // namespace kletka::proof
