#pragma once

#include <cstdint>

#include "world/field.h"

namespace kletka {

/// Walks the bug until the exit or for `maxMoves`, on a flat copy of a bounded field: some ten times as fast as move
/// by move, but at a cost of time and 16 bytes for each cell. The Robot must be inside and not walled in.
void walkFlatBug(Field& field, std::int64_t maxMoves);

}  // namespace kletka
