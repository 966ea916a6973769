#pragma once

#include <optional>
#include <string>

#include "grading/marking/row.h"
#include "world/field.h"

// A teacher goes over one row: runs its program again, and marks a mended text in its place. The row must have details,
// and its Grader must still be alive.
namespace kletka::grading {

/// The program without the marks that Kumir's editor hides. Its lines keep their numbers.
std::string programAsSeen(const Row& row);

/// The case of a course's task that gave the mark, or else its first. Null for a row that is not of a course.
const course::TestCase* caseToReplay(const Row& row);

/// Where the program fails, or else the field of that case. None if there is neither.
std::optional<Field> fieldToReplay(const Row& row);

/// The row that `program` earns as the same pupil's answer to the same task, with the same included files.
/// Throws InputError for a program that is past a limit.
Row remarked(const Row& row, std::string program);

}  // namespace kletka::grading
