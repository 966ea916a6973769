#include "grading/register/recording.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/paths.h"
#include "grading/homework/class_list.h"
#include "grading/homework/messages.h"
#include "grading/homework/stored.h"
#include "grading/intake/name_words.h"
#include "grading/marking/assessor.h"
#include "grading/marking/enclosures.h"
#include "grading/register/messages.h"
#include "grading/register/totals.h"
#include "grading/report/html_page.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/verdict/verdict.h"

namespace kletka::homework {
namespace {

std::optional<std::size_t> sheetWithId(const Register& book, const std::string& id) {
  for (std::size_t index = 0; index < book.sheets.size(); ++index) {
    if (book.sheets[index].id == id) return index;
  }
  return std::nullopt;
}

std::size_t addSheet(Register& book, Sheet sheet) {
  const std::string id = sheet.id;
  book.sheets.push_back(std::move(sheet));
  book.sort();
  return sheetNamed(book, id);
}

std::vector<SheetTask> tasksMarkedBy(const grading::Grader& grader) {
  const std::vector<Task>& set = grader.assignment().tasks;
  std::vector<SheetTask> tasks;
  for (const grading::Assessor::Heading& heading : grader.headings()) {
    std::string source = grader.marksCourse() ? "" : authoring::writeTask(set[tasks.size()], Language::Russian);
    tasks.push_back(
        {heading.name, heading.title.empty() ? heading.name : heading.title, heading.maxPoints, std::move(source)});
  }
  return tasks;
}

std::size_t sheetFor(Register& book, const grading::Grader& grader, const RecordOptions& options) {
  if (const std::optional<Handout>& handout = grader.assignment().handout) return keepHandout(book, *handout);
  std::vector<SheetTask> tasks = tasksMarkedBy(grader);
  std::string title = tidyName(options.title.empty() ? grader.title() : options.title);
  if (title.empty()) title = tasks.empty() ? options.today : tasks.front().title;
  std::set<std::string> names;
  for (const SheetTask& task : tasks) names.insert(task.name);
  std::string identity = title;
  for (const std::string& name : names) identity.append("\n").append(name);
  const std::string id = "m" + std::to_string(stableHash(identity));

  const std::optional<std::size_t> known = options.into ? sheetNamed(book, *options.into) : sheetWithId(book, id);
  if (!known) return addSheet(book, {.id = id, .title = title, .date = options.today, .tasks = std::move(tasks)});
  Sheet& sheet = book.sheets[*known];
  for (SheetTask& task : tasks) {
    const auto isSame = [&task](const SheetTask& other) { return other.name == task.name; };
    const auto old = std::find_if(sheet.tasks.begin(), sheet.tasks.end(), isSame);
    if (old == sheet.tasks.end()) {
      sheet.tasks.push_back(std::move(task));
    } else if (sheet.handout.empty()) {
      *old = std::move(task);
    }
  }
  return *known;
}

Attempt attemptOf(const grading::Row& row, const std::string& today) {
  Attempt attempt{.signedAs = row.pupil, .file = report::shortPath(row.file), .received = today};
  if (row.details) {
    attempt.program = row.details->program;
    attempt.files = row.details->files;
  }
  attempt.variant = row.variant;
  attempt.points = row.points;
  attempt.verdict = row.verdict;
  attempt.standing = report::standingOf(row);
  attempt.reason = {row.reason.text(Language::Russian), row.reason.text(Language::English)};
  attempt.amended = row.amended;
  return attempt;
}

/// The same program is the same attempt, whichever way it came.
bool isSameAttempt(const Attempt& first, const Attempt& second) {
  if (first.program != second.program || first.files != second.files || first.variant != second.variant) return false;
  if (!first.program.empty()) return true;
  return paths::nameOf(first.file) == paths::nameOf(second.file) && first.reason == second.reason;
}

/// False if it was known.
bool addAttempt(Result& result, Work& work, Attempt attempt) {
  for (Attempt& known : work.attempts) {
    if (!isSameAttempt(known, attempt)) continue;
    known.points = attempt.points;
    known.verdict = attempt.verdict;
    known.standing = attempt.standing;
    known.reason = std::move(attempt.reason);
    return false;
  }
  const bool isTeachers = attempt.amended;
  work.attempts.push_back(std::move(attempt));
  for (Attempt& each : work.attempts) each.seen = each.seen || isTeachers;
  result.markIsStale = result.markIsStale || (result.mark && !isTeachers);
  return true;
}

/// Files the rows of one class, and says once for each pupil what the teacher should know.
class Recorder {
 public:
  Recorder(Register& book, Sheet& sheet) : book_(book), sheet_(sheet), hasList_(!book.classList().empty()) {}

  void add(const grading::Row& row, const std::string& today) {
    const std::optional<std::string> answered = grading::otherAssignmentIn(row.reason);
    if (const std::optional<std::size_t> other = answered ? sheetWithId(book_, *answered) : std::nullopt) {
      const Sheet& sheet = book_.sheets[*other];
      return noteOnce(sheet.id, {msg::kRegisterOtherAssignment, {{"title", sheet.title}}});
    }
    const auto [entry, isFirst] = owners_.try_emplace(row.pupil);
    if (isFirst) entry->second = ownerOf(row.pupil);
    const std::string& pupil = entry->second;
    Result& result = sheet_.results[pupil];
    Work& work = result.works[row.task];
    if (!addAttempt(result, work, attemptOf(row, today))) {
      ++recorded_.known;
      return;
    }
    ++recorded_.added;
    if (row.amended) return;
    if (pupil != row.pupil && grading::pupilKey(pupil) != grading::pupilKey(row.pupil)) {
      noteOnce(row.pupil, {msg::kRegisterTakenFor, {{"name", row.pupil}, {"pupil", pupil}}});
    }
    if (work.points || result.mark) {
      noteOnce(pupil, {msg::kRegisterAfterMark, {{"pupil", pupil}}});
    } else if (work.attempts.size() > 1 && !row.task.empty()) {
      noteOnce(pupil, {msg::kRegisterRepeated, {{"pupil", pupil}}});
    }
  }

  Recorded finish() {
    recorded_.sheet = sheet_.id;
    return std::move(recorded_);
  }

 private:
  std::string ownerOf(const std::string& signedAs) {
    if (const auto moved = sheet_.moved.find(signedAs); moved != sheet_.moved.end()) return moved->second;
    std::string name = tidyName(signedAs);
    if (name.empty()) name = "?";
    if (const std::optional<std::size_t> known = findPupil(book_, name)) return book_.pupils[*known].name;
    book_.pupils.push_back({name});
    if (hasList_) noteOnce(name, {msg::kRegisterNotListed, {{"name", name}}});
    return name;
  }

  void noteOnce(const std::string& about, Message note) {
    if (noted_.emplace(about, note.code()).second) recorded_.notes.push_back(std::move(note));
  }

  Register& book_;
  Sheet& sheet_;
  bool hasList_;
  std::map<std::string, std::string> owners_;
  std::set<std::pair<std::string, std::string_view>> noted_;
  Recorded recorded_;
};

}  // namespace

std::size_t keepHandout(Register& book, const Handout& handout) {
  if (const std::optional<std::size_t> known = sheetWithId(book, handout.id)) return *known;
  if (book.classList().empty() && !handout.pupils.empty()) {
    std::vector<std::string> names;
    names.reserve(handout.pupils.size());
    for (const DealtPupil& pupil : handout.pupils) names.push_back(pupil.name);
    setClassList(book, names);
  }
  Sheet sheet{.id = handout.id, .title = handout.title, .date = handout.date, .handout = writeHandout(handout)};
  for (const HandedTask& task : handout.tasks) sheet.tasks.push_back({task.name, task.title, kFullPoints, task.source});
  return addSheet(book, std::move(sheet));
}

Recorded record(Register& book, const grading::Grader& grader, const std::vector<grading::Row>& rows,
                const RecordOptions& options) {
  requireDate(options.today);
  const std::size_t index = sheetFor(book, grader, options);
  Recorder recorder(book, book.sheets[index]);
  for (const grading::Row& row : rows) recorder.add(row, options.today);
  Recorded recorded = recorder.finish();
  book.sort();
  return recorded;
}

void amend(Register& book, const Place& place, const std::string& program, const std::string& today) {
  requireDate(today);
  Sheet& sheet = book.sheets[sheetNamed(book, place.sheet)];
  const SheetTask& task = taskNamed(sheet, place.task);
  if (task.source.empty()) throw InputError(msg::kRegisterCannotAmend);
  const std::string& pupil = pupilNamed(book, place.pupil).name;
  const Work* work = workAt(book, place);
  const Attempt* best = work != nullptr ? bestAttempt(*work) : nullptr;
  Attempt draft = best != nullptr ? *best : Attempt{.signedAs = pupil};
  if (best == nullptr && !sheet.handout.empty()) {
    const std::optional<int> shown = totalOf(book, sheet, pupil).variant;
    draft.variant = dealTo(handoutOf(sheet), pupil, shown).variant;
  }
  draft.program = program;
  const std::optional<grading::Assessment> assessment = reassess(task, draft);
  if (!assessment) throw InputError(msg::kHandInEmpty);
  grading::Row row{*assessment};
  row.pupil = draft.signedAs;
  row.file = draft.file;
  row.variant = draft.variant;
  row.amended = true;
  Result& result = sheet.results[pupil];
  addAttempt(result, result.works[task.name], attemptOf(row, today));
}

std::optional<grading::Assessment> reassess(const SheetTask& task, const Attempt& attempt) {
  const std::optional<Task> posed = taskOf(task, attempt.variant);
  if (!posed || trimmed(attempt.program).empty()) return std::nullopt;
  const FileLoader loader = [&attempt](const std::string& path) -> std::optional<std::string> {
    const auto found = attempt.files.find(path);
    return found == attempt.files.end() ? std::nullopt : std::optional(found->second);
  };
  course::StepBudget budget;
  return grading::assessorFor(*posed)->assess({attempt.program, {.loader = loader}, true}, budget);
}

}  // namespace kletka::homework
