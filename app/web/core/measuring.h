#pragma once

#include "app/web/core/values.h"
#include "interpreter/executors/drawing/drawing.h"

namespace kletka::web {

/// A `Measurement`, with the shape and the points of the request's `region`. Throws InputError past a limit.
Json describeMeasurement(const drawing::Drawing& drawn, const Json& request);

}  // namespace kletka::web
