#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "grading/marking/grader.h"
#include "grading/register/editing.h"
#include "grading/register/register.h"

// How work gets into the register. Nothing here drops an attempt, or changes a mark of the teacher's.
namespace kletka::homework {

/// Keeps the teacher's copy, unless it is there already, and gives its index. A register without a class list takes
/// the assignment's.
std::size_t keepHandout(Register& book, const Handout& handout);

struct RecordOptions {
  std::string title;  ///< For work that was not handed out as a page.
  std::string today;
  std::optional<std::string> into{};  ///< The assignment that such work joins; by default one of this title and tasks.
};

struct Recorded {
  std::string sheet{};  ///< Its id.
  std::size_t added = 0;
  std::size_t known = 0;  ///< Attempts that were there already, and now have their new assessment.
  std::vector<Message> notes{};
};

/// The rows are the grader's, with details. Hand-ins for another assignment of this register are only told of.
/// Throws InputError before it has changed anything.
Recorded record(Register& book, const grading::Grader& grader, const std::vector<grading::Row>& rows,
                const RecordOptions& options);

/// Marks a program that the teacher has mended, as one more attempt. Throws InputError.
void amend(Register& book, const Place& place, const std::string& program, const std::string& today);

/// Marks a kept attempt afresh, with details. Nothing for a course's, and for one without a program.
std::optional<grading::Assessment> reassess(const SheetTask& task, const Attempt& attempt);

}  // namespace kletka::homework
