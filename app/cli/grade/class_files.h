#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "grading/course/course.h"
#include "grading/intake/file_set.h"
#include "interpreter/compile.h"

// Gives the grader the files on a disk.
namespace kletka::cli {

/// The named files, and all files below the named folders. Links to folders are not followed, and a pipe or a device
/// is never opened. `outputs`, which the command is about to replace, are left out. Throws InputError for a path that
/// does not exist.
grading::FileSet collectFiles(const std::vector<std::string>& paths, const std::vector<std::string>& outputs = {});

/// From a .kurs.xml, or from a folder or a zip that holds one. Throws InputError.
course::Course loadCourse(const std::string& path);

/// Empty for a program that is inside an archive.
FileLoader diskLoaderFor(const std::string& programPath, std::optional<Encoding> encoding);

}  // namespace kletka::cli
