#pragma once

#include <cstddef>
#include <vector>

#include "world/picture/scene.h"

// Which columns and rows of a field a picture shows, when there is no room for them all.
namespace kletka::picture {

/// The columns, or the rows, of the field that one column or row of a picture stands for.
struct Band {
  enum class Kind {
    Single,
    Alike,    ///< Many that are all the same, drawn as one.
    Omitted,  ///< Many, of which nothing is shown.
  };

  Coord first = 0;
  Coord last = 0;
  Kind kind = Kind::Single;

  Coord count() const { return last - first + 1; }
  bool isGap() const { return kind != Kind::Single; }
};

/// The columns of a picture from left to right, or its rows from top to bottom.
class Axis {
 public:
  /// A band for each of the coordinates first..last.
  static Axis whole(Coord first, Coord last);

  /// A band for each of at most `room` coordinates within first..last, with `centre` as near the middle as the ends
  /// allow.
  static Axis window(Coord first, Coord last, Coord centre, int room);

  /// `cuts` are the columns that may differ from the one before, so between two cuts lies a run of like columns. The
  /// longest runs are collapsed, until no more than `room` bands are left or no run is long enough.
  static Axis abridged(Coord first, Coord last, std::vector<Coord> cuts, int room);

  /// If there are more than `room` bands, keeps those near the coordinates `foci`, which are listed from the most
  /// important, and omits the rest.
  Axis cropped(const std::vector<Coord>& foci, int room) const;

  int size() const { return static_cast<int>(bands_.size()); }
  const Band& operator[](int index) const { return bands_[static_cast<std::size_t>(index)]; }
  bool has(Band::Kind kind) const;

  /// The band that holds `coordinate`. One just outside the axis gives -1 or size(), and one further out gives -2 or
  /// size() + 1: a picture has a place for a Robot that has just left a maze, and none for what is further away.
  int indexOf(Coord coordinate) const;

 private:
  void addSingles(Coord first, Coord last);

  std::vector<Band> bands_;
};

/// A number of columns and rows of cells.
struct Room {
  int columns;
  int rows;

  bool holds(Rect area) const { return area.width() <= columns && area.height() <= rows; }
};

/// Which part of a field a picture shows, and how abridged.
struct Framing {
  Axis columns;
  Axis rows;
};

/// All that there is to show: the bounds, or on an endless field everything drawn and a margin.
Rect frameOf(const Scene& scene);

/// The whole frame, abridged until it fits `wanted`. If it still exceeds `most`, parts far from the Robot, the
/// faults and the start are omitted. Triangles cannot be abridged, and get a window round the Robot.
Framing frameWhole(const Scene& scene, Rect frame, Room wanted, Room most);

Framing frameAround(const Field& field, Cell centre, Room room);

}  // namespace kletka::picture
