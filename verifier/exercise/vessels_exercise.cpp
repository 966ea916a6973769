#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/executors/vessels/vessels.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "world/picture/display_list.h"

namespace kletka::exercise {
namespace {

using vessels::Litres;

/// It keeps the search for the shortest way within 60,000 states.
constexpr int kLargestVessel = 100;

struct WaterGoal {
  std::optional<int> inAny{};
  vessels::Marks inEach{};
  bool shortest = false;
};

class VesselsExercise final : public Exercise {
 public:
  VesselsExercise(const vessels::Setup& setup, const WaterGoal& goal) : setup_(setup), goal_(goal) {
    // For a .vod file, which can only ask for an amount in any vessel.
    int wanted = 0;
    for (const std::optional<int>& amount : marks()) wanted = std::max(wanted, amount.value_or(0));
    setup_.wanted.fill(goal.inAny.value_or(wanted));
  }

  Executor executor() const override { return Executor::Vessels; }
  Goal goal() const override { return marks(); }
  std::string environment() const override { return vessels::writeVod(setup_); }
  bool asksForShortest() const override { return goal_.shortest; }
  std::optional<std::int64_t> commandsIn(const ExecutorStates& end) const override { return stateIn(end).commands(); }
  picture::DisplayList drawGoal() const override { return vessels::drawVessels(setup_.sizes, setup_.start, marks()); }
  picture::DisplayList drawEnd(const ExecutorStates& end) const override {
    return vessels::drawVessels(setup_.sizes, stateIn(end).amounts(), marks());
  }

  ExecutorStates start() const override {
    ExecutorStates states;
    states.add(Executor::Vessels, std::make_unique<vessels::Vessels>(setup_));
    return states;
  }

  Message statement() const override {
    std::vector<Message> sentences{{msg::kExerciseVessels,
                                    {{"sizes", vessels::describe(setup_.sizes, setup_.sizes)},
                                     {"amounts", vessels::describe(setup_.sizes, setup_.start)}}}};
    if (goal_.inAny) sentences.push_back({msg::kExerciseWantInAny, {{"amount", *goal_.inAny}}});
    for (std::size_t i = 0; i < vessels::kCount; ++i) {
      if (const std::optional<int> amount = goal_.inEach[i])
        sentences.push_back({msg::kExerciseWantInVessel, {{"vessel", vessels::kNames[i]}, {"amount", *amount}}});
    }
    if (goal_.shortest) sentences.emplace_back(msg::kExerciseWantShortest);
    return joined(sentences);
  }

  std::optional<Miss> judge(const ExecutorStates& end) const override {
    const Litres& amounts = stateIn(end).amounts();
    if (isReached(amounts)) return std::nullopt;
    if (const std::optional<std::size_t> vessel = wrongVessel(amounts)) {
      return Miss{{msg::kExerciseWrongAmount,
                   {{"vessel", vessels::kNames[*vessel]},
                    {"amount", amounts[*vessel]},
                    {"wanted", goal_.inEach[*vessel].value_or(0)}}}};
    }
    return Miss{{msg::kExerciseAmountNowhere,
                 {{"wanted", goal_.inAny.value_or(0)}, {"amounts", vessels::describe(setup_.sizes, amounts)}}}};
  }

  /// Breadth first.
  Optimum optimum() const override {
    const auto indexOf = [&](const Litres& amounts) {
      const int index = (amounts[0] * (setup_.sizes[1] + 1) + amounts[1]) * (setup_.sizes[2] + 1) + amounts[2];
      return static_cast<std::size_t>(index);
    };
    std::vector<bool> seen(indexOf(setup_.sizes) + 1);
    seen[indexOf(setup_.start)] = true;
    std::vector<std::pair<Litres, std::int64_t>> queue{{setup_.start, 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [amounts, commands] = queue[next];
      if (isReached(amounts)) return {true, commands};
      for (std::size_t from = 0; from <= vessels::kOutside; ++from) {
        for (std::size_t to = 0; to <= vessels::kOutside; ++to) {
          const Litres after = from == to ? amounts : vessels::poured(setup_.sizes, amounts, from, to);
          if (seen[indexOf(after)]) continue;
          seen[indexOf(after)] = true;
          queue.emplace_back(after, commands + 1);
        }
      }
    }
    return {false};
  }

  std::string writeTables() const override {
    std::string text = fmt::format("[field]\nsizes = [{}]\nstart = [{}]\n\n[goal]\n", fmt::join(setup_.sizes, ", "),
                                   fmt::join(setup_.start, ", "));
    if (goal_.inAny) text += fmt::format("amount = {}\n", *goal_.inAny);
    for (std::size_t i = 0; i < vessels::kCount; ++i) {
      if (const std::optional<int> amount = goal_.inEach[i])
        text += fmt::format("{} = {}\n", vessels::kNames[i], *amount);
    }
    return goal_.shortest ? text + "shortest = true\n" : text;
  }

 private:
  static const vessels::Vessels& stateIn(const ExecutorStates& states) {
    return static_cast<const vessels::Vessels&>(*states.find(Executor::Vessels));
  }

  vessels::Marks marks() const {
    vessels::Marks marks = goal_.inEach;
    for (std::optional<int>& mark : marks) mark = mark ? mark : goal_.inAny;
    return marks;
  }

  std::optional<std::size_t> wrongVessel(const Litres& amounts) const {
    for (std::size_t i = 0; i < vessels::kCount; ++i) {
      if (goal_.inEach[i].value_or(amounts[i]) != amounts[i]) return i;
    }
    return std::nullopt;
  }

  bool isReached(const Litres& amounts) const {
    return !wrongVessel(amounts) && (!goal_.inAny || std::count(amounts.begin(), amounts.end(), *goal_.inAny) > 0);
  }

  vessels::Setup setup_;
  WaterGoal goal_;
};

Litres readLitres(const task::Entry& list) {
  const std::vector<task::Entry>& items = list.asList();
  if (items.empty() || items.size() > vessels::kCount) list.fail({msg::kExerciseVesselCount, {{"key", list.key}}});
  Litres litres{};
  for (std::size_t i = 0; i < items.size(); ++i) litres[i] = static_cast<int>(readNumber(items[i], 0, kLargestVessel));
  return litres;
}

}  // namespace

std::shared_ptr<const Exercise> readVesselsExercise(const task::Entry& root) {
  vessels::Setup setup;
  if (const task::Entry* field = root.find("field")) {
    field->expectKeys({"sizes", "start"});
    if (const task::Entry* sizes = field->find("sizes")) setup.sizes = readLitres(*sizes);
    if (const task::Entry* start = field->find("start")) {
      setup.start = readLitres(*start);
      if (const std::optional<Message> fault = vessels::findOverfull(setup)) start->fail(*fault);
    }
  }
  const task::Entry& table = goalOf(root);
  table.expectKeys({"amount", "A", "B", "C", "shortest"});
  WaterGoal goal;
  if (const task::Entry* amount = table.find("amount"))
    goal.inAny = static_cast<int>(readNumber(*amount, 1, kLargestVessel));
  for (std::size_t i = 0; i < vessels::kCount; ++i) {
    if (const task::Entry* amount = table.find(vessels::kNames[i]))
      goal.inEach[i] = static_cast<int>(readNumber(*amount, 0, kLargestVessel));
  }
  if (!goal.inAny && goal.inEach == vessels::Marks{}) table.fail(msg::kExerciseNoGoal);
  if (const task::Entry* shortest = table.find("shortest")) goal.shortest = shortest->asFlag();
  return std::make_shared<VesselsExercise>(setup, goal);
}

}  // namespace kletka::exercise
