#pragma once

#include <string_view>
#include <vector>

namespace kletka::cli {

/// One line of text broken at spaces; a word that is longer than `width` stands alone.
std::vector<std::string_view> wrapped(std::string_view text, int width);

}  // namespace kletka::cli
