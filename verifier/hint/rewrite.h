#pragma once

#include <string>
#include <vector>

#include "verifier/hint/fix.h"
#include "verifier/hint/listing.h"

// From a draft back to the pupil's text.
namespace kletka::hint {

/// What becomes of the slips on lines that no edit touches.
enum class Slips : std::uint8_t { AsTyped, Mended };

/// The pupil's lines with the changes that make them `draft`, which must have a shape.
std::vector<DiffLine> rewrite(const Compilation& compilation, const Listing& listing, const Draft& draft, Slips slips);

/// The program that a diff leads to.
std::string textAfter(const std::vector<DiffLine>& diff);

}  // namespace kletka::hint
