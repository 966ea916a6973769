#include "grading/intake/input_file.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "base/diagnostic.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/intake/messages.h"

namespace kletka::grading {
namespace {

struct KnownExtension {
  FileKind kind;
  std::string_view text;
};

/// These go before the plain ".xml".
constexpr KnownExtension kDoubleExtensions[] = {{FileKind::Course, ".kurs.xml"}, {FileKind::Workbook, ".work.xml"}};

/// Each extension is followed by a space.
constexpr KnownExtension kExtensionLists[] = {
    {FileKind::Program, ".kum .txt "},
    {FileKind::HandIn, ".kletka "},
    {FileKind::Workbook, ".xml "},
    {FileKind::Archive, ".zip "},
    {FileKind::Document,
     ".jpg .jpeg .png .gif .bmp .webp .heic .tif .tiff .pdf .doc .docx .odt .rtf .pages .ppt .pptx .mp4 .mov "
     ".rar .7z .tar .gz .tgz .exe .lnk .url "},
    {FileKind::Companion,
     ".fil .vod .kz .kod .toml .md .html .htm .css .svg .csv .json .jsonl .xls .xlsx .ods .bak "
     ".kletka-register .kletka-assignment "},
};

std::optional<KnownExtension> extensionOf(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  for (const KnownExtension& extension : kDoubleExtensions) {
    if (paths::hasExtension(name, extension.text)) return extension;
  }
  const std::string wanted = toLower(name.substr(dot)) + ' ';
  for (const KnownExtension& list : kExtensionLists) {
    if (list.text.find(wanted) != std::string_view::npos) return KnownExtension{list.kind, name.substr(dot)};
  }
  return std::nullopt;
}

}  // namespace

InputFile fileInMemory(std::string path, std::string bytes) {
  return {std::move(path), [bytes = std::move(bytes)](const std::string&, std::size_t maxBytes) {
            requireAtMost(bytes.size(), maxBytes);
            return bytes;
          }};
}

InputFile unreadableFile(std::string path, Message why) {
  return {std::move(path),
          [why = std::move(why)](const std::string&, std::size_t) -> std::string { throw InputError(why); }};
}

void requireAtMost(std::uint64_t size, std::size_t maxBytes) {
  if (size > maxBytes) throw InputError(Message(msg::kGradeFileTooLarge, {{"limit", maxBytes >> 20}}));
}

FileKind kindOf(std::string_view path) {
  if (paths::hasExtension(path, "onlinetext.html")) return FileKind::TypedText;
  const std::optional<KnownExtension> extension = extensionOf(path);
  return extension ? extension->kind : FileKind::Program;
}

bool isTeachersFormat(std::string_view path) {
  constexpr std::string_view kExtensions[] = {
      ".toml", ".csv", ".json", ".jsonl", ".css", ".svg", ".kurs.xml", ".kletka-register", ".kletka-assignment"};
  return std::any_of(std::begin(kExtensions), std::end(kExtensions),
                     [path](std::string_view extension) { return paths::hasExtension(path, extension); });
}

std::string_view withoutExtensions(std::string_view name) {
  while (const std::optional<KnownExtension> extension = extensionOf(name)) {
    if (extension->text.size() == name.size()) break;
    name.remove_suffix(extension->text.size());
  }
  return name;
}

bool isLitter(std::string_view name) {
  if (name.starts_with('.')) return name.starts_with("._") || !paths::hasExtension(name, ".kum");
  return name == "__MACOSX" || name.starts_with("~$") || name.ends_with('~') ||
         paths::hasExtension(name, "thumbs.db") || paths::hasExtension(name, "desktop.ini");
}

}  // namespace kletka::grading
