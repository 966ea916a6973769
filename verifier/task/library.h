#pragma once

#include <string_view>
#include <vector>

#include "verifier/task/task.h"

// The built-in tasks: programs/tasks/, compiled into the program.
namespace kletka::task {

/// In alphabetical order.
std::vector<std::string_view> libraryNames();

/// The text of the task's file. Throws InputError, suggesting near names, if there is no such task.
std::string_view librarySource(std::string_view name);

/// Reads that file.
Task libraryTask(std::string_view name);

/// Every built-in task, topic by topic as a year's course; the Robot's topics come first. Within a topic the easier
/// ones lead: by the length of the solution, then by the number of unknowns.
std::vector<Task> libraryInTeachingOrder();

/// The same order for a library that was read elsewhere: the page's core has none built in.
std::vector<Task> inTeachingOrder(std::vector<Task> tasks);

}  // namespace kletka::task
