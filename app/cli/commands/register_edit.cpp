// The commands that change a register. Each writes the file only if all of its changes could be made.

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "app/cli/commands.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/homework/homework_files.h"
#include "app/cli/homework/messages.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "grading/homework/class_list.h"
#include "grading/homework/handout.h"
#include "grading/intake/program_files.h"
#include "grading/register/editing.h"
#include "grading/register/messages.h"
#include "grading/register/recording.h"

namespace kletka::cli {
namespace {

constexpr Phrase kNamePlaceholder{"ИМЯ", "NAME"};
constexpr Option kWhichPupilOption{"pupil", {"ученик", "the pupil"}, ValueKind::Text, kNamePlaceholder};
constexpr Option kWhichAssignmentOption{
    "assignment",
    {"задание: его номер, название или дата", "the assignment: its number, title or date"},
    ValueKind::Text,
    {"ЗАДАНИЕ", "WHICH"}};

constexpr Option kRegisterClassOptions[] = {
    {"list",
     {"список класса, по имени в строке", "the class list, a name a line"},
     ValueKind::InputFile,
     kFilePlaceholder},
    {"title", {"название класса", "the class's name"}, ValueKind::Text, kTextPlaceholder},
    {"scale",
     {"с каких процентов ставятся 3, 4 и 5", "the percentages for the marks 3, 4 and 5"},
     ValueKind::Text,
     {"40,65,85", "40,65,85"}},
    kEncodingOption,
};

constexpr Option kRegisterPupilOptions[] = {
    kWhichPupilOption,
    {"rename",
     {"новое имя; если такой ученик есть, они объединятся", "a new name; if it is another pupil's, the two become one"},
     ValueKind::Text,
     kNamePlaceholder},
    {"remove", {"убрать ученика со всеми работами", "remove the pupil with all their work"}},
    {"move-to",
     {"отдать работу за --assignment другому ученику", "give the work for --assignment to another pupil"},
     ValueKind::Text,
     kNamePlaceholder},
    kWhichAssignmentOption,
    {"signed",
     {"с --move-to: каким именем работа подписана", "with --move-to: the name that the work came under"},
     ValueKind::Text,
     kNamePlaceholder},
};

constexpr Option kRegisterAssignmentOptions[] = {
    kWhichAssignmentOption,
    {"title", {"новое название", "a new title"}, ValueKind::Text, kTextPlaceholder},
    {"date", {"новая дата", "a new date"}, ValueKind::Text, kDatePlaceholder},
    {"due", {"срок сдачи, или none", "the last day to hand in, or none"}, ValueKind::Text, kDatePlaceholder},
    {"scale",
     {"своя шкала задания, или none", "a scale of its own, or none"},
     ValueKind::Text,
     {"40,65,85", "40,65,85"}},
    {"remove", {"убрать задание со всеми работами", "remove the assignment with all its work"}},
};

constexpr Option kRegisterMarkOptions[] = {
    kWhichAssignmentOption,
    kWhichPupilOption,
    {"task",
     {"задача: её номер, имя или название", "the task: its number, name or title"},
     ValueKind::Text,
     {"ЗАДАЧА", "WHICH"}},
    {"points", {"свои баллы за задачу", "your own points for the task"}, ValueKind::Number, {"N", "N"}},
    {"mark",
     {"своя отметка за всё задание", "your own mark for the whole assignment"},
     ValueKind::Number,
     {"2..5", "2..5"}},
    {"note",
     {"заметка; она попадёт и в листок ученика", "a note, which the pupil's slip shows too"},
     ValueKind::Text,
     kTextPlaceholder},
    {"clear", {"убрать свою оценку, заметку и исправления", "take your own mark, note and mended programs away"}},
    {"program",
     {"проверить исправленную вами программу", "mark a program that you have mended"},
     ValueKind::InputFile,
     kFilePlaceholder},
    {"seen", {"файлы без задачи просмотрены", "the files that answer no task have been looked at"}},
    kEncodingOption,
};

homework::Scale parseScale(const std::string& text) {
  homework::Scale scale{};
  const char* at = text.data();
  const char* end = at + text.size();
  for (int& percent : scale) {
    if (at != text.data() && at != end && *at == ',') ++at;
    const std::from_chars_result parsed = std::from_chars(at, end, percent);
    if (parsed.ec != std::errc()) throw InputError(msg::kRegisterBadScale);
    at = parsed.ptr;
  }
  if (at != end) throw InputError(msg::kRegisterBadScale);
  return scale;
}

void requireAnyOf(const Arguments& arguments, std::initializer_list<std::string_view> options) {
  for (const std::string_view option : options) {
    if (arguments.has(option)) return;
  }
  throw InputError(msg::kRegisterNothingToDo);
}

ExitStatus saveRegister(const homework::Register& book, const Arguments& arguments, Console& console) {
  saveAndTell(arguments.operands().front(), homework::writeRegister(book), console);
  return ExitStatus::Success;
}

ExitStatus editClass(const Arguments& arguments, Console& console) {
  homework::Register book = loadOrStartRegister(arguments.operands().front());
  if (const auto title = arguments.value("title")) book.title = homework::tidyName(*title);
  if (const auto path = arguments.value("list")) homework::setClassList(book, loadClassList(*path, arguments));
  if (const auto scale = arguments.value("scale")) homework::setScale(book, parseScale(*scale));
  return saveRegister(book, arguments, console);
}

ExitStatus editPupil(const Arguments& arguments, Console& console) {
  requireAnyOf(arguments, {"rename", "remove", "move-to"});
  arguments.refuseTogether("rename", "remove");
  arguments.refuseTogether("rename", "move-to");
  arguments.refuseTogether("remove", "move-to");
  arguments.refuseTogether("remove", "assignment");
  homework::Register book = loadRegister(arguments.operands().front());
  const std::string pupil = homework::pupilNamed(book, arguments.required("pupil")).name;
  if (const auto name = arguments.value("rename")) homework::renamePupil(book, pupil, *name);
  if (arguments.has("remove")) homework::removePupil(book, pupil);
  if (const auto other = arguments.value("move-to")) {
    homework::moveWork(book, arguments.required("assignment"), pupil, arguments.value("signed").value_or(pupil),
                       *other);
  }
  return saveRegister(book, arguments, console);
}

bool mayHideTests(const homework::Sheet& sheet) {
  try {
    return !sheet.handout.empty() && homework::pupilsCopy(homework::handoutOf(sheet)).lacksTests;
  } catch (const InputError&) {
    return true;  // A copy that cannot be read must not make its assignment impossible to remove.
  }
}

/// The register may be the only place that has them. The copy goes beside it, and over no other file.
void keepHiddenTests(const homework::Sheet& sheet, const std::string& registerPath, Console& console) {
  if (!mayHideTests(sheet)) return;
  const std::string path = freeCopyPathBeside(registerPath);
  writeFile(path, sheet.handout);
  console.err().writeLine(console.word(Message(msg::kHiddenTestsKept, {{"title", sheet.title}, {"path", path}})));
}

ExitStatus editAssignment(const Arguments& arguments, Console& console) {
  requireAnyOf(arguments, {"title", "date", "due", "scale", "remove"});
  homework::Register book = loadRegister(arguments.operands().front());
  const homework::Sheet old = book.sheets[homework::sheetNamed(book, arguments.required("assignment"))];
  const std::string due = arguments.value("due").value_or(old.due);
  homework::describeSheet(book, old.id, arguments.value("title").value_or(old.title),
                          arguments.value("date").value_or(old.date), due == "none" ? "" : due);
  if (const auto scale = arguments.value("scale")) {
    homework::setScale(book, old.id, *scale == "none" ? std::nullopt : std::optional(parseScale(*scale)));
  }
  if (arguments.has("remove")) {
    keepHiddenTests(old, arguments.operands().front(), console);
    homework::removeSheet(book, old.id);
  }
  return saveRegister(book, arguments, console);
}

/// What is not given stays as it was, unless --clear is.
void markTask(homework::Register& book, const homework::Place& place, const Arguments& arguments) {
  if (arguments.has("clear")) homework::dropAmendments(book, place);
  if (const auto path = arguments.value("program")) {
    homework::amend(book, place, readText(*path, grading::kMaxSubmissionBytes, arguments), chosenDate(arguments));
  }
  if (!arguments.has("points") && !arguments.has("note") && !arguments.has("clear")) return;
  const homework::Work* old = arguments.has("clear") ? nullptr : homework::workAt(book, place);
  std::optional<int> points = old != nullptr ? old->points : std::nullopt;
  if (const auto given = arguments.number("points", 0, 1000)) points = static_cast<int>(*given);
  homework::setPoints(book, place, points, arguments.value("note").value_or(old != nullptr ? old->note : ""));
}

void markAssignment(homework::Register& book, const homework::Place& place, const Arguments& arguments) {
  if (!arguments.has("mark") && !arguments.has("note") && !arguments.has("clear")) return;
  const homework::Result* old = arguments.has("clear") ? nullptr : homework::resultAt(book, place);
  std::optional<int> mark = old != nullptr ? old->mark : std::nullopt;
  if (const auto given = arguments.number("mark", homework::kLowestMark, homework::kHighestMark))
    mark = static_cast<int>(*given);
  homework::setMark(book, place, mark, arguments.value("note").value_or(old != nullptr ? old->note : ""));
}

ExitStatus markByHand(const Arguments& arguments, Console& console) {
  requireAnyOf(arguments, {"points", "mark", "note", "clear", "program", "seen"});
  arguments.refuseTogether("task", "mark");
  homework::Register book = loadRegister(arguments.operands().front());
  homework::Place place{arguments.required("assignment"), arguments.required("pupil")};
  if (arguments.has("seen")) {
    const homework::Work* strays = homework::workAt(book, place);
    homework::setPoints(book, place, std::nullopt, strays != nullptr ? std::string(strays->note) : "");
  }
  if (arguments.has("task") || arguments.has("points") || arguments.has("program")) {
    place.task = arguments.required("task");
    markTask(book, place, arguments);
  } else {
    markAssignment(book, place, arguments);
  }
  return saveRegister(book, arguments, console);
}

}  // namespace

constexpr Command kRegisterClassCommand{
    .name = "register class",
    .summary = {"Завести журнал; задать список класса и шкалу.", "Start a register; set its class list and scale."},
    .operands = {kRegisterPlaceholder, 1, 1},
    .options = kRegisterClassOptions,
    .example = "kletka register class 9a.kletka-register --list names.txt --scale 50,70,90",
    .run = editClass,
};

constexpr Command kRegisterPupilCommand{
    .name = "register pupil",
    .summary = {"Переименовать, объединить или убрать ученика.", "Rename, merge or remove a pupil."},
    .operands = {kRegisterPlaceholder, 1, 1},
    .options = kRegisterPupilOptions,
    .example = "kletka register pupil 9a.kletka-register --pupil 'pupl 01' --rename 'pupil 01'",
    .run = editPupil,
};

constexpr Command kRegisterAssignmentCommand{
    .name = "register assignment",
    .summary = {"Изменить название, дату, срок или шкалу задания.", "Change an assignment's title, dates or scale."},
    .operands = {kRegisterPlaceholder, 1, 1},
    .options = kRegisterAssignmentOptions,
    .example = "kletka register assignment 9a.kletka-register --assignment 1 --due 2026-09-08",
    .run = editAssignment,
};

constexpr Command kRegisterMarkCommand{
    .name = "register mark",
    .summary = {"Поставить свои баллы, отметку или заметку.", "Give your own points, mark or note."},
    .operands = {kRegisterPlaceholder, 1, 1},
    .options = kRegisterMarkOptions,
    .example = "kletka register mark 9a.kletka-register --assignment 1 --pupil 'pupil 01' --task 2 --points 1",
    .run = markByHand,
};

}  // namespace kletka::cli
