#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/homework/handout.h"
#include "grading/marking/row.h"
#include "grading/report/gradebook.h"

// A class's register for a term: what is stored, and how to find things in it (docs/homework.md).
namespace kletka::homework {

inline constexpr std::size_t kMaxRegisterBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxNoteCharacters = 2000;
inline constexpr int kLowestMark = 2;
inline constexpr int kHighestMark = 5;

/// The percentages from which the marks 3, 4 and 5 are given.
using Scale = std::array<int, 3>;

/// A row as it is kept.
struct Attempt {
  std::string signedAs{};  ///< The name that it came under.
  std::string file{};
  std::string received{};
  std::string program{};
  std::map<std::string, std::string> files{};  ///< What the program includes.
  int variant = 0;
  std::optional<int> points{};
  grading::RowVerdict verdict = grading::RowVerdict::Unreadable;
  report::Standing standing = report::Standing::ForHuman;
  std::array<std::string, 2> reason{};  ///< By Language.
  bool amended = false;                 ///< The teacher mended the program.
  bool seen = false;                    ///< The teacher has decided since it came.

  const std::string& reasonIn(Language language) const { return reason[static_cast<std::size_t>(language)]; }
};

/// One pupil and one task.
struct Work {
  std::vector<Attempt> attempts{};
  std::optional<int> points{};  ///< The teacher's.
  std::string note{};
};

/// One pupil and one assignment.
struct Result {
  std::map<std::string, Work> works{};  ///< By the task's name. Under "" are the strays: files that answer no task.
  std::optional<int> mark{};            ///< The teacher's.
  bool markIsStale = false;             ///< Work has come since.
  std::string note{};
};

struct SheetTask {
  std::string name;
  std::string title;
  int maxPoints = 0;
  std::string source{};  ///< The task file; empty for a course's task.
};

/// One assignment's part of the register.
struct Sheet {
  std::string id{};
  std::string title{};
  std::string date{};
  std::string due{};  ///< May be empty.
  std::optional<Scale> scale{};
  std::string handout{};  ///< The teacher's copy, if it was handed out as a page.
  std::vector<SheetTask> tasks{};
  std::map<std::string, Result> results{};  ///< By the pupil's name.
  /// Whose the work under a name is, where the teacher has said so.
  std::map<std::string, std::string> moved{};

  int maxPoints() const;
};

struct Pupil {
  std::string name;
  bool listed = false;
  std::vector<std::string> aliases{};  ///< Other names that the teacher has said are this pupil's.
};

struct Register {
  std::string title{};
  Scale scale{40, 65, 85};
  std::vector<Pupil> pupils{};  ///< The class list in its order, then the others by name.
  std::vector<Sheet> sheets{};  ///< By date.

  std::vector<std::string> classList() const;
  /// Restores the order of pupils and sheets.
  void sort();
};

/// Throws InputError rather than write what could not be read again.
std::string writeRegister(const Register& book);
/// Throws InputError.
Register readRegister(std::string_view text);

/// Throws InputError unless it rises from 1 to 100.
void requireScale(const Scale& scale);

/// The pupil who goes by this name or alias, or the one on the class list that NameMatcher finds.
std::optional<std::size_t> findPupil(const Register& book, std::string_view name);

// These find what a user has named, or throw InputError.

const Pupil& pupilNamed(const Register& book, std::string_view name);
/// By its id, its number from 1, its title, or its date.
std::size_t sheetNamed(const Register& book, std::string_view name);
/// By its name, its title, or its number from 1.
const SheetTask& taskNamed(const Sheet& sheet, std::string_view name);
Handout handoutOf(const Sheet& sheet);

/// The task as an attempt in this variant was marked on it; nothing for a course's.
std::optional<Task> taskOf(const SheetTask& task, int variant);

}  // namespace kletka::homework
