#pragma once

#include <string>
#include <vector>

#include "interpreter/library/builtins.h"

// An environment file tells by its extension whose it is. These throw InputError with the file's name.
namespace kletka::cli {

/// Refuses to save an environment under another executor's extension, since it could not be read back.
void requireNameFor(Executor executor, const std::string& path);

/// Refuses an environment that a program with the `used` executors would ignore in favour of a default one.
void requireFitFor(const std::vector<Executor>& used, const std::string& path);

}  // namespace kletka::cli
