#pragma once

#include <cstddef>

#include "app/web/core/values.h"
#include "world/field.h"
#include "world/picture/display_list.h"

// A field as the page keeps it: a `Drawing`. Saved work and links hold drawings, so their keys never change.
// What the page shows is a `DisplayList`, which is never stored.
namespace kletka::web {

/// The most walls, blocks, painted areas and labels in a drawing. Every edit sends the whole drawing to and fro.
inline constexpr std::size_t kMaxShapes = 50'000;

/// Throws InputError past kMaxShapes.
Json toJson(const Field& field);
Field readDrawing(const Json& drawing);

/// An empty field of the `kind`, `width` and `height` that `shape` gives.
Field readBlankField(const Json& shape);
/// Changes those of `labels` that `changes` has a key for.
CellLabels readLabels(const Json& changes, CellLabels labels = {});

Json toJson(const picture::DisplayList& list);

}  // namespace kletka::web
