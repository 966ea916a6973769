#pragma once

#include <string_view>
#include <vector>

#include "verifier/task/library.h"

namespace kletka::test {

/// The library's tasks of format 1: each has unknown lengths, and asks only for paint and a finish.
inline std::vector<std::string_view> linearTaskNames() {
  std::vector<std::string_view> names = task::libraryNames();
  std::erase_if(names, [](std::string_view name) { return !task::librarySource(name).starts_with("format = 1"); });
  return names;
}

}  // namespace kletka::test
