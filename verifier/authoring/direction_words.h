#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "verifier/authoring/orientation.h"

namespace kletka::authoring {

/// A program with its moves and wall sensors turned.
std::string turnCommands(std::string_view program, Orientation orientation);

/// A Russian statement with its direction words turned, their case endings kept right: «над левой стеной» may become
/// «справа от верхней стены». Nothing if it has a word that depends on the orientation and that cannot be replaced.
std::optional<std::string> turnStatement(std::string_view text, Orientation orientation);

}  // namespace kletka::authoring
