#include "app/cli/framework/inputs.h"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <vector>

#include "app/cli/framework/messages.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "verifier/authoring/orientation.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::cli {
namespace {

std::string readDecoded(const std::string& path, std::size_t maxBytes, std::optional<Encoding> encoding) {
  return readingFile(path, [&] { return decodeText(readFile(path, maxBytes), encoding); });
}

/// The limit is on the decoded text, which is twice as long as a file in a code page.
std::string readProgramText(const std::string& path, std::optional<Encoding> encoding) {
  std::string text = readDecoded(path, kMaxProgramBytes, encoding);
  if (text.size() > kMaxProgramBytes) throwTooLarge(path, kMaxProgramBytes);
  return text;
}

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

/// Removes a variant's number, "@3", or an orientation's own suffix.
authoring::Orientation takeVariant(std::string& name) {
  for (std::size_t index = 0; index < authoring::kOrientations.size(); ++index) {
    const std::string suffix = '@' + std::to_string(index + 1);
    if (!name.ends_with(suffix)) continue;
    name.resize(name.size() - suffix.size());
    return authoring::kOrientations[index];
  }
  return authoring::takeOrientation(name);
}

}  // namespace

std::optional<Encoding> chosenEncoding(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.value("encoding");
  if (!name) return std::nullopt;
  const std::optional<Encoding> encoding = encodingNamed(*name);
  if (!encoding) throw InputError(Message(msg::kUsageBadEncoding, {{"name", *name}}));
  return encoding;
}

std::string readText(const std::string& path, std::size_t maxBytes, const Arguments& arguments) {
  return readDecoded(path, maxBytes, chosenEncoding(arguments));
}

FieldFile loadField(const std::string& path, const Arguments& arguments) {
  std::optional<Cell> from;
  if (const std::optional<std::string> written = arguments.value("from")) from = parseStartCell(*written);
  const std::string text = readText(path, kMaxFieldFileBytes, arguments);
  return readingFile(path, [&] {
    FieldFile file = readFieldFile(text, from);
    requireStart(file, from);
    return file;
  });
}

FileLoader fileLoaderFor(const std::string& programPath, Reach reach, std::optional<Encoding> encoding) {
  const std::filesystem::path folder = "." / toPath(programPath).parent_path();
  return [=](const std::string& name) -> std::optional<std::string> {
    const std::filesystem::path path = folder / toPath(name);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    if (reach == Reach::OwnFolder && !isInside(path, folder)) return std::nullopt;
    return readProgramText(fromPath(path), encoding);
  };
}

ProgramFile loadProgram(const std::string& path, const Arguments& arguments, Reach reach) {
  const std::optional<Encoding> encoding = chosenEncoding(arguments);
  return {path,
          readProgramText(path, encoding),
          {.strict = arguments.has("strict"),
           .fileName = fromPath(toPath(path).filename()),
           .loader = fileLoaderFor(path, reach, encoding)}};
}

Task loadTask(const std::string& nameOrPath, const Arguments& arguments) {
  std::string source = nameOrPath;
  authoring::Orientation orientation = takeVariant(source);
  if (arguments.has("mirror")) orientation = {!orientation.mirrored, (4 - orientation.quarterTurns) % 4};
  orientation.quarterTurns =
      static_cast<int>(orientation.quarterTurns + arguments.number("turn", 0).value_or(0) / 90) % 4;
  return authoring::oriented(loadUnturnedTask(source, arguments), orientation);
}

}  // namespace kletka::cli
