#pragma once

#include <span>
#include <vector>

#include "app/cli/framework/command.h"

// Options that mean the same in several commands.
namespace kletka::cli {

inline constexpr Phrase kFilePlaceholder{"ФАЙЛ", "FILE"};

inline constexpr Option kJsonOption{"json", {"ответ в формате JSON", "print the answer as JSON"}};
inline constexpr Option kStrictOption{
    "strict", {"не исправлять описки: принимать то же, что КуМир 2", "make no repairs: accept just what Kumir 2 does"}};
inline constexpr Option kEncodingOption{
    "encoding",
    {"кодировка входных файлов, если она определилась неверно", "the input files' encoding, if it was guessed wrong"},
    ValueKind::Text,
    {"ИМЯ", "NAME"}};
inline constexpr Option kPictureOption{
    "picture", {"сохранить рисунок в SVG", "save a picture as SVG"}, ValueKind::OutputFile, {"ФАЙЛ.svg", "FILE.svg"}};
inline constexpr Option kFromOption{"from",
                                    {"первая клетка в треугольном лабиринте", "the first cell in a triangular maze"},
                                    ValueKind::Text,
                                    {"СТРОКА,СТОЛБЕЦ", "ROW,COLUMN"}};
inline constexpr Option kShowOption{"show", {"показать ход работы в терминале", "animate the run in the terminal"}};

inline constexpr Option kTaskOption{"task",
                                    {"задача: имя из библиотеки или файл", "the task: a library name or a file"},
                                    ValueKind::Task,
                                    {"ИМЯ|ФАЙЛ", "NAME|FILE"}};
inline constexpr Option kTurnOption{
    "turn", {"повернуть задачу по часовой стрелке", "turn the task clockwise"}, ValueKind::Choice, {}, "0|90|180|270"};
inline constexpr Option kMirrorOption{
    "mirror", {"отразить задачу слева направо (до поворота)", "mirror the task left to right (before the turn)"}};

/// What every command takes.
inline constexpr Option kCommonOptions[] = {
    {"lang", {"язык сообщений", "the language of messages"}, ValueKind::Choice, {}, "ru|en"},
    {"no-jit", {"не переводить долгие программы в машинный код", "do not translate long runs to native code"}},
    {"help", {"показать справку", "show help"}},
    {"version", {"показать версию", "show the version"}},
};

/// The command's own options, then the common ones.
inline std::vector<Option> allOptions(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.insert(options.end(), std::begin(kCommonOptions), std::end(kCommonOptions));
  return options;
}

}  // namespace kletka::cli
