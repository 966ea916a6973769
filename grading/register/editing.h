#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grading/register/register.h"

// What a teacher changes by hand. Things are named as for pupilNamed, sheetNamed and taskNamed. Each function throws
// InputError before it has changed anything.
namespace kletka::homework {

/// A pupil who is left off the list stays below it if they have work. Work under a name that now matches a listed
/// pupil becomes theirs.
void setClassList(Register& book, const std::vector<std::string>& names);

/// If `to` is another pupil, the two become one. Later work under the old name finds them.
void renamePupil(Register& book, std::string_view pupil, std::string_view to);

/// Gives the attempts that came under `signedAs` to another pupil, who may be a new one.
void moveWork(Register& book, std::string_view sheet, std::string_view pupil, const std::string& signedAs,
              std::string_view to);

void removePupil(Register& book, std::string_view pupil);

/// Nothing takes the assignment's own scale away.
void setScale(Register& book, std::string_view sheet, const std::optional<Scale>& scale);
void setScale(Register& book, const Scale& scale);

void describeSheet(Register& book, std::string_view sheet, std::string_view title, const std::string& date,
                   const std::string& due);
void removeSheet(Register& book, std::string_view sheet);

/// An empty `task` stands for the strays.
struct Place {
  std::string sheet;
  std::string pupil;
  std::string task{};
};

/// Null if there is nothing.
const Result* resultAt(const Register& book, const Place& place);
const Work* workAt(const Register& book, const Place& place);

/// Without points, the machine's stand again; strays take none, and count as seen.
void setPoints(Register& book, const Place& place, std::optional<int> points, const std::string& note);
/// Takes away the programs that the teacher has mended, so that the pupil's own count again.
void dropAmendments(Register& book, const Place& place);
/// For the whole assignment.
void setMark(Register& book, const Place& place, std::optional<int> mark, const std::string& note);

}  // namespace kletka::homework
