#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grading/intake/name_words.h"

// Tells a pupil's folder from a group's by the shape of the whole tree: a folder's name, the names in it, and what the
// folders beside it are.
namespace kletka::grading {

/// The name of a folder or a file, without the task's name if that stood in it.
struct PathName {
  std::string text;
  NameKind kind = NameKind::Default;
  NameStyle style = NameStyle::Other;
};

/// A file below the folder that holds everything.
struct TreePath {
  std::vector<PathName> names;  ///< Its folders, and last its own name.
  std::optional<std::size_t> task;
  bool isAnswer = true;  ///< Fields and notes say nothing about the tree.
};

/// For each path, the index of the pupil's name, if the shape of the tree tells it.
std::vector<std::optional<std::size_t>> findPupilsFolders(const std::vector<TreePath>& paths);

/// Whether the folder that holds everything, named `root`, is one pupil's and not a class's.
bool isOnePupils(const PathName& root, const std::vector<TreePath>& paths);

/// The index of the name most like a pupil's from `first` on; of equals, the last.
std::size_t likeliestName(const std::vector<PathName>& names, std::size_t first);

}  // namespace kletka::grading
