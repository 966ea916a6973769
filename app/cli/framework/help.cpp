#include "app/cli/framework/help.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/cli/framework/options.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

constexpr Phrase kOverviewLayout{
    "Клетка {}.\n\nКоманды:\n{}\nПример:\n  kletka verify решение.kum --task wall-passage\n\n"
    "Подробнее о команде: kletka КОМАНДА --help. In English: kletka --help --lang en\n",
    "Kletka {}.\n\nCommands:\n{}\nExample:\n  kletka verify answer.kum --task wall-passage\n\n"
    "For more on a command: kletka COMMAND --help\n"};
constexpr Phrase kCommandLayout{"{} [ПАРАМЕТРЫ]\n\n{}\n\nПараметры:\n{}\nПример:\n  {}\n",
                                "{} [OPTIONS]\n\n{}\n\nOptions:\n{}\nExample:\n  {}\n"};

std::string twoColumns(const std::vector<std::pair<std::string, std::string_view>>& rows) {
  constexpr int kWidestAligned = 28;
  int width = 0;
  for (const auto& [left, right] : rows) {
    if (displayWidth(left) <= kWidestAligned) width = std::max<int>(width, displayWidth(left));
  }
  std::string text;
  for (const auto& [left, right] : rows) {
    const int room = width - displayWidth(left);
    const std::string gap = room >= 0 ? std::string(room, ' ') : "\n" + std::string(width + 2, ' ');
    text += fmt::format("  {}{}  {}\n", left, gap, right);
  }
  return text;
}

}  // namespace

std::string optionSynopsis(const Option& option, Language language) {
  const std::string_view value = option.value == ValueKind::Choice ? option.choices : option.placeholder.in(language);
  return fmt::format("--{}{}{}", option.name, value.empty() ? "" : " ", value);
}

std::string commandSynopsis(const Command& command, Language language) {
  const std::string_view operands = command.operands.placeholder.in(language);
  return fmt::format("kletka {}{}{}", command.name, operands.empty() ? "" : " ", operands);
}

std::string overviewHelp(CommandList commands, Language language) {
  std::vector<std::pair<std::string, std::string_view>> rows;
  for (const Command* command : commands) rows.emplace_back(command->name, command->summary.in(language));
  return fmt::format(fmt::runtime(kOverviewLayout.in(language)), kTagline.in(language), twoColumns(rows));
}

std::string commandHelp(const Command& command, Language language) {
  std::vector<std::pair<std::string, std::string_view>> rows;
  for (const Option& option : allOptions(command)) {
    rows.emplace_back(optionSynopsis(option, language), option.help.in(language));
  }
  return fmt::format(fmt::runtime(kCommandLayout.in(language)), commandSynopsis(command, language),
                     command.summary.in(language), twoColumns(rows), command.example);
}

}  // namespace kletka::cli
