#include "verifier/task/library.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <tuple>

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

/// A year's course.
constexpr std::string_view kTopics[] = {
    "Линейные программы", "Цикл «N раз»", "Вспомогательные алгоритмы", "Цикл «пока»",     "Команда «если»",
    "Сложные условия",    "Величины",     "Радиация и температура",    "ОГЭ, задание 15", "ОГЭ, задание 16"};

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

std::vector<Task> libraryInTeachingOrder() {
  std::vector<Task> tasks;
  for (const std::string_view name : libraryNames()) tasks.push_back(libraryTask(name));
  return inTeachingOrder(std::move(tasks));
}

std::vector<Task> inTeachingOrder(std::vector<Task> tasks) {
  const auto difficulty = [](const Task& task) {
    return std::tuple(std::find(std::begin(kTopics), std::end(kTopics), task.topic), std::string_view(task.topic),
                      std::count(task.solution.begin(), task.solution.end(), '\n'),
                      task.family->lengthsOf(task.family->example()).size());
  };
  std::stable_sort(tasks.begin(), tasks.end(),
                   [&](const Task& left, const Task& right) { return difficulty(left) < difficulty(right); });
  return tasks;
}

}  // namespace task
}  // namespace kletka
