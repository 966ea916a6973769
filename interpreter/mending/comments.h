#pragma once

#include <string_view>

#include "interpreter/mending/token.h"

namespace kletka::mending {

/// The text of a line end's comment without the characters that start it.
std::string_view commentBody(const Token& lineEnd);

/// The tokens that a comment would be as code, placed where they stand in it. They are not recognised.
Tokens commentAsCode(const Token& lineEnd);

}  // namespace kletka::mending
