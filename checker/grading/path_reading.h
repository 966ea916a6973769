#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/grading/name_words.h"

namespace kletka::grading {

/// The names by which a path can mention each task.
using TaskNames = std::vector<std::vector<std::string>>;

/// What a submission's path says.
struct PathReading {
  std::optional<std::size_t> task;
  std::string pupil;
  std::string namesakes;  ///< What tells this pupil from others of the same name: the folders above, or a number.
};

/// Where a file lies among the others.
struct Surroundings {
  bool ownFolder = false;  ///< Its folder seems to hold one pupil's work.
  bool onlyFile = false;
};

/// Reads tasks and pupils from paths, by the rules in docs/grading.md.
class PathReader {
 public:
  /// All paths begin with the folder `root`. A file named `courseTitle` is a workbook under its default name.
  PathReader(const TaskNames& tasks, std::string_view root, std::string_view courseTitle);

  PathReading read(std::string_view path, Surroundings surroundings) const;

 private:
  struct Part;
  struct Mention;
  struct Key {
    std::size_t task;
    std::vector<NameWord> words;
  };

  std::vector<Part> partsOf(std::string_view path) const;
  std::vector<Mention> mentionsIn(const std::vector<Part>& parts) const;
  std::optional<std::size_t> takeTask(std::vector<Part>& parts) const;
  Likeness likeness(const Part& part) const;
  std::size_t pupilsPart(const std::vector<Part>& parts, Surroundings surroundings) const;

  std::vector<Key> keys_;
  std::size_t taskCount_;
  std::size_t rootDepth_;
  std::string courseTitle_;
};

}  // namespace kletka::grading
