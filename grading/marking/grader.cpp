#include "grading/marking/grader.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <exception>
#include <string_view>
#include <utility>

#include "base/lines.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/course/workbook.h"
#include "grading/intake/roster.h"
#include "grading/marking/lazy_verifier.h"
#include "grading/marking/marking.h"
#include "grading/messages.h"
#include "interpreter/mending/fingerprint.h"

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

/// Whether the text is what an editor starts with, apart from layout, comments and the algorithm's name.
bool hasNoCommands(std::string_view text) {
  static const std::vector<std::uint64_t> blanks = [] {
    std::vector<std::uint64_t> prints;
    for (const std::string head : {"", "использовать Робот\n"}) {
      for (const char* frame : {"", "алг\nнач\nкон\n", "алг\nнач кон\n", "алг нач кон\n"}) {
        prints.push_back(mending::fingerprint(head + frame));
      }
    }
    return prints;
  }();
  return std::find(blanks.begin(), blanks.end(), mending::fingerprint(text)) != blanks.end();
}

Message describeDefect(const Diagnostic& defect) {
  if (defect.file.empty()) return {msg::kGradeCourseDefect, {{"why", defect.message}}};
  const std::string line = defect.span.line > 0 ? ":" + std::to_string(defect.span.line) : "";
  return {msg::kGradeCourseFileDefect, {{"place", paths::inUtf8(defect.file) + line}, {"why", defect.message}}};
}

}  // namespace

class Grader::Session {
 public:
  Session(FileSet files, Assignment assignment)
      : files_(std::move(files)),
        assignment_(std::move(assignment)),
        programs_(files_, roster_, assignment_.encoding, assignment_.diskLoader) {
    const TaskNames names = course() != nullptr ? prepareCourse() : prepareTasks();
    roster_ = makeRoster(files_, names, course());
    skipHelpersAndNotes(programs_, roster_);
    if (roster_.submissions.empty()) throw InputError(msg::kGradeNothingFound);
    std::sort(roster_.skipped.begin(), roster_.skipped.end(), [](const SkippedFile& a, const SkippedFile& b) {
      return a.reason.code() != b.reason.code() ? a.reason.code() < b.reason.code() : a.file < b.file;
    });
  }

  const Roster& roster() const { return roster_; }

  std::string title() const {
    if (course() != nullptr) return course()->title;
    return verifiers_.size() == 1 ? verifiers_.front().task().title : std::string();
  }

  Row undecidedRow(std::size_t index, Message why) const {
    const Submission& submission = roster_.submissions.at(index);
    Row row{.pupil = submission.pupil,
            .file = paths::inUtf8(submission.file->path),
            .verdict = RowVerdict::Undecided,
            .reason = std::move(why)};
    if (submission.task && submission.kind != FileKind::Workbook) nameTask(*submission.task, row);
    return row;
  }

  std::vector<Row> mark(std::size_t index) const {
    const Submission& submission = roster_.submissions.at(index);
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

  void markFile(const Submission& submission, Row& row) const {
    if (submission.kind == FileKind::Document) throw InputError(msg::kGradeDocument);
    if (submission.kind == FileKind::Companion) throw InputError(msg::kGradeOnlyCompanions);
    if (submission.kind == FileKind::Workbook) throw InputError(msg::kGradeWorkbookWithoutCourse);
    const std::string& path = submission.file->path;
    const Answer answer{programs_.textOf(*submission.file),
                        {.strict = assignment_.strict,
                         .fileName = std::string(paths::nameOf(path)),
                         .loader = programs_.loaderFor(submission)},
                        assignment_.keepEvidence};
    if (!submission.task) return leaveUnmarked(row, RowVerdict::Unmatched, msg::kGradeWhichTask);
    if (trimmed(answer.text).empty()) return markAsBlank(row, msg::kGradeBlank);
    if (course() == nullptr) return markTaskAnswer(answer, verifiers_[*submission.task], row);
    course::StepBudget budget;
    markCourseAnswer(answer, *courseTasks_[*submission.task], budget, row);
  }

  static void markTaskAnswer(const Answer& answer, const LazyVerifier& verifier, Row& row) {
    requireIncludesWithinLimit(answer.text, answer.options.loader);
    markForTask(answer, verifier.get(), row);
    if (row.isRight() || !hasNoCommands(answer.text)) return;
    // There is no mistake in an untouched editor, and two of them are no copies.
    markAsBlank(row, msg::kGradeNoCommands);
    row.line = 0;
    row.mistake.reset();
    if (row.evidence)
      row.evidence = std::make_shared<const Evidence>(Evidence{.program = answer.text, .task = row.evidence->task});
  }

  static void markCourseAnswer(const Answer& answer, const course::CourseTask& task, course::StepBudget& budget,
                               Row& row) {
    if (task.defect) return leaveUnmarked(row, RowVerdict::Unmatched, describeDefect(*task.defect));
    requireIncludesWithinLimit(answer.text, [&](const std::string& path) {
      const std::optional<std::string> ofCourse = task.loader(path);
      return ofCourse || !answer.options.loader ? ofCourse : answer.options.loader(path);
    });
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
  Roster roster_;
  ProgramFiles programs_;
};

Grader::Grader(FileSet files, Assignment assignment)
    : session_(std::make_unique<const Session>(std::move(files), std::move(assignment))) {}

Grader::~Grader() = default;

std::size_t Grader::size() const { return session_->roster().submissions.size(); }

const std::vector<SkippedFile>& Grader::skipped() const { return session_->roster().skipped; }

std::vector<Row> Grader::mark(std::size_t submission) const { return session_->mark(submission); }

Row Grader::giveUp(std::size_t submission, Message why) const {
  return session_->undecidedRow(submission, std::move(why));
}

std::string Grader::title() const { return session_->title(); }

}  // namespace kletka::grading
