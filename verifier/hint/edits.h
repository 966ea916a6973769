#pragma once

#include <cstdint>
#include <vector>

#include "verifier/hint/listing.h"
#include "verifier/hint/mistake.h"
#include "world/geometry.h"

// The catalogue of small edits, each of which undoes one misconception.
namespace kletka::hint {

/// What each changed line adds to an edit's `rarityOf`.
inline constexpr int kCostOfLine = 3;

/// A set of the Robot's four sides and its own cell, a bit for each.
using Around = std::uint8_t;
inline constexpr Around kHere = 16;
constexpr Around bitOf(Side side) { return static_cast<Around>(1U << indexOf(side)); }

/// What the Robot had around it when a run came to a gap.
struct Arrival {
  Around sensed = 0;     ///< Walls, and `kHere` for paint.
  Around paintable = 0;  ///< Cells that may be painted.
};

/// What the runs of a draft say about each of its gaps, up to their first wrong event.
struct GapUse {
  /// On the field that goes wrong soonest. An edit that touches nothing reached leaves that field wrong.
  bool reached = true;
  Around everTrue = 0xFF;  ///< As `Arrival::sensed`, on that field.
  Around everFalse = 0xFF;
  /// One for each field. What is added to the gap runs there first, so it must not go wrong at once.
  std::vector<Arrival> firstArrivals{};
};

/// Where an edit is, in the pupil's text.
struct EditPlace {
  Span span{};
  bool isAfter = false;  ///< Something is missing after that piece.
};

struct Edit {
  Mistake mistake = Mistake::Other;
  EditPlace place{};
  int lines = 0;
  Draft result{};
  int surcharge = 0;  ///< For an edit that works, but is seldom what the pupil meant.

  int cost() const { return rarityOf(mistake) + kCostOfLine * lines + surcharge; }
};

/// The light edits are few and common. The heavy ones invent a condition or a loop, and are several times as many.
enum class EditSet : std::uint8_t { Light, Heavy, All };

struct EditOptions {
  EditSet set = EditSet::All;
  bool ofRobot = true;  ///< Whether to bring in the Robot's commands and sensors.
  bool paints = true;
  bool prints = false;
  bool senses = true;  ///< Whether counted steps may become `нц пока`. On one fixed field, counting is no mistake.
  bool counts = false;    ///< Whether to bring in `нц N раз` with any small N.
  bool hasRules = false;  ///< The task says how the answer must be written.
};

/// The edits of `draft` that may matter, the cheapest first. `uses` has an entry for each gap, or none at all.
std::vector<Edit> editsOf(Listing& listing, const Draft& draft, const Shape& shape, const std::vector<GapUse>& uses,
                          const EditOptions& options);

/// The place of the piece at an index, or of the gap before it.
EditPlace placeOf(const Listing& listing, const Draft& draft, int at, bool isGap);

}  // namespace kletka::hint
