#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/homework/homework_files.h"
#include "app/cli/homework/messages.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "grading/homework/handout.h"
#include "grading/register/recording.h"
#include "grading/report/paper.h"

namespace kletka::cli {
namespace {

constexpr Option kAssignmentOptions[] = {
    {"out",
     {"куда записать страницу для учеников", "where to write the pupils' page"},
     ValueKind::OutputFile,
     kPagePlaceholder},
    {"copy",
     {"сохранить копию учителя, со скрытыми тестами", "save the teacher's copy, with the hidden tests"},
     ValueKind::OutputFile,
     kFilePlaceholder},
    {"title", {"название задания", "the assignment's title"}, ValueKind::Text, kTextPlaceholder},
    {"date", {"дата задания; обычно сегодня", "its date; by default today"}, ValueKind::Text, kDatePlaceholder},
    {"no-checking", {"не давать ученикам проверять ответы", "do not let pupils check their answers"}},
    {"hints",
     {"докуда идут подсказки: что случилось, где, почему (обычно), как исправить",
      "how far hints go: what happened, where, why (the default), the change"},
     ValueKind::Choice,
     {},
     "none|what|where|why|change"},
    {"variants", {"сколько вариантов, от 1 до 8", "how many variants, from 1 to 8"}, ValueKind::Number, {"N", "N"}},
    {"deal",
     {"вариант задаёт имя ученика (обычно), или ученик выбирает его сам",
      "the pupil's name decides the variant (the default), or the pupil chooses"},
     ValueKind::Choice,
     {},
     "name|choice"},
    {"pupils",
     {"список класса, по имени в строке", "the class list, a name a line"},
     ValueKind::InputFile,
     kFilePlaceholder},
    {"register",
     {"записать задание в журнал и взять список класса оттуда",
      "keep it in a register, and take the class list from there"},
     ValueKind::OutputFile,
     kRegisterPlaceholder},
    {"worksheet",
     {"сохранить условия для печати", "save a worksheet to print"},
     ValueKind::OutputFile,
     kPagePlaceholder},
    kEncodingOption,
};

/// The parser has checked that the word is one of `names`.
template <typename Enum, std::size_t Count>
Enum chosenFrom(const std::optional<std::string>& word, const std::string_view (&names)[Count], Enum usual) {
  return word ? static_cast<Enum>(std::find(std::begin(names), std::end(names), *word) - std::begin(names)) : usual;
}

homework::Choices choicesFrom(const Arguments& arguments) {
  if (arguments.value("hints") != "none") arguments.refuseTogether("no-checking", "hints");
  homework::Choices choices{arguments.value("title").value_or(""), chosenDate(arguments),
                            !arguments.has("no-checking")};
  choices.hints = chosenFrom(arguments.value("hints"), homework::kHintLevels, choices.hints);
  choices.variants = static_cast<int>(arguments.number("variants", 1, homework::kMaxVariants).value_or(1));
  choices.deal = chosenFrom(arguments.value("deal"), homework::kDeals, choices.deal);
  return choices;
}

/// Hidden tests must be kept somewhere: by default beside the page.
std::optional<std::string> copyPathFrom(const Arguments& arguments, bool hidesTests) {
  if (arguments.has("copy") || arguments.has("register") || !hidesTests) return arguments.value("copy");
  const std::string out = arguments.required("out");
  if (out == "-") return arguments.required("copy");
  return fromPath(toPath(out).replace_extension(kCopyExtension));
}

/// The file need not exist.
std::filesystem::path realPathOf(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(toPath(path), ignored), ignored);
}

/// The hidden tests would otherwise go out to the pupils under their page's name, or be lost under it.
void requireOwnFiles(const std::optional<std::string>& copyPath, const Arguments& arguments) {
  std::map<std::filesystem::path, const char*> optionOf;
  const auto claim = [&optionOf](const char* option, const std::optional<std::string>& path) {
    if (!path) return;
    const auto [place, isNew] = optionOf.try_emplace(realPathOf(*path), option);
    if (isNew) return;
    const Message shared(msg::kAssignmentFileShared, {{"first", place->second}, {"second", option}});
    throw InputError(Diagnostic{shared, {}, *path});
  };
  for (const char* option : {"out", "worksheet", "register"}) claim(option, arguments.value(option));
  claim("copy", copyPath);
}

/// Nobody asked for `path` to be overwritten, and last week's hidden tests may be nowhere else.
void setEarlierCopyAside(const std::string& path, const std::string& newCopy, Console& console) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(toPath(path), ignored)) return;
  const std::string earlier = readFile(path, homework::kMaxHandoutBytes);
  if (earlier == newCopy) return;
  const std::string aside = freeCopyPathBeside(path);
  writeFile(aside, earlier);
  console.err().writeLine(console.word(Message(msg::kAssignmentCopySetAside, {{"path", aside}})));
}

ExitStatus makeAssignment(const Arguments& arguments, Console& console) {
  const std::string out = arguments.required("out");
  std::vector<Task> tasks;
  for (const std::string& name : arguments.operands()) tasks.push_back(loadTask(name, arguments));
  const std::optional<std::string> registerPath = arguments.value("register");
  homework::Register book = registerPath ? loadOrStartRegister(*registerPath) : homework::Register();
  const std::optional<std::string> pupils = arguments.value("pupils");
  const homework::Handout handout = homework::makeHandout(
      tasks, choicesFrom(arguments), pupils ? loadClassList(*pupils, arguments) : book.classList(), console.language());

  const bool hidesTests = homework::pupilsCopy(handout).lacksTests;
  const std::optional<std::string> copyPath = copyPathFrom(arguments, hidesTests);
  requireOwnFiles(copyPath, arguments);
  const std::string page = homework::pupilsPage(loadPage(), handout);

  // The page comes last, so that none is left whose hidden tests could not be kept.
  if (copyPath) {
    const std::string copy = homework::writeHandout(handout);
    if (!arguments.has("copy")) setEarlierCopyAside(*copyPath, copy, console);
    saveAndTell(*copyPath, copy, console);
  }
  if (registerPath) {
    homework::keepHandout(book, handout);
    saveAndTell(*registerPath, homework::writeRegister(book), console);
  }
  writeFile(out, page);
  for (const Message& warning : homework::warningsAbout(handout)) console.err().writeLine(console.word(warning));
  if (out != "-") {
    const Wording& written = hidesTests ? msg::kAssignmentPageWritten : msg::kAssignmentWritten;
    console.err().writeLine(console.word(Message(written, {{"title", handout.title}, {"path", out}})));
  }
  if (const std::optional<std::string> path = arguments.value("worksheet")) {
    saveAndTell(*path, report::writeWorksheet(handout, console.language()), console);
  }
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kAssignmentCommand{
    .name = "assignment",
    .summary = {"Составить задание: одну страницу для учеников, без решений.",
                "Make an assignment: one page for pupils, with no solutions."},
    .operands = {{"ЗАДАЧА...", "TASK..."}, 1, kAnyNumber, ValueKind::Task},
    .options = kAssignmentOptions,
    .example = "kletka assignment wall-gap corridor --variants 4 --out homework.html",
    .run = makeAssignment,
};

}  // namespace kletka::cli
