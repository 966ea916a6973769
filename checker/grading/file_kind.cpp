#include "checker/grading/file_kind.h"

#include <optional>

#include "checker/course/paths.h"
#include "world/text/lines.h"

namespace kletka::grading {
namespace {

struct KnownExtension {
  FileKind kind;
  std::string_view text;
};

/// The first match counts.
constexpr KnownExtension kExtensionLists[] = {
    {FileKind::Program, ".kum .txt"},
    {FileKind::Course, ".kurs.xml"},
    {FileKind::Workbook, ".work.xml .xml"},
    {FileKind::Archive, ".zip"},
    {FileKind::Document,
     ".jpg .jpeg .png .gif .bmp .webp .heic .tif .tiff .pdf .doc .docx .odt .rtf .pages .ppt .pptx .mp4 .mov "
     ".rar .7z .tar .gz .tgz .exe .lnk .url"},
    {FileKind::Companion, ".fil .kod .toml .md .html .htm .css .svg .csv .json .jsonl .xls .xlsx .ods .bak"},
};

std::optional<KnownExtension> extensionOf(std::string_view name) {
  for (const KnownExtension& list : kExtensionLists) {
    for (std::string_view rest = list.text; !rest.empty();) {
      const std::string_view extension = takeWord(rest);
      if (paths::hasExtension(name, extension)) return KnownExtension{list.kind, extension};
    }
  }
  return std::nullopt;
}

}  // namespace

FileKind kindOf(std::string_view path) {
  const std::optional<KnownExtension> extension = extensionOf(path);
  return extension ? extension->kind : FileKind::Program;
}

std::string_view withoutExtensions(std::string_view name) {
  while (name.find('.', 1) != std::string_view::npos) {
    const std::optional<KnownExtension> extension = extensionOf(name);
    if (!extension || extension->text.size() == name.size()) break;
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
