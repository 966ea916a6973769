#include "world/files/data_lines.h"

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "world/field.h"
#include "world/files/messages.h"

namespace kletka {

bool DataLines::next() {
  while (!rest_.empty()) {
    line_ = takeLine(rest_);
    ++linesRead_;
    std::string_view words = line_;
    if (const std::string_view first = takeWord(words); !first.empty() && first.front() != ';') {
      number_ = linesRead_;
      return true;
    }
  }
  line_ = {};
  return false;
}

std::vector<std::string_view> DataLines::words(std::size_t limit) const {
  std::vector<std::string_view> words;
  std::string_view rest = line_;
  for (auto word = takeWord(rest); !word.empty() && words.size() < limit; word = takeWord(rest)) words.push_back(word);
  return words;
}

std::optional<Coord> parseWhole(std::string_view word) {
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty()) return std::nullopt;
  Coord value = 0;
  for (const char digit : word) {
    if (!isDigit(digit)) return std::nullopt;
    value = value >= kFar / 10 ? kFar : value * 10 + (digit - '0');
  }
  return negative ? -value : value;
}

std::optional<Cell> parsePair(std::string_view line) {
  const std::optional<Coord> first = parseWhole(takeWord(line));
  const std::optional<Coord> second = parseWhole(takeWord(line));
  const std::string_view rest = takeWord(line);
  if (!first || !second || !(rest.empty() || rest.front() == ';')) return std::nullopt;
  return Cell{*first, *second};
}

void checkFieldSize(Coord columns, Coord rows, int line) {
  if (columns < 1 || rows < 1)
    throw InputError({msg::kFieldSizeNotPositive, {{"columns", columns}, {"rows", rows}}}, line);
  if (columns > kMaxFieldSide || rows > kMaxFieldSide) {
    throw InputError({msg::kFieldTooLarge, {{"limit", kMaxFieldSide}}}, line);
  }
}

}  // namespace kletka
