#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "grading/marking/row.h"

// Finds answers that seem copied from each other. It gives a teacher a reason to look, and never changes a mark.
namespace kletka::grading {

/// A row names at most so many others.
inline constexpr std::size_t kMaxSameAs = 20;
/// The command line compares so many rows at a time, to keep its memory bounded: a hundred pupils by 200 tasks.
inline constexpr std::size_t kRowsComparedAtOnce = 20'000;

/// Groups of answers to one task by two or more pupils, in the order of their first rows. The time is linear.
std::vector<std::vector<const Row*>> findCopies(std::span<const Row> rows);

/// Sets `sameAs` in every row.
void nameCopies(std::span<Row> rows);

}  // namespace kletka::grading
