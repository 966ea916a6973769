// Opening the files that a user drops on the page, and writing fields for download.

#include <optional>
#include <string>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/messages.h"
#include "base/encoding.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/reader.h"
#include "world/files/field_file.h"

namespace kletka::web {
namespace {

constexpr std::string_view kFieldFormats[] = {"fil", "bug", "edges", "izp"};

/// The editor has the whole text coloured and checked on every keystroke.
constexpr std::size_t kMaxEditorCharacters = 200'000;

enum class FileKind { Program, Field, Task };

/// By the name where it tells; a .txt may be anything, and fields and mazes begin with numbers, a comment or a wall.
FileKind kindOfFile(const std::string& name, std::string_view text) {
  const std::string lowerName = toLower(name);
  if (lowerName.ends_with(".kum")) return FileKind::Program;
  if (lowerName.ends_with(".toml")) return FileKind::Task;
  if (lowerName.ends_with(".fil")) return FileKind::Field;
  text = trimmed(text);
  const std::string_view firstLine = takeLine(text);
  const bool isFieldLike =
      firstLine.starts_with(';') || firstLine.find_first_not_of("0123456789 \t@#") == std::string::npos;
  return isFieldLike && !firstLine.empty() ? FileKind::Field : FileKind::Program;
}

Json openProgram(const std::string& text) {
  requireEditable(text);
  return {{"kind", "program"}, {"program", compile(text).text}};
}

Json openField(const std::string& text, const std::string& from) {
  const FieldFile file = readFieldFile(text, from.empty() ? std::nullopt : std::optional(parseStartCell(from)));
  return {{"kind", "field"}, {"field", toJson(file.field)}, {"format", kFieldFormats[static_cast<int>(file.format)]}};
}

Json openEnvironment(Executor executor, const std::string& text, const std::string& name) {
  descriptorOf(executor).readEnvironment(text);  // A fault is told now, and not when the program runs.
  return {{"kind", "environment"}, {"environment", {{"executor", nameOf(executor)}, {"name", name}, {"source", text}}}};
}

Json openTask(const std::string& text, const std::string& name) {
  const Task task = task::readTask(text, stemOf(name));
  return {{"kind", "task"}, {"task", describeTaskFile(task, text)}};
}

}  // namespace

std::string stemOf(const std::string& path) {
  const std::string name = path.substr(path.rfind('/') + 1);
  return name.substr(0, name.rfind('.'));
}

void requireEditable(std::string_view program) {
  if (countCharacters(program) > kMaxEditorCharacters) {
    throw InputError(Message(msg::kPageProgramTooLong, {{"limit", kMaxEditorCharacters}}));
  }
}

Json openFile(const Json& request, Session& session) {
  const auto name = request.at("name").get<std::string>();
  requireIntact(session.attachments.size() == 1);
  return readingFile(name, [&] {
    const std::string text = decodeText(session.attachments.front());
    if (const std::optional<Executor> executor = executorOfFile(name); executor && isPictured(*executor)) {
      return openEnvironment(*executor, text, name);
    }
    const FileKind kind = kindOfFile(name, text);
    if (kind == FileKind::Field) return openField(text, request.value("from", ""));
    return kind == FileKind::Task ? openTask(text, name) : openProgram(text);
  });
}

Json writeFieldFile(const Json& request, Session& /*session*/) {
  return writeField(readDrawing(request.at("field")), readChoice<FieldFormat>(request.at("format"), kFieldFormats));
}

}  // namespace kletka::web
