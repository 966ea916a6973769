#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/course/course.h"
#include "grading/intake/folder_roles.h"
#include "grading/intake/task_finder.h"

namespace kletka::grading {

struct PathToRead {
  std::string_view path;
  bool isAnswer = true;
};

/// What a file's path says.
struct PathReading {
  std::optional<std::size_t> task;
  PathName pupil;
  std::string group;  ///< The folders above the pupil, which tell namesakes apart.
  std::string moodleNumber;
  /// The folder that holds Moodle's name. Moodle numbers its pupils anew for each download.
  std::string_view download;
  bool isCommonLibrary = false;  ///< It is named like "lib", and lies in no pupil's folder.
};

/// Reads tasks and pupils from all the paths at once, by the rules in docs/grading.md. `course` may be null.
std::vector<PathReading> readPaths(const std::vector<PathToRead>& files, const TaskNames& tasks,
                                   const course::Course* course);

}  // namespace kletka::grading
