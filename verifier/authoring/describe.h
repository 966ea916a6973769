#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verifier/authoring/audit.h"
#include "verifier/task/task.h"

// The JSON of the task commands, each on one line.
namespace kletka::authoring {

/// `{name, title, text, endless, partial, unknowns, values}`; the values are the example's unless a field is given.
std::string taskLine(const Task& task, const std::optional<FieldId>& field = std::nullopt);

/// `{name, status, checks: [{check, status, line, code, message, hint}]}`
std::string auditLine(const Task& task, const std::vector<Finding>& findings, Language language);

}  // namespace kletka::authoring
