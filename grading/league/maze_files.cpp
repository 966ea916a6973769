#include "grading/league/maze_files.h"

#include <string_view>
#include <utility>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/paths.h"
#include "grading/intake/messages.h"
#include "grading/intake/path_reading.h"
#include "grading/intake/typed_text.h"
#include "grading/league/messages.h"
#include "world/files/field_file.h"

namespace kletka::league {
namespace {

using grading::FileKind;

bool isTeachersFile(std::string_view path) {
  const bool isPage = paths::hasExtension(path, ".html") || paths::hasExtension(path, ".htm");
  return grading::isTeachersFormat(path) || (isPage && grading::kindOf(path) != FileKind::TypedText);
}

bool isForMarking(std::string_view path) {
  const FileKind kind = grading::kindOf(path);
  return kind == FileKind::HandIn || kind == FileKind::Workbook || paths::hasExtension(path, ".kum");
}

std::string mazeText(const grading::InputFile& file, std::optional<Encoding> encoding) {
  std::string text = decodeText(file.read(kMaxMazeBytes), encoding);
  return grading::kindOf(file.path) == FileKind::TypedText ? grading::textOfHtml(text) : text;
}

/// A maze begins with its size or with its border. Any other text may be a program or a message with hand-ins.
Contents contentsOfText(const grading::InputFile& file) {
  try {
    const std::string text = mazeText(file, std::nullopt);
    std::string_view rest = trimmed(text);
    const std::string_view first = takeLine(rest);
    if (first.empty()) return Contents::Unclear;
    const bool isMaze = first.size() > 2 && first.find_first_not_of("0123456789 \t@#") == std::string_view::npos;
    if (isMaze || first.starts_with(';')) return Contents::Mazes;
    // A maze under a heading is a faulty entry. Taken for a program, it would close the page's table.
    const bool hasBorder = text.find("\n@@@@@") != std::string::npos || text.find("\n#####") != std::string::npos;
    return hasBorder ? Contents::Unclear : Contents::Programs;
  } catch (const InputError&) {
    return Contents::Unclear;
  }
}

}  // namespace

grading::Roster makeMazeRoster(const grading::FileSet& files) {
  std::vector<grading::PathToRead> all;
  all.reserve(files.files().size());
  for (const grading::InputFile& file : files.files()) all.push_back({file.path, !isTeachersFile(file.path)});
  // These stand in files' names as a task's name would. The first is what the page calls its example.
  const grading::TaskNames titles{{"жук в лабиринте", "лабиринт жука", "лабиринт"}};
  grading::Roster roster{.owners = grading::namePupils(all, grading::readPaths(all, titles, std::nullopt))};
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].isAnswer) {
      roster.submissions.push_back({&files.files()[i], grading::kindOf(all[i].path), roster.owners[i]});
    } else {
      roster.skip(files.files()[i], msg::kLeagueSkipped);
    }
  }
  for (const std::string& path : files.litter()) roster.skipped.push_back({paths::inUtf8(path), msg::kSkippedLitter});
  roster.sort();
  return roster;
}

Field readMaze(const grading::InputFile& file, std::optional<Encoding> encoding) {
  if (grading::kindOf(file.path) == FileKind::Document) throw InputError(msg::kLeagueDocument);
  if (isForMarking(file.path)) throw InputError(msg::kLeagueProgram);
  FieldFile read = readFieldFile(mazeText(file, encoding));
  if (read.format == FieldFormat::Izp) throw InputError(msg::kLeagueNoEntrance);
  const Coord width = read.field.width();
  const Coord height = read.field.height();
  if (width * height > kMaxMazeCells) {
    throw InputError(Message(msg::kLeagueTooLarge, {{"width", width}, {"height", height}, {"limit", kMaxMazeCells}}));
  }
  return std::move(read.field);
}

Contents contentsOf(const grading::FileSet& files) {
  std::size_t mazes = 0;
  std::size_t programs = 0;
  std::size_t fields = 0;
  for (const grading::InputFile& file : files.files()) {
    const FileKind kind = grading::kindOf(file.path);
    if (kind == FileKind::Course || paths::hasExtension(file.path, ".toml")) return Contents::Programs;
    if (isForMarking(file.path)) {
      ++programs;
    } else if (paths::hasExtension(file.path, ".fil")) {
      ++fields;
    } else if (kind == FileKind::Program || kind == FileKind::TypedText) {
      const Contents contents = contentsOfText(file);
      if (contents != Contents::Unclear) ++(contents == Contents::Mazes ? mazes : programs);
    }
  }
  // Fields also come with programs, so they speak for a contest only where there is none.
  if (mazes > programs || (programs == 0 && fields > 1)) return Contents::Mazes;
  return programs > 0 ? Contents::Programs : Contents::Unclear;
}

}  // namespace kletka::league
