#pragma once

#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "verifier/authoring/plan.h"
#include "verifier/chain/chain.h"

// A plan as a corridor that runs along one row, cut into slices.
namespace kletka::authoring {

/// One column, or the several that a wide dead end takes. Cells count from its first one in the corridor's row.
struct Slice {
  /// Its width, and how deep its dead ends go upwards and downwards.
  std::array<Coord, 3> sizes{1, 0, 0};
  std::set<std::pair<chain::Mark, Cell>> marks{};
  /// It lies inside the corridor, and has no Robot, no finish and no wall across but those of its dead ends.
  bool isFree = false;

  bool has(chain::Mark mark) const;
};

struct Corridor {
  std::vector<Slice> slices;
  /// The room's rows, counted from the corridor's, if the Robot can get out among them.
  std::optional<std::pair<Coord, Coord>> border{};
};

/// Where the corridor runs in each of some plans.
struct CorridorChoice {
  bool transposed = false;  ///< It runs along a column, which is a row of the transposed plan.
  std::vector<Coord> rows;
  /// The fewest and the most that a plan has of gaps in the corridor's walls and painted stretches in it.
  int fewestOpenings = 0;
  int mostOpenings = 0;
};

/// The corridors that have several openings, or not as many in each plan. The likeliest is first.
std::vector<CorridorChoice> findCorridors(std::span<const Plan> plans);

/// The most gaps in the top walls of any one row, or painted stretches in it.
int mostOpeningsInLine(const Plan& plan);

Corridor cutCorridor(const Plan& plan, Coord row);

}  // namespace kletka::authoring
