#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"

namespace kletka::test {

template <typename Item>
const Item& pick(Random& random, const std::vector<Item>& items) {
  return items[random.below(items.size())];
}

/// `program` with one slip of a pupil's kind: a Robot's command dropped, doubled, moved or guarded, or a word
/// changed. The result nearly always compiles, and may still be right.
std::string mutantOf(std::string_view program, Random& random);

/// `program` with `statement` put in after a random one of the Robot's commands.
std::string withStatement(std::string_view program, const std::string& statement, Random& random);

}  // namespace kletka::test
