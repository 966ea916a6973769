#pragma once

#include <string_view>
#include <vector>

namespace kletka {

/// The lines of a text with LF line ends, without them. A final LF starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Removes the first line and its LF from `text`, and returns that line.
std::string_view takeLine(std::string_view& text);

/// Removes the first word, and the blanks (isBlank) and line ends before it, from `text`. Empty if there is none.
std::string_view takeWord(std::string_view& text);

/// `text` without ASCII spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

}  // namespace kletka
