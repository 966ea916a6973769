#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grading/course/course.h"

namespace kletka::course {

/// Finds the files that a course names. Courses are written on Windows and by hand, so a path may have backslashes,
/// the wrong letter case, Latin letters for Cyrillic ones, or its author's drive and folders in front.
class CourseFolder {
 public:
  CourseFolder(std::string root, const Storage& storage) : root_(std::move(root)), storage_(storage) {}

  /// The file's true path from the course's folder.
  std::optional<std::string> locate(std::string_view written);

  /// The decoded text of a located file. Throws InputError.
  std::string text(const std::string& located);

  /// The path to show in a message.
  std::string fullPath(std::string_view located) const;

  /// All that `text` was asked for.
  const std::set<std::string, std::less<>>& filesRead() const { return filesRead_; }

 private:
  std::optional<std::string> descend(const std::vector<std::string_view>& names);
  std::optional<std::string> trueName(const std::string& folder, std::string_view written);

  std::string root_;
  const Storage& storage_;
  std::map<std::string, std::vector<std::string>> listings_;
  std::set<std::string, std::less<>> filesRead_;
};

}  // namespace kletka::course
