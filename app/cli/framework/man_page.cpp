#include <fmt/format.h>

#include "app/cli/framework/manual.h"
#include "app/cli/framework/options.h"

namespace kletka::cli {
namespace {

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

}  // namespace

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

}  // namespace kletka::cli
