#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/manual.h"
#include "app/cli/framework/options.h"

namespace kletka::cli {
namespace {

constexpr std::string_view kListTaskNames = "$(kletka task list --names 2>/dev/null)";

std::string spaced(std::string_view choices) { return fmt::format("{}", fmt::join(splitChoices(choices), " ")); }

/// The words that may follow each unfinished command name: "" -> run, task, ...; "task" -> list, show, ...
std::map<std::string, std::vector<std::string>> nextWords(CommandList commands) {
  std::map<std::string, std::vector<std::string>> next;
  for (const Command* command : commands) {
    const std::size_t space = command->name.find(' ');
    const std::string first(command->name.substr(0, space));
    if (std::find(next[""].begin(), next[""].end(), first) == next[""].end()) next[""].push_back(first);
    if (space != std::string_view::npos) next[first].emplace_back(command->name.substr(space + 1));
  }
  return next;
}

bool namesFile(ValueKind kind) {
  return kind == ValueKind::InputFile || kind == ValueKind::OutputFile || kind == ValueKind::Task;
}

std::string bashValue(ValueKind kind, std::string_view choices) {
  return fmt::format("words=\"{}\" files={}", kind == ValueKind::Task ? std::string(kListTaskNames) : spaced(choices),
                     namesFile(kind));
}

std::string bashCase(const Command& command) {
  std::string text = fmt::format("    \"{} \"*)\n      case $previous in\n", command.name);
  std::string spellings;
  for (const Option& option : allOptions(command)) {
    spellings += fmt::format(" --{}", option.name);
    if (option.value == ValueKind::None) continue;
    text += fmt::format("        --{}) {} ;;\n", option.name, bashValue(option.value, option.choices));
  }
  const Operands& operands = command.operands;
  if (!operands.firstChoices.empty()) {
    text += fmt::format("        {}) {} ;;\n", command.name, bashValue(ValueKind::Choice, operands.firstChoices));
  }
  return text + fmt::format("        *) if [[ $current == -* ]]; then words=\"{}\"; else {}; fi ;;\n      esac ;;\n",
                            spellings, bashValue(operands.most == 0 ? ValueKind::None : operands.value, ""));
}

std::string zshAction(ValueKind kind, std::string_view choices) {
  if (kind == ValueKind::Task) return "_kletka_tasks";
  if (namesFile(kind)) return "_files";
  return choices.empty() ? " " : "(" + spaced(choices) + ")";
}

/// For the inside of '...[here]'.
std::string escapeZsh(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\'') escaped += "'\\'";
    if (c == '[' || c == ']' || c == ':') escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string zshCase(const Command& command, Language language) {
  const auto nameWords = 1 + std::count(command.name.begin(), command.name.end(), ' ');
  std::string text = fmt::format("    \"{0} \"*)\n      shift {1} words; (( CURRENT -= {1} ))\n      _arguments",
                                 command.name, nameWords);
  for (const Option& option : allOptions(command)) {
    const std::string value = option.value == ValueKind::None ? "" : ": :" + zshAction(option.value, option.choices);
    text += fmt::format(" \\\n        '{}--{}[{}]{}'", option.repeatable ? "*" : "", option.name,
                        escapeZsh(option.help.in(language)), value);
  }
  const Operands& operands = command.operands;
  if (!operands.firstChoices.empty()) text += fmt::format(" \\\n        '1: :({})'", spaced(operands.firstChoices));
  if (operands.most > 0) text += fmt::format(" \\\n        '*: :{}'", zshAction(operands.value, ""));
  return text + " ;;\n";
}

}  // namespace

std::string bashCompletion(CommandList commands) {
  std::string cases;
  for (const Command* command : commands) cases += bashCase(*command);
  for (const auto& [before, words] : nextWords(commands)) {
    cases += fmt::format("    \"{} \") words=\"{}\" ;;\n", before, fmt::join(words, " "));
  }
  return fmt::format(R"(_kletka() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words="" files=false
  case "${{COMP_WORDS[*]:1:COMP_CWORD - 1}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; if $files; then compgen -f -- "$current"; fi)
}}
complete -o filenames -F _kletka kletka
)",
                     cases);
}

std::string zshCompletion(CommandList commands, Language language) {
  std::string cases;
  for (const Command* command : commands) cases += zshCase(*command, language);
  for (const auto& [before, words] : nextWords(commands)) {
    cases += fmt::format("    \"{} \") compadd {} ;;\n", before, fmt::join(words, " "));
  }
  return fmt::format(R"(#compdef kletka
_kletka_tasks() {{
  compadd -- {}
  _files
}}
_kletka() {{
  case "${{words[2,CURRENT - 1]}} " in
{}  esac
}}
_kletka "$@"
)",
                     kListTaskNames, cases);
}

}  // namespace kletka::cli
