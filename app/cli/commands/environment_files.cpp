#include "app/cli/commands/environment_files.h"

#include <algorithm>
#include <optional>

#include "app/cli/commands/environment_messages.h"
#include "base/diagnostic.h"
#include "interpreter/executors/executor.h"

namespace kletka::cli {
namespace {

/// Does nothing for an executor without environment files.
void refuseEnvironment(const Wording& why, Executor executor, Executor other, const std::string& path) {
  const auto extensions = descriptorOf(executor).extensions;
  if (extensions.empty()) return;
  const Message message(why, {{"executor", nameOf(executor)}, {"other", nameOf(other)}, {"extension", extensions[0]}});
  throw InputError(Diagnostic{message, {}, path});
}

}  // namespace

void requireNameFor(Executor executor, const std::string& path) {
  const std::optional<Executor> other = executorOfFile(path);
  if (other && *other != executor) refuseEnvironment(msg::kEnvironmentWrongName, executor, *other, path);
}

void requireFitFor(const std::vector<Executor>& used, const std::string& path) {
  const Executor owner = executorOfFile(path).value_or(Executor::Robot);
  const auto takesIt = [&](Executor executor) { return descriptorOf(executor).implies.value_or(executor) == owner; };
  if (std::any_of(used.begin(), used.end(), takesIt)) return;
  for (const Executor executor : used)
    refuseEnvironment(msg::kEnvironmentOfOther, descriptorOf(executor).implies.value_or(executor), owner, path);
}

}  // namespace kletka::cli
