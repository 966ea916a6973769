#include "verifier/task/rules.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>

#include "base/utf.h"
#include "verifier/task/document.h"
#include "verifier/task/messages.h"
#include "verifier/task/suggestion.h"

namespace kletka::task {
namespace {

constexpr int kMostCommands = 10'000;

struct ConstructRow {
  std::string_view name;
  const Wording* words;
  std::optional<Construct> needs{};  ///< What any use of it is also a use of.
};

/// In the order of `Construct`.
constexpr ConstructRow kConstructs[] = {
    {"loop", &msg::kConstructLoop},
    {"while", &msg::kConstructWhile, Construct::Loop},
    {"times", &msg::kConstructTimes, Construct::Loop},
    {"for", &msg::kConstructFor, Construct::Loop},
    {"nested-loop", &msg::kConstructNestedLoop, Construct::Loop},
    {"if", &msg::kConstructIf},
    {"switch", &msg::kConstructSwitch},
    {"compound-condition", &msg::kConstructCompoundCondition},
    {"helper", &msg::kConstructHelper},
    {"parameters", &msg::kConstructParameters, Construct::Helper},
    {"function", &msg::kConstructFunction, Construct::Helper},
    {"recursion", &msg::kConstructRecursion},
    {"variable", &msg::kConstructVariable},
    {"table", &msg::kConstructTable, Construct::Variable},
};

const ConstructRow& rowOf(Construct construct) { return kConstructs[static_cast<std::size_t>(construct)]; }

std::vector<Construct> readConstructs(const Entry* list) {
  std::vector<Construct> constructs;
  if (!list) return constructs;
  std::vector<std::string> known;
  for (const ConstructRow& row : kConstructs) known.emplace_back(row.name);
  for (const Entry& item : list->asList()) {
    const auto found = std::find(known.begin(), known.end(), item.asText());
    if (found == known.end())
      item.fail(Message(msg::kTaskBadConstruct, {{"name", shortened(item.text)}, {"known", joinedWithCommas(known)}}));
    const auto construct = static_cast<Construct>(found - known.begin());
    if (std::find(constructs.begin(), constructs.end(), construct) == constructs.end()) constructs.push_back(construct);
  }
  return constructs;
}

}  // namespace

std::string_view constructName(Construct construct) { return rowOf(construct).name; }

Message constructWords(Construct construct) { return *rowOf(construct).words; }

std::vector<Construct> allConstructs() {
  std::vector<Construct> constructs;
  while (constructs.size() < std::size(kConstructs)) constructs.push_back(static_cast<Construct>(constructs.size()));
  return constructs;
}

bool constructsClash(Construct used, Construct avoided) {
  const bool declares = avoided == Construct::Variable && (used == Construct::For || used == Construct::Parameters);
  return used == avoided || rowOf(used).needs == avoided || declares;
}

Rules readRules(const Entry& table) {
  table.expectKeys({"use", "avoid", "max_commands"});
  Rules rules{readConstructs(table.find("use")), readConstructs(table.find("avoid"))};
  for (const Construct used : rules.use) {
    for (const Construct avoided : rules.avoid) {
      if (!constructsClash(used, avoided)) continue;
      table.require("avoid").fail(
          Message(msg::kTaskRulesClash, {{"used", constructName(used)}, {"avoided", constructName(avoided)}}));
    }
  }
  if (const Entry* most = table.find("max_commands")) {
    if (most->asInteger() < 1 || most->number > kMostCommands)
      most->fail(Message(msg::kTaskBadCommandLimit, {{"limit", kMostCommands}}));
    rules.maxCommands = static_cast<int>(most->number);
  }
  return rules;
}

std::vector<Message> describeRules(const Rules& rules) {
  std::vector<Message> sentences;
  for (const Construct each : rules.use) sentences.push_back({msg::kRuleUse, {{"construct", constructWords(each)}}});
  for (const Construct each : rules.avoid)
    sentences.push_back({msg::kRuleAvoid, {{"construct", constructWords(each)}}});
  if (rules.maxCommands) sentences.push_back({msg::kRuleMaxCommands, {{"limit", *rules.maxCommands}}});
  return sentences;
}

}  // namespace kletka::task
