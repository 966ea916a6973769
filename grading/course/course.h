#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grading/course/answer_rules.h"
#include "interpreter/compile.h"
#include "world/field.h"

// Kumir's «Практикум»: a NAME.kurs.xml with templates and fields beside it.
namespace kletka::course {

inline constexpr int kMaxMark = 10;

/// The largest course, workbook or field file. Real ones hold a few hundred kilobytes.
inline constexpr std::size_t kMaxCourseFileBytes = std::size_t{16} << 20;

/// Where a course's files are. Paths use `/`.
struct Storage {
  /// The names of the files and folders in a folder; none if there is no such folder. "" is the current one.
  std::function<std::vector<std::string>(const std::string& folder)> list;
  /// A file's bytes. Throws InputError.
  std::function<std::string(const std::string& path)> read;
};

/// One run of a task's test.
struct Trial {
  std::string name;  ///< As the course writes it; empty for the one run of a task that has no fields.
  Field field;
  std::string input;
};

struct CourseTask {
  std::string id;
  std::string title;
  std::string templateText;
  FileLoader loader;  ///< Gives the files that the template names, and no others.
  AnswerRules rules;
  std::vector<Trial> trials;
  /// Why the task cannot be marked: a file is missing or malformed, or it needs another executor.
  std::optional<Diagnostic> defect;
};

struct Course {
  std::string title;
  std::vector<CourseTask> tasks;  ///< In the course's order, without lessons.
  std::set<std::string, std::less<>> lessonIds;
  std::set<std::string, std::less<>> files;  ///< Its templates and fields, from its own folder.

  /// Null if there is none.
  const CourseTask* withId(std::string_view id) const;
  /// By id, or else by title. Throws InputError, suggesting near ones.
  const CourseTask& choose(std::string_view idOrTitle) const;
};

/// Reads a course with all its templates and fields. Throws InputError if the .kurs.xml itself is at fault.
Course readCourse(const std::string& path, const Storage& storage);

}  // namespace kletka::course
