#pragma once

#include <string>
#include <string_view>

namespace kletka {

/// Safe as content and as a quoted attribute in XML, SVG and HTML. What XML forbids becomes U+FFFD, and so do the C1
/// controls and the controls of direction.
std::string escapeXml(std::string_view text);

/// The same JSON value, safe to print: the controls that JSON allows raw in a string are written as escapes.
std::string escapeControlsInJson(std::string_view json);

/// Safe to print: control characters and direction overrides become visible signs, one for one, so columns keep
/// their numbers. Line feeds and tabs are kept.
std::string escapeTerminal(std::string_view text);

/// As escapeTerminal, but line feeds and tabs become spaces: for a table cell or a quoted source line.
std::string escapeTerminalLine(std::string_view text);

}  // namespace kletka
