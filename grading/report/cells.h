#pragma once

#include <string>
#include <string_view>
#include <vector>

// The texts in a table's cells.
namespace kletka::report {

/// Quoted where needed, and never a formula: a spreadsheet takes a cell that starts with an apostrophe for text.
std::string csvText(std::string_view text);

/// "Ким, Цой"
std::string listOfNames(const std::vector<std::string>& names);

}  // namespace kletka::report
