#include "interpreter/semantics/imports.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "base/similar.h"
#include "interpreter/semantics/messages.h"

namespace kletka::semantics {
namespace {

/// Kumir 2 has these, and we do not.
constexpr std::string_view kUnsupportedExecutors[] = {
    "Чертежник", "Чертёжник",  "Черепаха", "Водолей",   "Кузнечик",          "Рисователь",
    "Вертун",    "Клавиатура", "Двойник",  "Паркетчик", "Комплексные числа",
};

Message explainUnknownExecutor(std::string_view name) {
  const std::vector<Fact> facts{{"executor", shortened(name)}};
  if (std::count(std::begin(kUnsupportedExecutors), std::end(kUnsupportedExecutors), name) > 0) {
    return {msg::kCheckUnsupportedExecutor, facts};
  }
  std::vector<std::string> known;
  for (const Executor executor : kImportable) known.emplace_back(nameOf(executor));
  const std::vector<std::string> similar = similarNames(shortened(name), known, 1);
  const Message error(msg::kCheckUnknownExecutor, facts);
  return similar.empty() ? error : error.withHint({msg::kCheckAdviceSimilar, {{"similar", similar.front()}}});
}

}  // namespace

void importExecutor(Checking& checking, UnitNames& unit, const syntax::Token& name,
                    const std::unordered_set<std::string_view>& modules) {
  const std::optional<Executor> executor = executorNamed(name.text);
  if (!executor && modules.contains(name.text)) {
    checking.errors.add(name, {msg::kCheckImportOfOwnModule, {{"executor", shown(name)}}});
    return;
  }
  if (!executor) {
    if (!checking.errors.full()) checking.errors.add(name, explainUnknownExecutor(name.text));
    checking.lost.any = true;
    return;
  }
  if (checking.forbids(*executor) && !unit.ofTeacher) {
    checking.errors.add(name, {msg::kCheckForbiddenExecutor, {{"executor", name.text}}});
  }
  unit.executors.push_back(*executor);
  if (executor == Executor::Maze) unit.executors.push_back(Executor::Robot);  // Its walkers are the Robot.
  std::vector<Executor>& used = checking.program.executors;
  if (std::find(used.begin(), used.end(), *executor) == used.end()) used.push_back(*executor);
}

}  // namespace kletka::semantics
