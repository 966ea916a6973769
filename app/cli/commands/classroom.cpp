#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/homework/homework_files.h"
#include "app/cli/system/files.h"
#include "app/cli/system/platform.h"
#include "grading/homework/page_slots.h"
#include "grading/intake/program_files.h"
#include "interpreter/executors/executor.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/json/results.h"

namespace kletka::cli {
namespace {

constexpr Option kClassroomOptions[] = {
    {"field", {"поле или лабиринт", "a field or a maze"}, ValueKind::InputFile, kFilePlaceholder},
    kFromOption,
    kTaskOption,
    kTurnOption,
    kMirrorOption,
    {"out",
     {"куда записать страницу, чтобы раздать её ученикам", "where to write the page, to hand it out"},
     ValueKind::OutputFile,
     {"ФАЙЛ.html", "FILE.html"}},
    {"no-open", {"не открывать браузер", "do not open the browser"}},
    kEncodingOption,
};

constexpr std::string_view kPageName = "kletka.html";
/// The version of what goes into the page's slot `lesson`.
constexpr int kLessonFormat = 1;
/// The page opens no larger file.
constexpr std::size_t kMaxPageFileBytes = 8 * kMebibyte;

/// The page tells what a file is by its extension.
json::Value lessonFile(const std::string& name, const std::string& text, const std::string& from = "") {
  return {{"name", name}, {"text", text}, {"from", from}};
}

json::Value fieldOfLesson(const std::string& path, const Arguments& arguments) {
  const std::string text = readText(path, kMaxPageFileBytes, arguments);
  if (ExecutorStates().addEnvironment(path, text)) return lessonFile(fromPath(toPath(path).filename()), text);
  const std::optional<std::string> from = arguments.value("from");
  const std::optional<Cell> start = from ? std::optional(parseStartCell(*from)) : std::nullopt;
  readingFile(path, [&] { return readFieldFile(text, start); });
  return lessonFile(fromPath(toPath(path).stem()) + ".fil", text, from.value_or(""));
}

/// A `GivenLesson` (app/web/src/lesson/start.ts).
json::Value describeLesson(const Arguments& arguments, Language language) {
  json::Value files = json::Value::array();
  json::Value parts = json::Value::object();
  for (const std::string& path : arguments.operands()) {
    // The page is handed out, so it takes nothing from outside the program's folder.
    const ProgramFile program = loadProgram(path, arguments, Reach::OwnFolder);
    files.push_back(lessonFile(fromPath(toPath(path).stem()) + ".kum", program.text));
    parts = grading::filesNamedBy(program.text, program.options.loader);
  }
  if (const auto path = arguments.value("field")) files.push_back(fieldOfLesson(*path, arguments));
  if (const auto name = arguments.value("task")) {
    const Task task = loadTask(*name, arguments);
    files.push_back(lessonFile(task.name + ".toml", authoring::writeTask(task, language)));
  }
  const std::string all = json::toLine(files) + (parts.empty() ? "" : json::toLine(parts));
  const bool choseLanguage = arguments.has("lang") || language == Language::English;
  return {{"format", kLessonFormat},
          {"id", std::to_string(std::hash<std::string>{}(all))},
          {"language", choseLanguage ? json::Value(Phrase{"ru", "en"}.in(language)) : json::Value()},
          {"files", files},
          {"parts", parts}};
}

std::string withLesson(const json::Value& lesson) {
  std::string page = loadPage();
  if (!homework::slotOf(page, "lesson"))
    throw InputError(Diagnostic{msg::kClassroomForeignPage, {}, std::string(kPageName)});
  return homework::withSlot(std::move(page), "lesson", json::toLine(lesson));
}

std::string usualPagePath() {
  const std::filesystem::path folder = pageFolder();
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  return folder.empty() || error ? "kletka-lesson.html" : fromPath(folder / kPageName);
}

ExitStatus openClassroom(const Arguments& arguments, Console& console) {
  arguments.refuseTogether("field", "task");
  const json::Value lesson = describeLesson(arguments, console.language());
  const std::string page = withLesson(lesson);
  const std::string path = arguments.has("out") ? arguments.required("out") : usualPagePath();
  writeFile(path, page);
  if (path == "-") return ExitStatus::Success;
  console.err().writeLine(console.word(Message(msg::kClassroomWritten, {{"path", path}})));
  if (!arguments.has("no-open") && !openInBrowser(std::filesystem::absolute(toPath(path)))) {
    console.err().writeLine(console.word(Message(msg::kClassroomNoBrowser)));
  }
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kClassroomCommand{
    .name = "classroom",
    .summary = {"Открыть в браузере страницу для урока.", "Open the classroom page in the browser."},
    .operands = {{"[ПРОГРАММА]", "[PROGRAM]"}, 0, 1},
    .options = kClassroomOptions,
    .example = "kletka classroom --task wall-gap --out lesson.html",
    .run = openClassroom,
};

}  // namespace kletka::cli
