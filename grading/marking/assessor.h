#pragma once

#include <memory>
#include <string>
#include <utility>

#include "base/message.h"
#include "grading/course/course.h"
#include "grading/course/testing.h"
#include "grading/marking/row.h"
#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"

namespace kletka::grading {

/// A program that was handed in. Its text is not blank.
struct Answer {
  std::string text;
  CompileOptions options;
  bool keepDetails = false;
  int variant = 1;
  bool amongVariants = false;  ///< Others in the class are known to have had other variants.
};

/// Which variants of a task a wrong answer is compared with.
struct VariantRule {
  int count = 1;
  bool handedOut = false;  ///< They are numbered from the task as it is, whatever suffix its name has.
};

/// Marks the answers to one task. Each kind of task has its own implementation.
class Assessor {
 public:
  struct Heading {
    std::string name;   ///< A task's name, or a course task's id.
    std::string title;  ///< May be empty.
    int maxPoints = 0;
  };

  explicit Assessor(Heading heading) : heading_(std::move(heading)) {}
  virtual ~Assessor() = default;

  const Heading& heading() const { return heading_; }

  /// All the answers of one submission share `budget`. May be called from many threads at once. Throws InputError for
  /// an answer that is past a limit.
  virtual Assessment assess(const Answer& answer, course::StepBudget& budget) const = 0;

 private:
  Heading heading_;
};

/// Marks by the exam's rule, over all the fields of a task. The task must outlive it.
std::unique_ptr<const Assessor> assessorFor(const Task& task, VariantRule variants = {});

/// Marks by a course's own test, on its fields. The task must outlive it.
std::unique_ptr<const Assessor> assessorFor(const course::CourseTask& task);

/// Says why a course's task cannot be marked.
Message describeDefect(const Diagnostic& defect);

/// `fieldsDiffer`: the task has more than one field, so a program must look around.
Message mistakeOf(const Failure& failure, const Compilation& program, bool fieldsDiffer);

}  // namespace kletka::grading
