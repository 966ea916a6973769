#pragma once

#include "verifier/task/document.h"
#include "verifier/task/task.h"

// The kinds of task that list their cases. Each takes a task whose statement is read, and throws InputError.
namespace kletka::task {

/// `[[drawing]]`
void readDrawings(const Entry& root, Task& task);

/// `[[test]]`
void readTests(const Entry& root, Task& task);

}  // namespace kletka::task
