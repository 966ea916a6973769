#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "world/geometry.h"

namespace kletka {

/// Goes through the lines of a field or maze file that are neither blank nor comments (`;` first).
class DataLines {
 public:
  explicit DataLines(std::string_view text) : rest_(text) {}

  /// Moves to the next line. At the end it returns false, and number() stays that of the last one.
  bool next();

  std::string_view text() const { return line_; }
  int number() const { return number_; }

  /// The line's first `limit` words.
  std::vector<std::string_view> words(std::size_t limit) const;

 private:
  std::string_view rest_;
  std::string_view line_;
  int number_ = 0;
  int linesRead_ = 0;
};

/// Digits with an optional sign. A number too large for any field comes back as ±kFar.
std::optional<Coord> parseWhole(std::string_view word);

/// The two whole numbers that make up a line, which may end in a comment.
std::optional<Cell> parsePair(std::string_view line);

/// Throws InputError unless both sides are from 1 to kMaxFieldSide.
void checkFieldSize(Coord columns, Coord rows, int line);

}  // namespace kletka
