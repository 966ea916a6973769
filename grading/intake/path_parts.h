#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/name_words.h"

namespace kletka::grading {

/// One folder of a path, or the file's name. A name that Moodle or Google Forms wrote gives two parts.
struct PathPart {
  PathPart(std::string_view name, bool inRoot) : text(name), words(wordsOf(name)), inRoot(inRoot) {}

  std::string text;  ///< Empty once nothing but a task's name was found in it.
  std::vector<NameWord> words;
  bool inRoot = false;     ///< It is the folder that holds everything, or lies above that.
  bool isSigner = false;   ///< The "First Last" of "file - First Last".
  bool namesWork = false;  ///< It is that "file", or it held the task's name.
  std::string moodleNumber{};

  Likeness likeness() const;

  /// The text without some of its words and the signs around them: "Иванов" for "Иванов_угол" or "Иванов (угол)".
  std::string without(std::size_t firstWord, std::size_t count) const;
  /// Keeps only `rest`, since the other words named the task.
  void reduceTo(std::string rest);
};

/// Never empty. The first `rootDepth` names of the path are the root's.
std::vector<PathPart> partsOfPath(std::string_view path, std::size_t rootDepth);

}  // namespace kletka::grading
