#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grading/report/gradebook.h"
#include "verifier/hint/fix_search.h"

// The least fix of every wrong answer in a class. It reads finished rows, so no points can depend on it.
namespace kletka::report {

enum class Nearness : std::uint8_t { OneStep, FewSteps, FarOff };

/// "one_step", "few_steps" or "far_off": a CSS class, and the page's name for it.
std::string_view nearnessCode(Nearness nearness);

struct RowHint {
  std::optional<hint::Fix> fix{};
  bool isAboutRules = false;  ///< What stands in the way of a fix is a construct that the task asks for.

  Nearness nearness() const;
  /// «в одном шаге от верного»
  Message label() const;
};

/// Pupils who need the same thing taught again. A row with several mistakes is in several groups.
struct LessonGroup {
  Message lesson;  ///< Its hint says what to teach.
  RowGroup rows;
};

/// Searches row by row, with the proved answers of classmates as references. It works in slices, as `FixSearch` does.
class ClassHints {
 public:
  /// Does no search yet. The rows must outlive it, and have their details.
  explicit ClassHints(const RowGroup& rows);

  /// True once every row has had its search.
  bool advance(std::int64_t work);
  void finish();
  std::size_t done() const { return hints_.size(); }
  std::size_t total() const { return wrong_.size(); }

  /// Null for a row that is right, is no program, answers a course, or has not had its turn.
  const RowHint* of(const grading::Row& row) const;
  /// The lesson of most pupils first. A row without a fix goes by its symptom, `Row::mistake`.
  std::vector<LessonGroup> groups() const;

 private:
  void begin(const grading::Row& row);
  void end(const grading::Row& row, RowHint hint);

  RowGroup rows_;
  RowGroup wrong_;
  std::map<std::string, std::vector<std::string>> references_;  ///< By task and variant.
  std::int64_t budget_ = 0;                                     ///< What is left for all the rows to come.
  std::map<std::string, Verifier> verifiers_;
  std::optional<hint::FixSearch> search_;
  bool isAboutRules_ = false;  ///< Of the row that is being searched.
  std::map<const grading::Row*, RowHint> hints_;
};

}  // namespace kletka::report
