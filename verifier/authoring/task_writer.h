#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "verifier/task/task.h"

namespace kletka::authoring {

/// A tidy task file that reads back as `task`, commented in `language`. `notes` explain the unknowns, in their order.
std::string writeTask(const Task& task, Language language, const std::vector<Message>& notes = {});

}  // namespace kletka::authoring
