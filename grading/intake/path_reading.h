#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  int variant = 0;
  PathName pupil;
  std::string group;  ///< The folders above the pupil, which tell namesakes apart.
  std::string moodleNumber;
  /// The folder that holds Moodle's name. Moodle numbers its pupils anew for each download.
  std::string_view download;
  bool isCommonLibrary = false;  ///< It is named like "lib", and lies in no pupil's folder.
};

/// Reads tasks and pupils from all the paths at once, by the rules in docs/grading.md. `courseTitle` is set if the
/// tasks are a course's.
std::vector<PathReading> readPaths(const std::vector<PathToRead>& files, const TaskNames& tasks,
                                   const std::optional<std::string>& courseTitle, bool hasVariants = false);

/// For each reading, the name that its pupil goes by: one spelling for all of a pupil's files, and different names for
/// namesakes, as "Иванов (9А)" and "Иванов (9Б)".
std::vector<std::string> namePupils(const std::vector<PathToRead>& files, const std::vector<PathReading>& readings);

}  // namespace kletka::grading
