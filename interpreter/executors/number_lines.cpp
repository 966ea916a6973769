#include "interpreter/executors/number_lines.h"

#include <algorithm>
#include <optional>
#include <string>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/executors/messages.h"

namespace kletka {

std::vector<std::int64_t> NumberLines::read(const Row& row) {
  const Fact what{"what", Message(row.what)};
  if (!lines_.next()) fail({msg::kEnvironmentEndsEarly, {what}});
  std::vector<std::int64_t> numbers = parseLine(row);
  if (numbers.size() != row.count) fail({msg::kEnvironmentCount, {{"count", row.count}, what}});
  return numbers;
}

std::vector<std::int64_t> NumberLines::readAny(const Row& row) {
  if (!lines_.next()) return {};
  std::vector<std::int64_t> numbers = parseLine(row);
  if (numbers.size() > row.count) fail({msg::kEnvironmentTooMany, {{"limit", row.count}, {"what", Message(row.what)}}});
  return numbers;
}

void NumberLines::expectEnd() {
  if (lines_.next()) fail(msg::kEnvironmentExtraLine);
}

void NumberLines::fail(const Message& message) const { throw InputError(message, std::max(lines_.number(), 1)); }

std::vector<std::int64_t> NumberLines::parseLine(const Row& row) const {
  std::string line(lines_.text().substr(0, lines_.text().find(';')));
  std::replace(line.begin(), line.end(), ',', ' ');
  std::string_view rest = line;
  std::vector<std::int64_t> numbers;
  for (auto word = takeWord(rest); !word.empty() && numbers.size() <= row.count; word = takeWord(rest)) {
    const std::optional<Coord> number = parseWhole(word);
    if (!number || *number < row.low || *number > row.high) {
      fail({number ? msg::kEnvironmentRange : msg::kEnvironmentNotNumber,
            {{"word", shortened(word)}, {"what", Message(row.what)}, {"low", row.low}, {"high", row.high}}});
    }
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace kletka
