#pragma once

#include <cstdint>

#include "world/field.h"

namespace kletka::test {

/// A room of blocks, as a bug maze's file would give, with its start and exit free. The exit may be cut off.
Field randomBlockMaze(std::uint64_t seed, Coord largest);

/// A room with thin walls, paint and labels, and the Robot anywhere.
Field randomRoom(std::uint64_t seed, Coord largest);

/// Triangles with some openings, entered on the left.
Field randomTriangles(std::uint64_t seed, Coord largest);

/// Left and right exchanged: walls, blocks, the Robot, its entrance and the exit. Triangles need an odd width.
Field mirrorImage(const Field& field);

}  // namespace kletka::test
