#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/message.h"

namespace kletka::grading {

/// The largest course, workbook or field file. Real ones hold a few hundred kilobytes.
inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;

/// A file that was handed in, wherever it is kept.
struct InputFile {
  /// With `/`. An archive counts as a folder: "9А.zip/Иванов/newfile.kum".
  std::string path;
  /// Gives the bytes, on any thread. Throws InputError if they cannot be had or are more than `maxBytes`.
  std::function<std::string(const std::string& path, std::size_t maxBytes)> reader;

  std::string read(std::size_t maxBytes) const { return reader(path, maxBytes); }
};

InputFile fileInMemory(std::string path, std::string bytes);

/// A file whose reading fails with `why`.
InputFile unreadableFile(std::string path, Message why);

/// For readers: throws InputError if a file of `size` bytes is too large.
void requireAtMost(std::uint64_t size, std::size_t maxBytes);

/// What a file's name says it is.
enum class FileKind {
  Program,    ///< .kum, .txt, and any name that says nothing else, so that no pupil's work is passed over.
  TypedText,  ///< An answer typed into Moodle, which keeps it as HTML.
  HandIn,     ///< What a pupil's page saves, and any text in which such work or a link was found.
  Workbook,
  Course,
  Archive,
  Document,   ///< A photo, a .docx, a .rar: somebody's work, but for a human to open.
  Companion,  ///< What is kept beside programs and is no answer: fields, tasks, reports.
};

FileKind kindOf(std::string_view path);

/// Whether a companion is of a format that teachers and programs write, and pupils do not: a task, a CSV report.
bool isTeachersFormat(std::string_view path);

/// The name without the extensions that kindOf knows: "Иванов И.И" for "Иванов И.И.kum.txt".
std::string_view withoutExtensions(std::string_view name);

/// Whether a file or folder of this name is left behind by an operating system or an editor.
bool isLitter(std::string_view name);

}  // namespace kletka::grading
