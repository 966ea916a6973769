#include "verifier/authoring/describe.h"

#include <array>
#include <nlohmann/json.hpp>

#include "verifier/json/results.h"
#include "verifier/task/family.h"

namespace kletka::authoring {

std::string taskLine(const Task& task, const std::optional<FieldId>& field) {
  std::vector<std::string> names;
  json::Value named = json::Value::object();
  for (const task::Length& length : task.family->lengthsOf(field ? *field : task.family->example())) {
    names.push_back(length.name);
    named[length.name] = length.value;
  }
  return json::toLine({{"name", task.name},
                       {"title", task.title},
                       {"text", task.text},
                       {"endless", task.family->outline().endless},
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
