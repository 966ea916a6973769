#pragma once

#include <span>
#include <string>

#include "app/cli/framework/command.h"

// The texts that are written from the commands' own rows: --help, the man page and shell completion.
namespace kletka::cli {

inline constexpr Phrase kTagline{"запускает, доказывает и оценивает программы для Робота из КуМира",
                                 "runs, proves and marks programs for the Robot of Kumir"};

using CommandList = std::span<const Command* const>;

/// "--field FILE"
std::string optionSynopsis(const Option& option, Language language);
/// "kletka run PROGRAM"
std::string commandSynopsis(const Command& command, Language language);

std::string overviewHelp(CommandList commands, Language language);
std::string commandHelp(const Command& command, Language language);

// What `cmake --install` puts beside the program.

std::string manPage(CommandList commands, Language language);
std::string bashCompletion(CommandList commands);
std::string zshCompletion(CommandList commands, Language language);

}  // namespace kletka::cli
