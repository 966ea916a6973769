#pragma once

#include "world/picture/axis.h"
#include "world/picture/scene.h"

namespace kletka::picture {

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
