#include "grading/marking/grader.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "base/lines.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/course/course.h"
#include "grading/homework/messages.h"
#include "grading/intake/messages.h"
#include "grading/marking/assignment_files.h"
#include "grading/marking/enclosures.h"
#include "grading/marking/messages.h"

namespace kletka::grading {
namespace {

using Assessors = std::vector<std::unique_ptr<const Assessor>>;

std::vector<Task> tasksOf(const homework::Handout& handout) {
  std::vector<Task> tasks;
  tasks.reserve(handout.tasks.size());
  for (const homework::HandedTask& task : handout.tasks) tasks.push_back(homework::taskOf(task));
  return tasks;
}

Assessors assessorsOfTasks(const std::vector<Task>& tasks, const homework::Handout* handout) {
  if (tasks.empty()) throw InputError(msg::kGradeNoAssignment);
  Assessors assessors;
  for (const Task& task : tasks) {
    const auto isNamesake = [&task](const auto& other) { return other->heading().name == task.name; };
    if (std::any_of(assessors.begin(), assessors.end(), isNamesake)) {
      throw InputError(Message(msg::kGradeTaskTwice, {{"name", task.name}}));
    }
    assessors.push_back(
        assessorFor(task, {handout != nullptr ? handout->variants : homework::kMaxVariants, handout != nullptr}));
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
  const homework::Handout* handout = assignment_.handout ? &*assignment_.handout : nullptr;
  if (handout != nullptr) assignment_.tasks = tasksOf(*handout);
  assessors_ =
      course ? assessorsOfCourse(*course, assignment_.courseTasks) : assessorsOfTasks(assignment_.tasks, handout);
  AssignmentNames names{.courseFiles = courseFilesIn(files_, course ? &*course : nullptr)};
  if (course) names.courseTitle = course->title;
  for (const auto& assessor : assessors_) names.tasks.push_back({assessor->heading().name, assessor->heading().title});
  title_ = names.courseTitle.value_or(assessors_.size() == 1 ? assessors_.front()->heading().title : "");
  if (handout != nullptr) title_ = handout->title;
  names.hasVariants = handout != nullptr && handout->variants > 1;

  roster_ = makeRoster(files_, names);
  openEnclosures(roster_, assignment_.tasks, handout);
  skipHelpersAndNotes(programs_, roster_);
  if (roster_.submissions.empty()) throw InputError(msg::kGradeNothingFound);
  std::sort(roster_.skipped.begin(), roster_.skipped.end(), [](const SkippedFile& a, const SkippedFile& b) {
    return a.reason.code() != b.reason.code() ? a.reason.code() < b.reason.code() : a.file < b.file;
  });
}

std::vector<Assessor::Heading> Grader::headings() const {
  std::vector<Assessor::Heading> all;
  all.reserve(assessors_.size());
  for (const auto& assessor : assessors_) all.push_back(assessor->heading());
  return all;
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
  if (submission.enclosed && submission.enclosed->number > 0)
    row.file += " #" + std::to_string(submission.enclosed->number);
  row.ofCourse = marksCourse();
  if (!task) return row;
  if (assignment_.handout && assignment_.handout->variants > 1) row.variant = submission.variant;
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
  if (submission.enclosed) return assessEnclosed(submission);
  return assessAnswer(submission, {programs_.textOf(*submission.file),
                                   {.fileName = std::string(paths::nameOf(submission.file->path)),
                                    .loader = programs_.loaderFor(submission)}});
}

Assessment Grader::assessEnclosed(const Submission& submission) const {
  const Enclosure& enclosed = *submission.enclosed;
  if (const std::optional<Enclosure::Fault>& fault = enclosed.fault) {
    if (fault->kind == FaultKind::Empty) return {RowVerdict::NotAnswered, fault->why};
    return {fault->kind == FaultKind::Foreign ? RowVerdict::Unmatched : RowVerdict::Unreadable, fault->why};
  }
  Answer answer{decodeText(enclosed.program, Encoding::Utf8)};
  if (!enclosed.files.empty()) {
    answer.options.loader = [&files = enclosed.files](const std::string& path) -> std::optional<std::string> {
      const auto found = files.find(path);
      return found == files.end() ? std::nullopt : std::optional(decodeText(found->second, Encoding::Utf8));
    };
  }
  Assessment assessment = assessAnswer(submission, std::move(answer));
  if (enclosed.isAnothers) {
    assessment.doubted = true;
    assessment.reason = Message(msg::kHandInOtherName, {{"name", enclosed.signedAs}, {"what", assessment.reason}});
  }
  return assessment;
}

Assessment Grader::assessAnswer(const Submission& submission, Answer answer) const {
  if (!submission.task) return {RowVerdict::Unmatched, msg::kGradeWhichTask};
  if (trimmed(answer.text).empty()) return blankAnswer(msg::kGradeBlank);
  answer.options.strict = assignment_.strict;
  answer.keepDetails = assignment_.keepDetails;
  if (assignment_.handout) answer.variant = submission.variant;
  answer.amongVariants = assignment_.handout || submission.variant > 1;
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
