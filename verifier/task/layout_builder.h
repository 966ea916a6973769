#pragma once

#include <cstdint>
#include <optional>

#include "verifier/task/instance.h"
#include "verifier/task/layout.h"

namespace kletka::task {

/// A cell with a reading takes as much memory as this many rows of `kMaxRepeatedRows`.
inline constexpr std::int64_t kRowsPerReading = 5;

/// The field for the values in the code of `id`. Nothing if it is too large to build.
std::optional<Instance> buildLayout(const Layout& layout, const FieldId& id);

/// How many cells `buildLayout` works out one by one, at most: those of patterns, readings and paint at the start.
std::int64_t cellsBuiltSingly(const Layout& layout, const Values& values);

/// Whether what the Robot must do depends on radiation or temperature.
bool goalNeedsReadings(const Layout& layout);

}  // namespace kletka::task
