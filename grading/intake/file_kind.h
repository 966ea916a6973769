#pragma once

#include <string_view>

namespace kletka::grading {

/// What a file's name says it is.
enum class FileKind {
  Program,    ///< .kum, .txt, and any name that says nothing else, so that no pupil's work is passed over.
  TypedText,  ///< An answer typed into Moodle, which keeps it as HTML.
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
