#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/field.h"

namespace kletka {

enum class FieldFormat {
  Fil,            ///< Kumir's own.
  BugMaze,        ///< Rows of `@` or `#`. The field is what lies inside the border.
  NumberedEdges,  ///< Triangles, with the entrance in the file.
  Izp,            ///< Triangles, with the entrance given apart.
};

struct FieldFile {
  Field field;
  FieldFormat format = FieldFormat::Fil;
};

/// Reads a decoded text (decodeText) in any format, told by its content. Throws InputError.
/// `from` is the starting cell (parseStartCell); it replaces the file's own. An IZP maze has none of its own, so
/// without `from` it is entered at its first opening.
FieldFile readFieldFile(std::string_view text, std::optional<Cell> from = std::nullopt);

/// Throws InputError, listing the openings, for an IZP maze without `from`: a walk should not start from a guess.
void requireStart(const FieldFile& file, std::optional<Cell> from);

/// The field to run on: readFieldFile, then requireStart.
Field readField(std::string_view text, std::optional<Cell> from = std::nullopt);

/// Reads "ROW,COLUMN", both counted from 1. Throws InputError.
Cell parseStartCell(std::string_view text);

/// The cells that writeFil keeps: the bounds, or an endless field's extent and a margin.
Rect filFrame(const Field& field, Coord margin = 2);

/// A .fil that Kumir 2 opens. Throws InputError for triangles, or a frame past kMaxFieldSide.
std::string writeFil(const Field& field, Coord margin = 2);

/// Throws InputError if the format cannot hold the field's grid or walls. Mazes keep no paint or labels.
std::string writeField(const Field& field, FieldFormat format);

}  // namespace kletka
