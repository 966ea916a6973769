#include "grading/marking/grader.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "base/lines.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/course/course.h"
#include "grading/intake/messages.h"
#include "grading/marking/assignment_files.h"
#include "grading/marking/messages.h"

namespace kletka::grading {
namespace {

using Assessors = std::vector<std::unique_ptr<const Assessor>>;

Assessors assessorsOfTasks(const std::vector<Task>& tasks) {
  if (tasks.empty()) throw InputError(msg::kGradeNoAssignment);
  Assessors assessors;
  for (const Task& task : tasks) {
    const auto isNamesake = [&task](const auto& other) { return other->heading().name == task.name; };
    if (std::any_of(assessors.begin(), assessors.end(), isNamesake)) {
      throw InputError(Message(msg::kGradeTaskTwice, {{"name", task.name}}));
    }
    assessors.push_back(assessorFor(task));
  }
  return assessors;
}

Assessors assessorsOfCourse(const course::Course& course, const std::vector<std::string>& names) {
  std::vector<const course::CourseTask*> chosen;
  for (const std::string& name : names) {
    chosen.push_back(&course.choose(name));
    if (const std::optional<Diagnostic>& defect = chosen.back()->defect) throw InputError(describeDefect(*defect));
  }
  Assessors assessors;
  for (const course::CourseTask& task : course.tasks) {
    if (chosen.empty() || std::find(chosen.begin(), chosen.end(), &task) != chosen.end()) {
      assessors.push_back(assessorFor(task));
    }
  }
  return assessors;
}

/// Whatever goes wrong in `assess` is told in the assessment, and costs nobody else.
template <typename Assess>
Assessment isolated(Assess&& assess) {
  try {
    return assess();
  } catch (const InputError& error) {
    return {RowVerdict::Unreadable, error.diagnostic().message};
  } catch (const std::exception&) {
    return {RowVerdict::Undecided, msg::kGradeGaveUp};
  }
}

/// A workbook answers many tasks, whatever its path says.
std::optional<std::size_t> taskOf(const Submission& submission) {
  return submission.kind == FileKind::Workbook ? std::nullopt : submission.task;
}

Assessment blankAnswer(const Wording& why) { return {.verdict = RowVerdict::NotAnswered, .reason = why, .points = 0}; }

/// The ids of a workbook's answers to tasks that the course does not have.
std::string unknownTasksIn(const course::Workbook& workbook, const course::Course& course) {
  std::string ids;
  for (const auto& [id, entry] : workbook) {
    if (trimmed(entry.program).empty() || course.lessonIds.contains(id) || course.withId(id) != nullptr) continue;
    ids += (ids.empty() ? "" : ", ") + id;
  }
  return ids;
}

}  // namespace

Grader::Grader(FileSet files, Assignment assignment)
    : files_(std::move(files)),
      assignment_(std::move(assignment)),
      programs_(files_, roster_, assignment_.encoding, assignment_.diskLoader) {
  const std::optional<course::Course>& course = assignment_.course;
  assessors_ = course ? assessorsOfCourse(*course, assignment_.courseTasks) : assessorsOfTasks(assignment_.tasks);
  AssignmentNames names{.courseFiles = courseFilesIn(files_, course ? &*course : nullptr)};
  if (course) names.courseTitle = course->title;
  for (const auto& assessor : assessors_) names.tasks.push_back({assessor->heading().name, assessor->heading().title});
  title_ = names.courseTitle.value_or(assessors_.size() == 1 ? assessors_.front()->heading().title : "");

  roster_ = makeRoster(files_, names);
  skipHelpersAndNotes(programs_, roster_);
  if (roster_.submissions.empty()) throw InputError(msg::kGradeNothingFound);
  std::sort(roster_.skipped.begin(), roster_.skipped.end(), [](const SkippedFile& a, const SkippedFile& b) {
    return a.reason.code() != b.reason.code() ? a.reason.code() < b.reason.code() : a.file < b.file;
  });
}

std::vector<Row> Grader::mark(std::size_t index) const {
  const Submission& submission = roster_.submissions.at(index);
  std::vector<Row> rows;
  if (submission.kind != FileKind::Workbook || !assignment_.course) {
    rows.push_back(rowOf(submission, taskOf(submission), isolated([&] { return assessFile(submission); })));
    return rows;
  }
  const course::Course& course = *assignment_.course;
  // A workbook that is broken, or answers no task, gets one row as a whole.
  Assessment whole = isolated([&] {
    rows = markWorkbook(submission, course);
    return Assessment{RowVerdict::NotAnswered, msg::kGradeBlankWorkbook};
  });
  if (rows.empty()) rows.push_back(rowOf(submission, std::nullopt, std::move(whole)));
  for (Row& row : rows) row.fromWorkbook = true;
  return rows;
}

Row Grader::giveUp(std::size_t index, Message why) const {
  const Submission& submission = roster_.submissions.at(index);
  return rowOf(submission, taskOf(submission), {RowVerdict::Undecided, std::move(why)});
}

Row Grader::rowOf(const Submission& submission, std::optional<std::size_t> task, Assessment assessment) const {
  Row row{std::move(assessment)};
  row.pupil = submission.pupil;
  row.file = paths::inUtf8(submission.file->path);
  row.ofCourse = marksCourse();
  if (!task) return row;
  const Assessor::Heading& heading = assessors_[*task]->heading();
  row.task = heading.name;
  row.taskTitle = heading.title;
  row.taskOrder = *task;
  row.maxPoints = heading.maxPoints;
  return row;
}

Assessment Grader::assessFile(const Submission& submission) const {
  if (submission.kind == FileKind::Document) throw InputError(msg::kGradeDocument);
  if (submission.kind == FileKind::Companion) throw InputError(msg::kGradeOnlyCompanions);
  if (submission.kind == FileKind::Workbook) throw InputError(msg::kGradeWorkbookWithoutCourse);
  const Answer answer{programs_.textOf(*submission.file),
                      {.strict = assignment_.strict,
                       .fileName = std::string(paths::nameOf(submission.file->path)),
                       .loader = programs_.loaderFor(submission)},
                      assignment_.keepDetails};
  if (!submission.task) return {RowVerdict::Unmatched, msg::kGradeWhichTask};
  if (trimmed(answer.text).empty()) return blankAnswer(msg::kGradeBlank);
  course::StepBudget budget;
  return assessors_[*submission.task]->assess(answer, budget);
}

std::vector<Row> Grader::markWorkbook(const Submission& submission, const course::Course& course) const {
  const course::Workbook workbook = course::readWorkbook(submission.file->read(kMaxFileBytes));
  std::vector<Row> rows;
  course::StepBudget budget;
  for (std::size_t task = 0; task < assessors_.size(); ++task) {
    const auto found = workbook.find(assessors_[task]->heading().name);
    if (found == workbook.end()) continue;
    const course::WorkbookEntry& entry = found->second;
    const bool isBlank = trimmed(entry.program).empty();
    if (isBlank && entry.storedMark.value_or(0) == 0) continue;
    Assessment assessment = isolated([&] {
      if (isBlank) return blankAnswer(msg::kGradeMarkWithoutProgram);
      requireAtMost(entry.program.size(), kMaxSubmissionBytes);
      // A workbook was written in Kumir's editor, which shows every slip, so it is marked as Kumir would mark it.
      return assessors_[task]->assess({entry.program, {.strict = true}, assignment_.keepDetails}, budget);
    });
    rows.emplace_back(rowOf(submission, task, std::move(assessment))).storedPoints = entry.storedMark;
  }
  if (const std::string ids = unknownTasksIn(workbook, course); !ids.empty()) {
    const Message why(msg::kGradeOtherCourse, {{"ids", shortened(ids)}});
    rows.push_back(rowOf(submission, std::nullopt, {RowVerdict::Unmatched, why}));
  }
  return rows;
}

}  // namespace kletka::grading
