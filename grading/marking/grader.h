#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "grading/course/course.h"
#include "grading/homework/handout.h"
#include "grading/intake/file_set.h"
#include "grading/intake/program_files.h"
#include "grading/intake/roster.h"
#include "grading/marking/assessor.h"
#include "grading/marking/row.h"
#include "verifier/task/task.h"

namespace kletka::grading {

/// What the pupils were set: tasks, a course, or an assignment that was handed out.
struct Assignment {
  /// With several, a file answers the one whose name, title or number in this list stands in its path.
  std::vector<Task> tasks{};
  std::optional<course::Course> course{};
  /// The ids or titles of the course's tasks to mark; none means all. Plain programs answer the only one, or are
  /// matched by their paths.
  std::vector<std::string> courseTasks{};
  /// The teacher's own copy. The grader takes `tasks` from it.
  std::optional<homework::Handout> handout{};

  bool strict = false;
  std::optional<Encoding> encoding{};
  bool keepDetails = false;  ///< Fill Row::details, as the HTML report and a replay need.
  DiskLoader diskLoader{};   ///< Without one, a program can name only files that were handed in with it.
};

/// Finds the submissions among the files, names their pupils, and marks them one at a time.
class Grader {
 public:
  /// Reads only what it must to tell helper files from answers. Throws InputError if there is no submission, or the
  /// assignment makes no sense.
  Grader(FileSet files, Assignment assignment);
  Grader(const Grader&) = delete;
  Grader& operator=(const Grader&) = delete;

  /// The number of submissions. They are in a fixed order: by pupil, then by task.
  std::size_t size() const { return roster_.submissions.size(); }

  /// Every file that is no submission, by reason and then by path.
  const std::vector<SkippedFile>& skipped() const { return roster_.skipped; }

  /// One row for a program, and one for each answered task of a workbook. Whatever is wrong with the submission
  /// becomes a row, never an exception. May be called from many threads at once, in any order.
  std::vector<Row> mark(std::size_t index) const;

  /// The row of a submission that the caller could not mark at all. Reads nothing.
  Row giveUp(std::size_t index, Message why) const;

  /// The assignment's, the course's or the only task's title, for a report's heading; otherwise empty.
  const std::string& title() const { return title_; }

  const Assignment& assignment() const { return assignment_; }
  /// Of the tasks that are marked, in order.
  std::vector<Assessor::Heading> headings() const;

  bool marksCourse() const { return assignment_.course.has_value(); }

 private:
  /// Every row is made here. `task` is an index into `assessors_`.
  Row rowOf(const Submission& submission, std::optional<std::size_t> task, Assessment assessment) const;
  Assessment assessFile(const Submission& submission) const;
  Assessment assessEnclosed(const Submission& submission) const;
  Assessment assessAnswer(const Submission& submission, Answer answer) const;
  std::vector<Row> markWorkbook(const Submission& submission, const course::Course& course) const;

  FileSet files_;
  Assignment assignment_;
  std::vector<std::unique_ptr<const Assessor>> assessors_;
  std::string title_;
  Roster roster_;
  ProgramFiles programs_;
};

}  // namespace kletka::grading
