#pragma once

#include <optional>
#include <vector>

#include "verifier/authoring/repeats.h"
#include "verifier/authoring/runs.h"
#include "verifier/authoring/sketch.h"

namespace kletka::authoring {

/// What is drawn before, between or after stairs. It hangs on their ends, so its rows can stretch even where a stair
/// crosses the same rows.
struct Landing {
  Band columns;
  Band rows;        ///< That it draws in.
  Coord entry = 0;  ///< It meets the stair on its left along the top of this row.
  Coord exit = 0;   ///< The same for the stair on its right. With one stair beside it, the two are equal.
  std::vector<Span> rowSpans{};
};

/// Landing number i is on the left of stair number i, and the last is on the right of them all. `stairs` is not empty.
std::vector<Landing> findLandings(const Sketch& sketch, const std::vector<Stair>& stairs);

/// The first or last landing of a room hangs free if `stair`, the one beside it, would keep its rows from stretching,
/// and it is clear of the floor or ceiling towards which they grow. Gives the rows that the room must then keep for the
/// rest of it; nothing if it does not hang free.
std::optional<Band> rowsToHangIn(const Landing& landing, const Stair& stair, const Sketch& sketch);

}  // namespace kletka::authoring
