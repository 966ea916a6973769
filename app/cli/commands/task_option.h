#pragma once

#include <string>

#include "app/cli/framework/arguments.h"
#include "verifier/task/task.h"

namespace kletka::cli {

inline constexpr Option kTaskOption{"task",
                                    {"задача: имя из библиотеки или файл", "the task: a library name or a file"},
                                    ValueKind::Task,
                                    {"ИМЯ|ФАЙЛ", "NAME|FILE"}};

inline constexpr Option kTurnOption{
    "turn", {"повернуть задачу по часовой стрелке", "turn the task clockwise"}, ValueKind::Choice, {}, "0|90|180|270"};
inline constexpr Option kMirrorOption{
    "mirror", {"отразить задачу слева направо (до поворота)", "mirror the task left to right (before the turn)"}};

/// The task that a command line names: a library task, or else a file ("-" for standard input), read as --encoding
/// says. Throws InputError, which suggests near names for one that is neither.
/// A suffix such as `@mirror90` orients it, and then --mirror and --turn do.
Task loadTask(const std::string& nameOrPath, const Arguments& arguments);

}  // namespace kletka::cli
