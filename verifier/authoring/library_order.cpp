#include "verifier/authoring/library_order.h"

#include <algorithm>
#include <utility>

#include "verifier/task/library.h"

namespace kletka::authoring {

std::vector<Task> libraryInTeachingOrder() {
  std::vector<Task> tasks;
  for (const std::string_view name : task::libraryNames()) tasks.push_back(task::libraryTask(name));
  const auto difficulty = [](const Task& task) {
    return std::pair(std::count(task.solution.begin(), task.solution.end(), '\n'),
                     task.family->lengthsOf(task.family->example()).size());
  };
  std::stable_sort(tasks.begin(), tasks.end(),
                   [&](const Task& left, const Task& right) { return difficulty(left) < difficulty(right); });
  return tasks;
}

}  // namespace kletka::authoring
