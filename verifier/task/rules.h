#pragma once

#include <string_view>
#include <vector>

#include "base/message.h"
#include "verifier/task/task.h"

namespace kletka::task {

struct Entry;

/// As a task file spells it: "while".
std::string_view constructName(Construct construct);

/// For use inside a sentence: «цикл «нц пока»».
Message constructWords(Construct construct);

/// Every construct, in the order of `Construct`.
std::vector<Construct> allConstructs();

/// Whether no program can use the one and avoid the other.
bool constructsClash(Construct used, Construct avoided);

/// The table `require`. Throws InputError with the line.
Rules readRules(const Entry& table);

/// A sentence for each rule, to stand under the statement.
std::vector<Message> describeRules(const Rules& rules);

}  // namespace kletka::task
