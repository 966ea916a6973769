#pragma once

#include <string>

#include "app/cli/framework/arguments.h"
#include "checker/task/task.h"

namespace kletka::cli {

inline constexpr Option kTaskOption{"task",
                                    {"задача: имя из библиотеки или файл", "the task: a library name or a file"},
                                    ValueKind::Task,
                                    {"ИМЯ|ФАЙЛ", "NAME|FILE"}};

/// The task that a command line names: a library task, or else a file ("-" for standard input), read as --encoding
/// says. Throws InputError, which suggests near names for one that is neither.
Task loadTask(const std::string& nameOrPath, const Arguments& arguments);

}  // namespace kletka::cli
