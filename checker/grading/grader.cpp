#include "checker/grading/grader.h"

#include <algorithm>
#include <deque>
#include <exception>
#include <string_view>
#include <utility>

#include "checker/course/paths.h"
#include "checker/course/workbook.h"
#include "checker/grading/lazy_verifier.h"
#include "checker/grading/marking.h"
#include "checker/grading/messages.h"
#include "checker/grading/roster.h"
#include "world/text/lines.h"
#include "world/text/utf.h"

namespace kletka::grading {
namespace {

/// Runs `mark`; whatever goes wrong in it is told in the row, and costs nobody else.
template <typename Mark>
void isolated(Row& row, Mark&& mark) {
  const auto giveUp = [&row](RowVerdict verdict, const Message& why) {
    row.verdict = verdict;
    row.reason = why;
    row.points.reset();
    row.mistake.reset();
  };
  try {
    mark();
  } catch (const InputError& error) {
    giveUp(RowVerdict::Unreadable, error.diagnostic().message);
  } catch (const std::exception&) {
    giveUp(RowVerdict::Undecided, msg::kGradeGaveUp);
  }
}

void leaveUnmarked(Row& row, RowVerdict verdict, Message why) {
  row.verdict = verdict;
  row.reason = std::move(why);
}

void markAsBlank(Row& row, const Wording& why) {
  leaveUnmarked(row, RowVerdict::NotAnswered, why);
  row.points = 0;
}

Message describeDefect(const Diagnostic& defect) {
  if (defect.file.empty()) return {msg::kGradeCourseDefect, {{"why", defect.message}}};
  const std::string line = defect.span.line > 0 ? ":" + std::to_string(defect.span.line) : "";
  return {msg::kGradeCourseFileDefect, {{"place", paths::inUtf8(defect.file) + line}, {"why", defect.message}}};
}

}  // namespace

class Grader::Session {
 public:
  Session(FileSet files, Assignment assignment) : files_(std::move(files)), assignment_(std::move(assignment)) {
    const TaskNames names = course() != nullptr ? prepareCourse() : prepareTasks();
    roster_ = makeRoster(files_, names, course());
    if (roster_.empty()) throw InputError(msg::kGradeNothingFound);
  }

  std::size_t size() const { return roster_.size(); }

  std::string title() const {
    if (course() != nullptr) return course()->title;
    return verifiers_.size() == 1 ? verifiers_.front().task().title : std::string();
  }

  Row undecidedRow(std::size_t index, Message why) const {
    const Submission& submission = roster_.at(index);
    Row row{.pupil = submission.pupil,
            .file = paths::inUtf8(submission.file->path),
            .verdict = RowVerdict::Undecided,
            .reason = std::move(why)};
    if (submission.task && submission.kind != FileKind::Workbook) nameTask(*submission.task, row);
    return row;
  }

  std::vector<Row> mark(std::size_t index) const {
    const Submission& submission = roster_.at(index);
    Row row = undecidedRow(index, msg::kGradeGaveUp);
    std::vector<Row> rows;
    if (submission.kind == FileKind::Workbook && course() != nullptr) {
      isolated(row, [&] { rows = markWorkbook(*submission.file, row); });
    } else {
      isolated(row, [&] { markFile(submission, row); });
    }
    if (rows.empty()) rows.push_back(std::move(row));
    return rows;
  }

 private:
  const course::Course* course() const { return assignment_.course ? &*assignment_.course : nullptr; }

  TaskNames prepareTasks() {
    if (assignment_.tasks.empty()) throw InputError(msg::kGradeNoAssignment);
    TaskNames names;
    for (const Task& task : assignment_.tasks) {
      const auto isNamesake = [&task](const std::vector<std::string>& other) { return other.front() == task.name; };
      if (std::any_of(names.begin(), names.end(), isNamesake)) {
        throw InputError(Message(msg::kGradeTaskTwice, {{"name", task.name}}));
      }
      names.push_back({task.name, task.title});
      verifiers_.emplace_back(task);
    }
    return names;
  }

  TaskNames prepareCourse() {
    std::vector<const course::CourseTask*> chosen;
    for (const std::string& name : assignment_.courseTasks) {
      chosen.push_back(&course()->choose(name));
      if (const std::optional<Diagnostic>& defect = chosen.back()->defect) throw InputError(describeDefect(*defect));
    }
    TaskNames names;
    for (const course::CourseTask& task : course()->tasks) {
      if (!chosen.empty() && std::find(chosen.begin(), chosen.end(), &task) == chosen.end()) continue;
      courseTasks_.push_back(&task);
      names.push_back({task.id, task.title});
    }
    return names;
  }

  void nameTask(std::size_t index, Row& row) const {
    const bool ofCourse = course() != nullptr;
    row.task = ofCourse ? courseTasks_[index]->id : verifiers_[index].task().name;
    row.taskTitle = ofCourse ? courseTasks_[index]->title : verifiers_[index].task().title;
    row.maxPoints = ofCourse ? course::kMaxMark : kFullPoints;
    row.taskOrder = index;
  }

  std::string programIn(const InputFile& file) const {
    return decodeText(file.read(kMaxSubmissionBytes), assignment_.encoding);
  }

  FileLoader loaderFor(const std::string& programPath) const {
    if (FileLoader loader = assignment_.diskLoader ? assignment_.diskLoader(programPath) : nullptr) return loader;
    return [this, folder = paths::folderOf(programPath)](const std::string& path) -> std::optional<std::string> {
      const InputFile* file = path.starts_with("..") ? nullptr : files_.find(paths::join(folder, path));
      if (file == nullptr) return std::nullopt;
      return programIn(*file);
    };
  }

  void markFile(const Submission& submission, Row& row) const {
    if (submission.kind == FileKind::Document) throw InputError(msg::kGradeDocument);
    if (submission.kind == FileKind::Companion) throw InputError(msg::kGradeOnlyCompanions);
    if (submission.kind == FileKind::Workbook) throw InputError(msg::kGradeWorkbookWithoutCourse);
    const std::string& path = submission.file->path;
    const Answer answer{
        programIn(*submission.file),
        {.strict = assignment_.strict, .fileName = std::string(paths::nameOf(path)), .loader = loaderFor(path)},
        assignment_.keepEvidence};
    if (!submission.task) return leaveUnmarked(row, RowVerdict::Unmatched, msg::kGradeWhichTask);
    if (trimmed(answer.text).empty()) return markAsBlank(row, msg::kGradeBlank);
    if (course() == nullptr) return markForTask(answer, verifiers_[*submission.task].get(), row);
    course::StepBudget budget;
    markCourseAnswer(answer, *courseTasks_[*submission.task], budget, row);
  }

  static void markCourseAnswer(const Answer& answer, const course::CourseTask& task, course::StepBudget& budget,
                               Row& row) {
    if (task.defect) return leaveUnmarked(row, RowVerdict::Unmatched, describeDefect(*task.defect));
    markForCourse(answer, task, budget, row);
  }

  /// `whole` stands for the workbook, and is what remains to show if no task in it is answered.
  std::vector<Row> markWorkbook(const InputFile& file, Row& whole) const {
    whole.fromWorkbook = true;
    const course::Workbook workbook = course::readWorkbook(file.read(course::kMaxCourseFileBytes));
    leaveUnmarked(whole, RowVerdict::NotAnswered, msg::kGradeBlankWorkbook);
    std::vector<Row> rows;
    course::StepBudget budget;
    for (std::size_t index = 0; index < courseTasks_.size(); ++index) {
      const auto found = workbook.find(courseTasks_[index]->id);
      if (found == workbook.end()) continue;
      const course::WorkbookEntry& entry = found->second;
      if (trimmed(entry.program).empty() && entry.storedMark.value_or(0) == 0) continue;
      Row& row = rows.emplace_back(whole);
      nameTask(index, row);
      row.storedPoints = entry.storedMark;
      isolated(row, [&] { markEntry(entry, *courseTasks_[index], budget, row); });
    }
    if (const std::string strangers = strangersIn(workbook); !strangers.empty()) {
      leaveUnmarked(rows.emplace_back(whole), RowVerdict::Unmatched,
                    {msg::kGradeOtherCourse, {{"ids", shortened(strangers)}}});
    }
    return rows;
  }

  void markEntry(const course::WorkbookEntry& entry, const course::CourseTask& task, course::StepBudget& budget,
                 Row& row) const {
    if (trimmed(entry.program).empty()) return markAsBlank(row, msg::kGradeMarkWithoutProgram);
    requireAtMost(entry.program.size(), kMaxSubmissionBytes);
    // A workbook was written in Kumir's editor, which shows every slip, so it is marked as Kumir would mark it.
    markCourseAnswer({entry.program, {.strict = true}, assignment_.keepEvidence}, task, budget, row);
  }

  /// The ids of answers to tasks that the course does not have.
  std::string strangersIn(const course::Workbook& workbook) const {
    std::string ids;
    for (const auto& [id, entry] : workbook) {
      if (trimmed(entry.program).empty() || course()->lessonIds.contains(id) || course()->withId(id) != nullptr)
        continue;
      ids += (ids.empty() ? "" : ", ") + id;
    }
    return ids;
  }

  FileSet files_;
  Assignment assignment_;
  std::deque<LazyVerifier> verifiers_;
  std::vector<const course::CourseTask*> courseTasks_;
  std::vector<Submission> roster_;
};

Grader::Grader(FileSet files, Assignment assignment)
    : session_(std::make_unique<const Session>(std::move(files), std::move(assignment))) {}

Grader::~Grader() = default;

std::size_t Grader::size() const { return session_->size(); }

std::vector<Row> Grader::mark(std::size_t submission) const { return session_->mark(submission); }

Row Grader::giveUp(std::size_t submission, Message why) const {
  return session_->undecidedRow(submission, std::move(why));
}

std::string Grader::title() const { return session_->title(); }

}  // namespace kletka::grading
