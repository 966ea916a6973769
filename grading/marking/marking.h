#pragma once

#include <memory>
#include <string>

#include "grading/course/course.h"
#include "grading/course/testing.h"
#include "grading/marking/row.h"
#include "interpreter/compile.h"
#include "verifier/verdict/verify.h"

// Marking one program. Each function completes a row that already says whose it is and which task it answers.
namespace kletka::grading {

struct Answer {
  std::string text;
  CompileOptions options;
  bool keepEvidence = false;
};

/// 0 for a place in a file that the program names.
inline int ownLine(const Diagnostic& diagnostic) { return diagnostic.file.empty() ? diagnostic.span.line : 0; }

/// By the exam's rule, over all the fields of a task.
void markForTask(const Answer& answer, const std::shared_ptr<const Verifier>& verifier, Row& row);

/// By a course's own test, on its fields. The task must have no defect. All the answers of a submission share `budget`.
void markForCourse(const Answer& answer, const course::CourseTask& task, course::StepBudget& budget, Row& row);

}  // namespace kletka::grading
