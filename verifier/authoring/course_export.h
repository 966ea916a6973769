#pragma once

#include <string>
#include <vector>

#include "verifier/task/task.h"

namespace kletka::authoring {

struct CourseFile {
  std::string path;  ///< From the course's folder, with `/`.
  std::string bytes;
};

/// A course for Kumir 2's «Практикум». Each task gets a spread of fields and a template with a hidden test; tasks are
/// numbered from 1. The file `NAME.kurs.xml` comes last. Throws InputError for a task that Kumir 2 cannot pose.
std::vector<CourseFile> exportCourse(const std::vector<Task>& tasks, const std::string& name);

}  // namespace kletka::authoring
