#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/diagnostic.h"
#include "grading/course/course.h"
#include "grading/intake/file_set.h"
#include "verifier/task/task.h"

// The courses and task files that lie among a class's work. Any of them may be a pupil's, with edited tests, and
// neither its name nor its depth tells whose it is. So where there is a choice, the teacher makes it.
namespace kletka::grading {

struct FoundCourse {
  std::string path;    ///< Of the copy that lies highest.
  std::size_t copies;  ///< With the same .kurs.xml, templates and fields; at least 1.
  course::Course course;
};

struct FoundTask {
  std::string path;
  std::size_t copies;
  Task task;
  std::string source;
};

/// Each list begins with the files that lie highest.
struct AssignmentFiles {
  std::vector<FoundCourse> courses{};
  std::vector<FoundTask> tasks{};
  std::vector<Diagnostic> broken{};  ///< Why each of the others cannot be used.
  /// The first course may be used without asking: it has no rival, not even a broken one, it lies in the class's top
  /// folder, and there are workbooks for it. A task file never may: nothing ties the pupils' programs to it.
  bool courseIsEvident = false;
};

/// No file's fault makes it throw.
AssignmentFiles findAssignmentFiles(const FileSet& files);

/// Says once which of the course's files and folders are not there. Nothing if it is whole.
std::optional<Message> whatIsMissing(const course::Course& course);

/// For a caller that cannot ask: the course among the files, if there is any. Throws InputError if it is broken, or
/// if there are several that differ.
std::optional<course::Course> soleCourseIn(const FileSet& files);

/// The paths of the templates and fields beside each .kurs.xml among the files. With a `chosen` course, each is taken
/// for a copy of it; with null, each is read, and files that may be answers are left out.
std::unordered_set<std::string_view> courseFilesIn(const FileSet& files, const course::Course* chosen);

}  // namespace kletka::grading
