#pragma once

#include "world/picture/sketch.h"
#include "world/picture/svg_canvas.h"

namespace kletka::picture {

/// A drawing and the room it takes, from (0, 0).
struct SvgPanel {
  SvgCanvas canvas;
  Point size;
};

/// The field alone, without title or legend; scaled down if it is large.
SvgPanel drawSvgField(const Sketch& sketch, bool endless);

}  // namespace kletka::picture
