#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "verifier/task/family.h"

// Which fields to try. The lists may repeat a field.
namespace kletka::verify {

/// For every program, before the proof: the smallest fields in order, then a few with lengths past ten.
std::vector<task::Values> firstFields(const Task& task, const task::Family& family);

/// For a program without a proof, roughly from cheap to dear: more small fields, each length alone and all together in
/// both parities, seeded random fields, and lengths around and past the program's `constants` and their products.
std::vector<task::Values> stretchedFields(const Task& task, const task::Family& family,
                                          const std::set<std::int64_t>& constants);

/// Fields a step smaller than `values`, the boldest steps first.
std::vector<task::Values> smallerFields(const Task& task, const task::Family& family, const task::Values& values);

}  // namespace kletka::verify
