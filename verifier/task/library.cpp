#include "verifier/task/library.h"

#include <algorithm>
#include <span>
#include <string>

#include "base/diagnostic.h"
#include "base/embedded_file.h"
#include "base/utf.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/task/suggestion.h"

namespace kletka {

std::span<const EmbeddedFile> embeddedTasks();

namespace task {
namespace {

std::string_view taskNameOf(const EmbeddedFile& file) { return file.name.substr(0, file.name.rfind('.')); }

}  // namespace

std::vector<std::string_view> libraryNames() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : embeddedTasks()) names.push_back(taskNameOf(file));
  std::sort(names.begin(), names.end());
  return names;
}

std::string_view librarySource(std::string_view name) {
  for (const EmbeddedFile& file : embeddedTasks()) {
    if (taskNameOf(file) == name) return file.bytes;
  }
  const std::vector<std::string_view> names = libraryNames();
  const Message unknown(msg::kTaskNotFound, {{"name", shortened(name)}});
  throw InputError(withNearNames(unknown, name, {names.begin(), names.end()}));
}

Task libraryTask(std::string_view name) { return readTask(librarySource(name), std::string(name), Encoding::Utf8); }

}  // namespace task
}  // namespace kletka
