#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "world/files/data_lines.h"

namespace kletka {

/// Reads an environment file that is lines of whole numbers, parted by blanks or commas, with comments after `;`.
/// Every fault is an InputError with its line.
class NumberLines {
 public:
  /// What one line holds.
  struct Row {
    const Wording& what;
    std::size_t count;
    std::int64_t low;
    std::int64_t high;
  };

  explicit NumberLines(std::string_view text) : lines_(text) {}

  /// The next line, which has just `row.count` numbers.
  std::vector<std::int64_t> read(const Row& row);
  /// The same with up to that many, and none if the file has ended.
  std::vector<std::int64_t> readAny(const Row& row);
  void expectEnd();
  /// Blames the line that was read last.
  [[noreturn]] void fail(const Message& message) const;

 private:
  /// Stops at one number too many.
  std::vector<std::int64_t> parseLine(const Row& row) const;

  DataLines lines_;
};

}  // namespace kletka
