#pragma once

#include <string>

#include "base/terminal_style.h"
#include "world/picture/display_list.h"

namespace kletka::picture {

struct ListTextOptions {
  TerminalStyle style{};
  int columns = 100;
  int rows = 40;
};

/// The bounds of any display list as lines for a terminal, each ending in LF, within the given room.
///
/// Shapes are set in Braille dots, eight to a character, and small discs as ● or ○. A pale colour is paper: it rubs
/// out. Text keeps its place and loses its size. The roles "grid", "axis" and "axis-label" lie behind all else, the
/// grid as a dot at each crossing. The grid, and the roles that end in "-point", are left out unless a unit has a row
/// to itself. A "turtle" is an arrow. Dashed and wide pens stay so, for a terminal without colours.
std::string drawText(const DisplayList& list, const ListTextOptions& options = {});

}  // namespace kletka::picture
