#include "grading/intake/roster.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "base/paths.h"
#include "grading/intake/messages.h"
#include "grading/intake/path_reading.h"

namespace kletka::grading {
namespace {

std::vector<PathToRead> pathsToRead(const FileSet& files, const AssignmentNames& names) {
  std::vector<PathToRead> paths;
  paths.reserve(files.files().size());
  for (const InputFile& file : files.files()) {
    const FileKind kind = kindOf(file.path);
    const bool isOther = kind == FileKind::Course || kind == FileKind::Companion;
    paths.push_back({file.path, !isOther && !names.courseFiles.contains(file.path)});
  }
  return paths;
}

/// Finds the pupils who handed in something other than an answer, and must not vanish from the table.
class Attendance {
 public:
  void noteAnswer(const std::string& pupil, const PathReading& reading) {
    present_.insert(pupil);
    styles_.emplace(reading.group, reading.pupil.style);
  }

  /// True once for each pupil without an answer.
  bool admits(std::string_view path, const std::string& pupil, const PathReading& reading) {
    return namesPupil(path, reading) && present_.insert(pupil).second;
  }

 private:
  /// A name that could be anything counts if it stands among pupils' names and is written as they are.
  bool namesPupil(std::string_view path, const PathReading& reading) const {
    const PathName& name = reading.pupil;
    if (name.kind >= NameKind::Surname) return true;
    const bool couldBeName =
        name.kind == NameKind::Ordinary || (name.kind == NameKind::Label && name.style == NameStyle::Number);
    return couldBeName && !isTeachersFormat(path) && styles_.contains({reading.group, name.style});
  }

  std::unordered_set<std::string_view> present_;
  std::set<std::pair<std::string_view, NameStyle>> styles_;
};

std::vector<Submission> inRegisterOrder(std::vector<Submission> submissions) {
  std::vector<std::string> keys;
  keys.reserve(submissions.size());
  for (const Submission& submission : submissions) keys.push_back(sortingKey(submission.pupil));
  std::vector<std::size_t> order(submissions.size());
  std::iota(order.begin(), order.end(), 0);
  const auto rank = [&](std::size_t i) { return std::tie(keys[i], submissions[i].pupil, submissions[i].task); };
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
  std::vector<Submission> sorted;
  sorted.reserve(order.size());
  for (const std::size_t index : order) sorted.push_back(std::move(submissions[index]));
  return sorted;
}

}  // namespace

void Roster::skip(const InputFile& file, const Wording& reason) {
  skipped.push_back({paths::inUtf8(file.path), reason});
}

void Roster::sort() { submissions = inRegisterOrder(std::move(submissions)); }

Roster makeRoster(const FileSet& files, const AssignmentNames& names) {
  const std::vector<PathToRead> all = pathsToRead(files, names);
  const std::vector<PathReading> readings = readPaths(all, names.tasks, names.courseTitle, names.hasVariants);
  Roster roster{.owners = namePupils(all, readings)};
  Attendance attendance;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].isAnswer) continue;
    roster.submissions.push_back(
        {&files.files()[i], kindOf(all[i].path), roster.owners[i], readings[i].task, readings[i].variant});
    attendance.noteAnswer(roster.owners[i], readings[i]);
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].isAnswer) continue;
    const InputFile& file = files.files()[i];
    const bool isCoursePart = names.courseFiles.contains(file.path);
    if (!isCoursePart && attendance.admits(file.path, roster.owners[i], readings[i])) {
      roster.submissions.push_back({&file, FileKind::Companion, roster.owners[i], readings[i].task});
    } else {
      roster.skip(file, isCoursePart || kindOf(file.path) == FileKind::Course ? msg::kSkippedCourseFile
                                                                              : msg::kSkippedCompanion);
    }
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (readings[i].isCommonLibrary) roster.owners[i].clear();
  }
  for (const std::string& path : files.litter()) roster.skipped.push_back({paths::inUtf8(path), msg::kSkippedLitter});
  roster.sort();
  return roster;
}

}  // namespace kletka::grading
