#pragma once

#include <span>
#include <vector>

#include "interpreter/executors/drawing/drawing.h"

// Drawings as sets of points, so that the order, direction and splitting of strokes do not matter.
namespace kletka::exercise {

using Lines = std::vector<drawing::Stroke>;

/// What can be seen of the strokes, as the longest straight lines of one colour. A stroke hides the earlier ones that
/// it runs along, and a white one is not seen itself. Unless `inColour`, all the others count as black.
Lines visibleLines(std::span<const drawing::Stroke> strokes, bool inColour);

/// The same for each colour by itself, so that only white hides anything.
Lines inkedLines(std::span<const drawing::Stroke> strokes);

/// The parts of `lines` that `others` lack. It is empty just if every point of `lines` is within `tolerance` of a line
/// of the same colour in `others`. A part runs on across lines that merely cross it. Takes time for each pair.
Lines linesLackedBy(const Lines& others, const Lines& lines, double tolerance);

double distanceFrom(const drawing::Stroke& stroke, drawing::Point point);

}  // namespace kletka::exercise
