#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/homework/handout.h"
#include "grading/marking/grader.h"
#include "grading/marking/row.h"
#include "grading/report/gradebook.h"

// What is printed for pupils: HTML for A4, with no script.
namespace kletka::report {

/// Each variant starts a sheet of its own. Throws InputError if a task cannot be read.
std::string writeWorksheet(const homework::Handout& handout, Language language);

/// One task on a slip.
struct SlipItem {
  std::string title{};  ///< Empty for a file that answers no task.
  std::optional<int> points{};
  int maxPoints = 0;
  Standing standing = Standing::Wrong;
  std::string finding{};  ///< Empty if there is no answer.
  std::string note{};     ///< The teacher's.
  int line = 0;
  std::shared_ptr<const grading::Details> details{};
};

/// What one pupil gets back. It says nothing of anybody else.
struct Slip {
  std::string pupil;
  int variant = 0;
  int points = 0;
  int maxPoints = 0;
  std::optional<int> mark{};
  std::string note{};
  std::vector<SlipItem> items{};
};

std::string writeSlips(const std::vector<Slip>& slips, std::string_view title, Language language);

/// For a class that is not in a register. The rows are the grader's, with details; of two answers the better is shown.
std::string writeSlips(const grading::Grader& grader, const std::vector<grading::Row>& rows, Language language);

}  // namespace kletka::report
