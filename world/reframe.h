#pragma once

#include "world/field.h"

namespace kletka {

/// The part of `field` within `frame` as a bounded field of the same grid, its top left cell becoming (0, 0). The
/// frame may reach beyond the field, so this also resizes. A Robot left outside moves to the nearest cell. For
/// triangles, `frame.left + frame.top` must be even.
Field reframed(const Field& field, Rect frame);

/// The same drawing on an endless square field: without the border.
Field withoutBorder(const Field& field);

}  // namespace kletka
