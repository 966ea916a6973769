#include "app/cli/framework/help.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/options.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

// --help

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

// The man page

constexpr Phrase kManLayout{
    R"(.SH ИМЯ
kletka \- {tagline}
.SH ОБЗОР
.B kletka
КОМАНДА [ПАРАМЕТРЫ]
.SH КОМАНДЫ
{commands}.SH ОБЩИЕ ПАРАМЕТРЫ
{options}.PP
Вместо имени файла можно написать «\-»: это стандартный ввод или вывод.
.SH КОД ЗАВЕРШЕНИЯ
.IP 0
Программа выполнена, решение верно или результат получен.
.IP 1
В программе ученика ошибка: Робот разбился, цикл не кончается или задача не решена.
.IP 2
Команда написана неверно или файл не читается.
.IP 3
Программа не компилируется.
.IP 4
Ответ не получен: достигнут предел.
.SH ОКРУЖЕНИЕ
.IP NO_COLOR
Отключает цвет.
.IP "LC_ALL, LC_MESSAGES, LANG"
С английской локалью сообщения выводятся по-английски.
)",
    R"(.SH NAME
kletka \- {tagline}
.SH SYNOPSIS
.B kletka
COMMAND [OPTIONS]
.SH COMMANDS
{commands}.SH COMMON OPTIONS
{options}.PP
In place of a file, "\-" means standard input or output.
.SH EXIT STATUS
.IP 0
The program ran to its end or passed, or the result was produced.
.IP 1
The pupil's program is wrong: a crash, a run-time error, an endless loop or a failed verification.
.IP 2
Wrong usage, or an unreadable file.
.IP 3
The program does not compile.
.IP 4
A limit was reached before an answer.
.SH ENVIRONMENT
.IP NO_COLOR
Turns colour off.
.IP "LC_ALL, LC_MESSAGES, LANG"
Messages are in English under an English locale, and otherwise in Russian.
)"};

std::string escapeRoff(std::string_view text) {
  std::string escaped = "\\&";  // Keeps a leading full stop from starting a request.
  for (const char c : text) {
    if (c == '-' || c == '\\') escaped += '\\';
    escaped += c == '\\' ? 'e' : c;
  }
  return escaped;
}

std::string roffOptions(std::span<const Option> options, Language language) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", escapeRoff(optionSynopsis(option, language)),
                        escapeRoff(option.help.in(language)));
  }
  return text;
}

// Shell completion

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

std::string manPage(CommandList commands, Language language) {
  std::string sections;
  for (const Command* command : commands) {
    sections += fmt::format(".SS \"{}\"\n{}\n.PP\n.nf\n$ {}\n.fi\n{}", escapeRoff(commandSynopsis(*command, language)),
                            escapeRoff(command->summary.in(language)), escapeRoff(command->example),
                            roffOptions(command->options, language));
  }
  return ".\\\" -*- coding: UTF-8 -*-\n.TH KLETKA 1 \"\" \"Kletka " KLETKA_VERSION "\"\n" +
         fmt::format(fmt::runtime(kManLayout.in(language)), fmt::arg("tagline", kTagline.in(language)),
                     fmt::arg("commands", sections), fmt::arg("options", roffOptions(kCommonOptions, language)));
}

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
