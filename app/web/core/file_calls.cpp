// Opening the files that a user drops on the page, and writing fields for download.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/messages.h"
#include "base/encoding.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/intake/program_files.h"
#include "interpreter/syntax/teacher_part.h"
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
  const auto [visible, hidden] = syntax::sortLines(text);
  return {{"kind", "program"},
          {"program", hidden.empty() ? syntax::withHiddenLinesLast(text) : visible},
          {"hidden", hidden}};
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

/// Files that were opened together, and the ones that the open program has from before.
class OpenedFiles {
 public:
  OpenedFiles(const Json& request, const std::vector<std::string>& contents) : earlier_(request.at("files")) {
    requireIntact(request.at("names").size() == contents.size());
    for (std::size_t index = 0; index < contents.size(); ++index) {
      const auto name = request.at("names")[index].get<std::string>();
      try {
        std::string text = decodeText(contents[index]);
        requireEditable(text);
        texts_.push_back(std::move(text));
      } catch (const InputError&) {
        texts_.emplace_back();  // It is no part, and opening it says whether anything is wrong with it.
        continue;
      }
      indexByName_[keyOf(name)] = index;
      if (!executorOfFile(name) && kindOfFile(name, texts_.back()) == FileKind::Program) programs_.insert(index);
    }
  }

  const std::set<std::size_t>& programs() const { return programs_; }
  const std::string& textOf(std::size_t index) const { return texts_[index]; }

  /// Null unless `text`, which may be the file `main`, names all the other programs, itself or through them.
  Json partsOf(const std::string& text, std::optional<std::size_t> main) const {
    std::set<std::size_t> parts;
    const FileLoader load = [&](const std::string& path) -> std::optional<std::string> {
      const auto found = indexByName_.find(keyOf(path));
      if (found == indexByName_.end()) {
        return earlier_.contains(path) ? std::optional(earlier_[path].get<std::string>()) : std::nullopt;
      }
      if (found->second != main) parts.insert(found->second);
      return texts_[found->second];
    };
    const std::map<std::string, std::string> files = grading::filesNamedBy(text, load);
    const auto isReached = [&](std::size_t index) { return index == main || parts.contains(index); };
    if (!std::all_of(programs_.begin(), programs_.end(), isReached)) return nullptr;
    return {{"parts", parts}, {"files", files}};
  }

 private:
  /// A browser gives no folder with a file, and the author's system may have ignored case.
  static std::string keyOf(const std::string& path) { return toLower(paths::inUtf8(paths::nameOf(path))); }

  const Json& earlier_;
  std::vector<std::string> texts_;
  std::map<std::string, std::size_t> indexByName_;
  std::set<std::size_t> programs_;
};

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

Json findParts(const Json& request, Session& session) {
  const OpenedFiles opened(request, session.attachments);
  Json found = opened.partsOf(request.at("program").get<std::string>(), std::nullopt);
  for (const std::size_t index : opened.programs()) {
    if (found.is_null()) found = opened.partsOf(opened.textOf(index), index);
  }
  return found;
}

Json writeFieldFile(const Json& request, Session& /*session*/) {
  return writeField(readDrawing(request.at("field")), readChoice<FieldFormat>(request.at("format"), kFieldFormats));
}

}  // namespace kletka::web
