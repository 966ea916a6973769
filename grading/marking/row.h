#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/verdict/particulars.h"
#include "world/picture/scene.h"

namespace kletka {
struct Task;
namespace course {
struct CourseTask;
struct TestCase;
}  // namespace course
}  // namespace kletka

namespace kletka::grading {

struct Gist;

enum class RowVerdict {
  Proved,
  Passed,
  Failed,
  Undecided,
  CompileError,
  Unreadable,   ///< A photo, a broken archive, a file past a limit.
  Unmatched,    ///< Its name does not say which task it answers, or the course cannot mark that task.
  NotAnswered,  ///< An empty file, or a workbook's stored mark with no program behind it.
};

/// "proved", "compile_error", "not_answered", ...
std::string_view verdictCode(RowVerdict verdict);
/// A word or two for a table.
std::string_view verdictLabel(RowVerdict verdict, Language language);

/// A field on which the program goes wrong.
struct FailingRun {
  Field start;  ///< Run the program on it to replay the failure.
  Scene end;
  Message caption;  ///< Which field it is: its lengths, or its file in the course.
};

/// What a teacher looks at to understand a row.
struct Details {
  std::string program;  ///< The pupil's text, to which all lines refer; for a course, without the teacher's part.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> repairs;
  std::vector<Diagnostic> warnings;
  std::optional<FailingRun> failure;
  std::optional<Message> advice;                   ///< Its hint tells the pupil what to try.
  std::shared_ptr<const Task> task;                ///< Null for a course.
  std::string output;                              ///< What a course's test printed on the failing field.
  std::map<std::string, std::string> files{};      ///< The texts of the files that the program names, by path.
  const course::CourseTask* courseTask = nullptr;  ///< For a course. It lives as long as the Grader.
  std::vector<Particular> particulars{};           ///< The failing run's input, its right answer, and what it printed.
  const course::TestCase* worstCase = nullptr;     ///< Of `courseTask`: the one that gave the mark, if any was run.
};

/// What marking one answer yields, whatever the kind of task.
struct Assessment {
  RowVerdict verdict = RowVerdict::Unreadable;
  Message reason;  ///< One line.
  std::optional<int> points;
  int line = 0;  ///< The faulty line, or 0.
  int repairs = 0;
  /// What went wrong, in words that all pupils with this mistake share. Its hint says what to teach.
  std::optional<Message> mistake;
  std::shared_ptr<const Details> details;  ///< Null unless asked for, and for what is not a program.
  int rightForVariant = 0;                 ///< It is wrong here, and right for this variant.
  bool doubted = false;                    ///< The points are right only if it is this pupil's answer to this variant.
  std::shared_ptr<const Gist> gist{};      ///< For telling copies. Null for a blank or an untouched template.

  bool isRight() const { return verdict == RowVerdict::Proved || verdict == RowVerdict::Passed; }
  /// The machine could not settle it, so it is listed apart.
  bool needsHuman() const {
    return !points || doubted || verdict == RowVerdict::CompileError || verdict == RowVerdict::NotAnswered;
  }
};

/// One line of a class's results: an assessment, with whose answer it is and to which task.
struct Row : Assessment {
  std::string pupil;
  std::string file;
  std::string task;           ///< The task's name, or a course task's id. Empty if not known.
  std::string taskTitle;      ///< May be empty.
  std::size_t taskOrder = 0;  ///< The task's place in the assignment.
  int maxPoints = 0;
  int variant = 0;       ///< The one that it was marked on, if the assignment has several.
  bool amended = false;  ///< The teacher has mended the program.
  bool ofCourse = false;
  bool fromWorkbook = false;
  std::optional<int> storedPoints;  ///< What the workbook says.
  /// The pupils whose answers are suspiciously like this one. Set by `nameCopies`.
  std::vector<std::string> sameAs{};

  /// The workbook claims a mark that its program does not earn. A mark that could not be checked is not disputed.
  bool storedMarkDiffers() const;
};

}  // namespace kletka::grading
