#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <string>
#include <string_view>

#include "grading/marking/row.h"

// How the terminal and the page sum up a row.
namespace kletka::report {

enum class Standing : std::uint8_t { Right, Partial, Wrong, ForHuman };

inline constexpr Standing kStandings[] = {Standing::Right, Standing::Partial, Standing::Wrong, Standing::ForHuman};

Standing standingOf(const grading::Row& row);

/// "верно", "частично", ...
std::string_view standingLabel(Standing standing, Language language);

/// "—" when not known.
std::string pointsText(const grading::Row& row);

/// A course's task goes by its title, and a library task by the name that the teacher typed.
const std::string& shortTaskName(const grading::Row& row);

/// With no-break spaces in each "a = 1", for text that will be wrapped.
std::string withUnbrokenValues(std::string text);

/// How many rows have each standing.
class Tally {
 public:
  void add(const grading::Row& row) { ++counts_[static_cast<std::size_t>(standingOf(row))]; }
  std::size_t of(Standing standing) const { return counts_[static_cast<std::size_t>(standing)]; }
  std::size_t total() const;

 private:
  std::array<std::size_t, std::size(kStandings)> counts_{};
};

/// One pupil's points over all tasks. Of two answers to a task, the better counts.
class PupilTotal {
 public:
  void add(const grading::Row& row);
  /// "14", or "14+?" while some of the rows await a teacher.
  std::string text() const;

 private:
  std::map<std::string, int> bestByTask_;
  bool open_ = false;
};

}  // namespace kletka::report
