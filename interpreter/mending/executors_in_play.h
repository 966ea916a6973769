#pragma once

#include <optional>
#include <vector>

#include "interpreter/mending/own_names.h"
#include "interpreter/mending/token.h"

namespace kletka::mending {

/// The executors whose words a text is read with, since `вправо` means one thing to the Robot and another to Черепаха.
/// They are those that it imports; then, for commands that these do not know, the `allowed` executor that knows most of
/// them; and any others that are harmless, the Robot among them unless it conflicts. `tokens` are not yet recognised.
std::vector<Executor> findExecutorsInPlay(const Tokens& tokens, const OwnNames& names,
                                          const std::optional<std::vector<Executor>>& allowed);

/// Makes a keyword of each `цвет` that stands as the type in a declaration. False if there is none.
bool markColourTypes(Tokens& tokens);

}  // namespace kletka::mending
