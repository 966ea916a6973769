#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/message.h"
#include "world/files/field_file.h"

// The readers and writers behind field_file.h. All throw InputError.

namespace kletka {

/// Of a cell's line in a .fil.
inline constexpr std::size_t kFilLeastColumns = 6;
inline constexpr std::size_t kFilMostColumns = 9;

Field readFil(std::string_view text);

bool looksLikeBugMaze(std::string_view text);
Field readBugMaze(std::string_view text);
std::string writeBugMaze(const Field& field);

/// Either triangular format. The Robot enters where the file says, or else by the first opening.
FieldFile readTriangles(std::string_view text);
std::string writeTriangles(const Field& field, FieldFormat format);

/// The first open outer side of the cell among left, right, top and bottom.
std::optional<Entrance> entranceAt(const Field& field, Cell cell);

/// The cells that have such a side, as "ROW,COLUMN", for a hint.
Message listOpenings(const Field& field);

}  // namespace kletka
