#include "app/cli/commands/task_new_goal.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "app/cli/commands/messages.h"
#include "base/diagnostic.h"
#include "base/lines.h"
#include "verifier/task/filter.h"

namespace kletka::cli {
namespace {

using authoring::DrawnGoal;

std::optional<int> wholeReading(std::string_view written) {
  written = trimmed(written);
  int number = 0;
  const auto [end, error] = std::from_chars(written.data(), written.data() + written.size(), number);
  return error == std::errc() && end == written.data() + written.size() ? std::optional(number) : std::nullopt;
}

/// The parser has checked the name. Without one it is the first.
template <typename Choice, std::size_t Count>
Choice goalChoiceNamed(const std::optional<std::string>& name, const std::string_view (&names)[Count]) {
  return static_cast<Choice>(name ? std::find(std::begin(names), std::end(names), *name) - std::begin(names) : 0);
}

/// "-20..40"
void readGaugeRange(std::string_view written, DrawnGoal& goal) {
  const std::size_t dots = written.find("..");
  const std::optional<int> low = wholeReading(written.substr(0, dots));
  const std::optional<int> high =
      dots == std::string_view::npos ? std::nullopt : wholeReading(written.substr(dots + 2));
  if (!low || !high) throw InputError(Message(msg::kTaskNewBadRange, {{"value", written}}));
  goal.low = *low;
  goal.high = *high;
}

/// ">= 50" or "greatest"
void readGoalTest(std::string_view written, DrawnGoal& goal) {
  for (std::size_t index = 0; index < std::size(DrawnGoal::kTestNames); ++index) {
    const std::string_view name = DrawnGoal::kTestNames[index];
    if (!written.starts_with(name)) continue;
    goal.test = static_cast<DrawnGoal::Test>(index);
    const std::optional<int> bound = wholeReading(written.substr(name.size()));
    goal.bound = bound.value_or(0);
    if (goal.test < DrawnGoal::Test::AboveAverage ? bound.has_value() : written == name) return;
  }
  throw InputError(Message(msg::kTaskNewBadWhere, {{"value", written}}));
}

}  // namespace

DrawnGoal requestedGoal(const Arguments& arguments) {
  for (const char* option : kGoalOptionNames) arguments.refuseTogether("fixed", option);
  arguments.refuseTogether("radiation", "temperature");
  DrawnGoal goal{.paint = goalChoiceNamed<DrawnGoal::Paint>(arguments.value("paint"), DrawnGoal::kPaintNames),
                 .stop = goalChoiceNamed<DrawnGoal::Stop>(arguments.value("stop"), DrawnGoal::kStopNames),
                 .print = goalChoiceNamed<DrawnGoal::Print>(arguments.value("print"), DrawnGoal::kPrintNames)};
  for (const task::Gauge gauge : {task::Gauge::Radiation, task::Gauge::Temperature}) {
    const std::optional<std::string> range = arguments.value(task::gaugeName(gauge));
    if (!range) continue;
    goal.gauge = gauge;
    readGaugeRange(*range, goal);
  }
  if (goal.needsTest()) {
    readGoalTest(trimmed(arguments.required("where")), goal);
  } else if (arguments.has("where")) {
    throw InputError(msg::kTaskNewWhereUnused);
  }
  return goal;
}

}  // namespace kletka::cli
