#include "verifier/authoring/describe.h"

#include <array>
#include <nlohmann/json.hpp>

#include "verifier/json/results.h"
#include "verifier/task/family.h"

namespace kletka::authoring {

std::string taskLine(const Task& task, const std::optional<task::Values>& values) {
  const std::vector<std::string> names = task::unknownNames(task);
  const task::Values shown = values ? *values : task::exampleValues(task);
  json::Value named = json::Value::object();
  for (std::size_t i = 0; i < names.size(); ++i) named[names[i]] = shown[i];
  return json::toLine({{"name", task.name},
                       {"title", task.title},
                       {"text", task.text},
                       {"endless", !task.room},
                       {"partial", task.partial},
                       {"unknowns", names},
                       {"values", named}});
}

std::string auditLine(const Task& task, const std::vector<Finding>& findings, Language language) {
  constexpr std::array<const char*, 3> kStatuses{"ok", "unchecked", "failed"};
  json::Value checks = json::Value::array();
  for (const Finding& finding : findings) {
    json::Value check{{"check", finding.check}, {"status", kStatuses.at(static_cast<std::size_t>(finding.soundness))}};
    check.update(json::describe(finding.what, language));
    checks.push_back(check);
  }
  return json::toLine({{"name", task.name}, {"status", hasFault(findings) ? "failed" : "ok"}, {"checks", checks}});
}

}  // namespace kletka::authoring
