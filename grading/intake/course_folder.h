#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/file_set.h"

namespace kletka::grading {

/// Where a course's files are. Paths use `/`.
struct Storage {
  /// The names of the files and folders in a folder; none if there is no such folder. "" is the current one.
  std::function<std::vector<std::string>(const std::string& folder)> list;
  /// A file's bytes. Throws InputError.
  std::function<std::string(const std::string& path)> read;
  /// Top folders that may be a course's though they do not lie beside it, sorted: a browser tells nothing of where a
  /// folder that is dropped by itself came from.
  std::vector<std::string> foldersApart{};

  bool liesApart(std::string_view path) const;
};

/// `files` must outlive it. A folder is apart if no course lies in it or beside it.
Storage storageOf(const FileSet& files);

/// Finds the files that a course names. Courses are written on Windows and by hand, so a path may have backslashes,
/// the wrong letter case, Latin letters for Cyrillic ones, or its author's drive and folders in front.
class CourseFolder {
 public:
  /// By path from the course's folder, and "" for the .kurs.xml itself. A file that could not be read has no bytes.
  using Contents = std::map<std::string, std::optional<std::string>>;

  /// `coursePath` names the .kurs.xml.
  CourseFolder(std::string coursePath, Storage storage);

  const std::string& coursePath() const { return coursePath_; }
  /// The bytes of the .kurs.xml. Throws InputError.
  const std::string& courseBytes() { return read("", coursePath_); }

  /// The file's true path from the course's folder. What is not there is looked for in the folders apart.
  std::optional<std::string> locate(std::string_view written);

  /// The decoded text of a located file. Throws InputError.
  std::string text(const std::string& located);

  /// The path to show in a message.
  std::string fullPath(std::string_view located) const;

  /// All that was asked for. Equal for two courses that mark alike.
  const Contents& contents() const { return contents_; }

 private:
  const std::string& read(const std::string& located, const std::string& path);
  std::optional<std::string> locateFrom(std::string_view start, std::string_view written);
  std::optional<std::string> descend(std::string_view start, const std::vector<std::string_view>& names);
  std::optional<std::string> trueName(const std::string& folder, std::string_view written);

  std::string coursePath_;
  Storage storage_;
  std::map<std::string, std::vector<std::string>> listings_;
  std::set<std::string, std::less<>> locatedApart_;
  Contents contents_;
};

}  // namespace kletka::grading
