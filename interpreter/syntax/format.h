#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kletka::syntax {

/// Spaces for each level of nesting.
inline constexpr int kIndentWidth = 2;

/// Lays a program out with one statement a line, indented, keeping its comments and its meaning. Formatting the result
/// changes nothing.
std::string formatProgram(std::string_view text);

/// The nesting level of each line of `text` as it stands, for an editor: a final LF starts one more line. The program
/// may be unfinished.
std::vector<int> indentLevels(std::string_view text);

}  // namespace kletka::syntax
