#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "verifier/task/task.h"

namespace kletka::chain {

/// The names of the files in tests/chain/tasks.
std::vector<std::string> sampleNames();
Task sampleTask(const std::string& name);

/// A task, in some orientation, and an answer to it.
struct Case {
  Task task;
  std::string program;
};

/// Random pieces with overhang, branches and unknowns, and a random program with counters, flags and helpers. Most
/// faults of these programs show only on longer fields.
Case randomCase(std::uint64_t seed);

/// A sample task's solution with a slip or two.
Case mutantCase(std::uint64_t seed);

}  // namespace kletka::chain
