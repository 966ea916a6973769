#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/cli/framework/arguments.h"
#include "app/cli/system/files.h"
#include "base/encoding.h"
#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "world/files/field_file.h"

// Reading the files that a command names. Everything here throws InputError with the file's name.
namespace kletka::cli {

/// A fully drawn field of the largest size is about this long.
constexpr std::size_t kMaxFieldFileBytes = 768 * kMebibyte;

/// What --encoding asks for.
std::optional<Encoding> chosenEncoding(const Arguments& arguments);

/// A file, or standard input for "-", decoded as --encoding says or as detected.
std::string readText(const std::string& path, std::size_t maxBytes, const Arguments& arguments);

/// A field or maze, entered where --from says.
FieldFile loadField(const std::string& path, const Arguments& arguments);

/// Which files a program may name with `ВКЛЮЧИТЬ` and `использовать`.
enum class Reach { Anywhere, OwnFolder };

/// Loads the files that the program at `programPath` names.
FileLoader fileLoaderFor(const std::string& programPath, Reach reach, std::optional<Encoding> encoding);

/// A program's text and how to compile it, as --strict and --encoding say.
struct ProgramFile {
  std::string path;
  std::string text;
  CompileOptions options;
};

ProgramFile loadProgram(const std::string& path, const Arguments& arguments, Reach reach);

/// The task that a command line names: a library task, or else a file ("-" for standard input), read as --encoding
/// says. Throws InputError, which suggests near names for one that is neither.
/// A suffix such as `@mirror90` orients it, and then --mirror and --turn do.
Task loadTask(const std::string& nameOrPath, const Arguments& arguments);

}  // namespace kletka::cli
