#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "verifier/task/document.h"
#include "verifier/task/formula.h"
#include "verifier/task/layout.h"

namespace kletka::task {

/// Returns `read()`, placing any InputError that has no line yet on this one.
template <typename Read>
auto onLine(int line, Read&& read) {
  try {
    return read();
  } catch (const InputError& error) {
    if (error.diagnostic().span.line != 0) throw;
    throw InputError(error.diagnostic().message, line);
  }
}

/// Refuses a list of more than `limit` items.
const std::vector<Entry>& itemsOf(const Entry& list, std::size_t limit);

/// Refuses `entry`, unless it is null, in a file whose `format` is 1.
void requireFormat2(const Entry* entry, int format);

/// Refuses any key of a task's root table but its kind's `own` and those that every task may have.
void expectTaskKeys(const Entry& root, std::vector<std::string> own);

/// Reads the keys that any table with walls and a goal has into one layout. The unknowns come first, then the room if
/// there is one. Everything throws InputError with the line.
class LayoutReader {
 public:
  /// Only a whole field may have `where`, readings and `paint = "any"`.
  enum class Extent : std::uint8_t { Piece, WholeField };

  explicit LayoutReader(int format, Extent extent = Extent::Piece) : format_(format), extent_(extent) {}

  Layout& layout() { return layout_; }
  const std::vector<std::string>& names() const { return names_; }

  void readUnknowns(const Entry& list);
  /// `width` and `height`, if the table has either.
  void readRoom(const Entry& table);
  /// `walls` and `painted`. The table's other keys are the caller's to check.
  void readDrawing(const Entry& table);
  /// `radiation` and `temperature`, before the goal.
  void readReadings(const Entry& table);
  /// The whole `goal` table.
  void readGoal(const Entry& goal);

  Affine readExpression(const Entry& entry) const;
  Point readPoint(const Entry& point) const;

 private:
  /// `extraKey` is one that the caller reads.
  Region readRegion(const Entry& entry, const std::string& extraKey = "") const;
  std::vector<Region> readRegions(const Entry& list) const;
  Filter readFilter(const Entry& where, Scope scope) const;
  Summary readSummary(const Entry& table) const;
  /// Refuses `entry` unless the field has readings of `gauge`: on every field, if `everywhere`.
  void requireReadings(const Entry& entry, Gauge gauge, bool everywhere) const;
  bool isNeverNegative(const Affine& margin, int line) const;
  bool hasCellOnEveryField(const Region& region) const;
  bool keepsSomeCell(const Region& region) const;

  int format_;
  Extent extent_;
  bool readsGoal_ = false;
  Layout layout_;
  std::vector<std::string> names_;
};

}  // namespace kletka::task
