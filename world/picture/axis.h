#pragma once

#include <cstddef>
#include <vector>

#include "world/geometry.h"

namespace kletka::picture {

/// The columns, or the rows, of the field that one column or row of a picture stands for.
struct Band {
  enum class Kind {
    Single,
    Alike,    ///< Many, all the same.
    Omitted,  ///< Many, of which nothing is shown.
  };

  Coord first = 0;
  Coord last = 0;
  Kind kind = Kind::Single;

  Coord count() const { return last - first + 1; }
  bool isGap() const { return kind != Kind::Single; }
};

/// Bands that cover a range in order.
class Axis {
 public:
  /// Each of first..last by itself.
  static Axis whole(Coord first, Coord last);

  /// At most `room` of first..last, with `centre` as near the middle as the ends allow.
  static Axis window(Coord first, Coord last, Coord centre, int room);

  /// Collapses the longest stretches between `cuts` (where a column differs from the one before) until no more than
  /// `room` bands are left, or none can be collapsed.
  static Axis abridged(Coord first, Coord last, std::vector<Coord> cuts, int room);

  /// If there are more than `room` bands, omits those far from every one of `foci`, which come by importance.
  Axis cropped(const std::vector<Coord>& foci, int room) const;

  int size() const { return static_cast<int>(bands_.size()); }
  const Band& operator[](int index) const { return bands_[static_cast<std::size_t>(index)]; }
  bool has(Band::Kind kind) const;

  /// The band that holds `coordinate`. Beyond either end the count goes on for two more, and then stays.
  int indexOf(Coord coordinate) const;

 private:
  void addSingles(Coord first, Coord last);

  std::vector<Band> bands_;
};

}  // namespace kletka::picture
