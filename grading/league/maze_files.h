#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "grading/intake/file_set.h"
#include "grading/intake/roster.h"
#include "world/field.h"

// Finds the pupils' mazes among files, and reads them.
namespace kletka::league {

/// A hundred times the contest problem's largest. Searching more for an exit would take seconds.
inline constexpr Coord kMaxMazeCells = 1'000'000;
inline constexpr std::size_t kMaxMazeBytes = std::size_t{4} << 20;

/// Every file is a submission, unless it is litter or of a format that only teachers and programs write.
grading::Roster makeMazeRoster(const grading::FileSet& files);

/// Throws InputError.
Field readMaze(const grading::InputFile& file, std::optional<Encoding> encoding);

enum class Contents { Mazes, Programs, Unclear };

/// What files that came without a word are for. Photos or a lone .fil may belong to either.
Contents contentsOf(const grading::FileSet& files);

}  // namespace kletka::league
