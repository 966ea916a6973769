#pragma once

#include <string>

#include "app/cli/framework/help.h"

// What `cmake --install` puts beside the program, written from the commands' own rows.
namespace kletka::cli {

std::string manPage(CommandList commands, Language language);
std::string bashCompletion(CommandList commands);
std::string zshCompletion(CommandList commands, Language language);

}  // namespace kletka::cli
