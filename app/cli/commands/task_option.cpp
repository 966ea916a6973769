#include "app/cli/commands/task_option.h"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <vector>

#include "app/cli/framework/inputs.h"
#include "app/cli/system/files.h"
#include "verifier/authoring/orientation.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::cli {
namespace {

/// A bare word is a library name if there is such a task: a folder of pupils' answers is often called the same.
bool namesTaskFile(const std::string& word) {
  if (word == "-" || word.find_first_of("./\\") != std::string::npos) return true;
  const std::vector<std::string_view> library = task::libraryNames();
  std::error_code ignored;
  return std::find(library.begin(), library.end(), word) == library.end() &&
         std::filesystem::is_regular_file(toPath(word), ignored);
}

Task loadUnturnedTask(const std::string& nameOrPath, const Arguments& arguments) {
  if (!namesTaskFile(nameOrPath)) return task::libraryTask(nameOrPath);
  const std::string bytes = readFile(nameOrPath, task::kMaxTaskBytes);
  const std::string name = nameOrPath == "-" ? "task" : fromPath(toPath(nameOrPath).stem());
  const std::optional<Encoding> encoding = chosenEncoding(arguments);
  return readingFile(nameOrPath, [&] { return task::readTask(bytes, name, encoding); });
}

}  // namespace

Task loadTask(const std::string& nameOrPath, const Arguments& arguments) {
  std::string source = nameOrPath;
  authoring::Orientation orientation = authoring::takeOrientation(source);
  if (arguments.has("mirror")) orientation = {!orientation.mirrored, (4 - orientation.quarterTurns) % 4};
  orientation.quarterTurns =
      static_cast<int>(orientation.quarterTurns + arguments.number("turn", 0).value_or(0) / 90) % 4;
  return authoring::oriented(loadUnturnedTask(source, arguments), orientation);
}

}  // namespace kletka::cli
