#include "verifier/authoring/guess.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/authoring/corridor.h"
#include "verifier/authoring/fitting.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/stretch.h"
#include "verifier/task/linear_family.h"

namespace kletka::authoring {
namespace {

/// On an endless field, a stair that climbs moves the frame's corner along one axis.
std::optional<task::Values> fitStretched(const Stretched& stretched, const Plan& plan) {
  const Cell corner = plan.frame.topLeft();
  const Coord slack = plan.endless && stretched.hasStairs ? std::max(plan.frame.width(), plan.frame.height()) : 0;
  for (Coord by = 0; by <= slack; ++by) {
    for (const Cell shift : {Cell{0, by}, Cell{0, -by}, Cell{by, 0}, Cell{-by, 0}}) {
      if (auto values = fit(stretched.layout, plan, corner + shift, Fitted::Everything)) return values;
      if (by == 0) break;
    }
  }
  return std::nullopt;
}

Guess guessOf(const Stretched& stretched, std::size_t model, std::vector<FieldId> fields) {
  Guess guess{.family = std::make_shared<task::LinearFamily>(stretched.layout),
              .fields = std::move(fields),
              .model = model,
              .statement = {stretched.layout.room ? msg::kStatementRoom : msg::kStatementEndless},
              .notes = stretched.notes,
              .fixed = stretched.fixed,
              .hidden = stretched.hidden,
              .hasStairs = stretched.hasStairs};
  const auto addIf = [&](bool wanted, const Wording& sentence) {
    if (wanted) guess.statement.emplace_back(sentence);
  };
  addIf(stretched.hasRuns, msg::kStatementRuns);
  addIf(stretched.hasCorners, msg::kStatementCorners);
  addIf(stretched.hasStairs, msg::kStatementStairs);
  addIf(stretched.robotRoams, msg::kStatementRobotRoams);
  return guess;
}

/// Nothing unless the family of plan number `model` has all the others.
std::optional<Guess> stretchToAll(std::span<const Plan> plans, std::size_t model, LeastSteps leastSteps) {
  const Stretched stretched = stretch(plans[model], leastSteps);
  if (leastSteps == LeastSteps::AsDrawn && !stretched.hasStairs) return std::nullopt;
  std::vector<FieldId> fields;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    std::optional<task::Values> values = i == model ? stretched.layout.example : fitStretched(stretched, plans[i]);
    if (!values) return std::nullopt;
    fields.emplace_back(std::move(*values));
  }
  return guessOf(stretched, model, std::move(fields));
}

/// For drawings that all have the Robot at the end of some run, though not at the same end: the largest is stretched as
/// if it stood in its middle.
std::optional<Guess> stretchWithRoamingRobot(std::span<const Plan> plans) {
  const auto largest = std::max_element(plans.begin(), plans.end(), [](const Plan& left, const Plan& right) {
    return left.frame.width() * left.frame.height() < right.frame.width() * right.frame.height();
  });
  Plan model = *largest;
  model.robot = model.frame.topLeft() + Cell{model.frame.width() / 2, model.frame.height() / 2};
  try {
    Stretched stretched = stretch(model, LeastSteps::One);
    std::vector<FieldId> fields;
    for (const Plan& plan : plans) {
      std::optional<task::Values> values = fitStretched(stretched, plan);
      if (!values) return std::nullopt;
      fields.emplace_back(std::move(*values));
    }
    const auto index = static_cast<std::size_t>(largest - plans.begin());
    stretched.layout.example = fields[index].code();
    return guessOf(stretched, index, std::move(fields));
  } catch (const InputError&) {
    // Its bounds are past a limit of task files.
    return std::nullopt;
  }
}

void warnOfOpenings(std::span<const Plan> plans, std::vector<Guess>& guesses) {
  int most = 0;
  for (const Plan& plan : plans) {
    most = std::max({most, mostOpeningsInLine(plan), mostOpeningsInLine(plan.transposed())});
  }
  for (Guess& guess : guesses) {
    if (most >= 2 && !guess.hasStairs) guess.warnings.push_back(Message(msg::kDrawingOpeningsFixed, {{"count", most}}));
  }
}

}  // namespace

std::vector<Guess> guessStretched(std::span<const Plan> plans) {
  constexpr std::size_t kMostModels = 8;
  constexpr std::size_t kMostKept = 3;
  std::vector<Guess> guesses;
  // With fewer steps, a room may be too low for what stands beside the stair.
  for (const LeastSteps leastSteps : {LeastSteps::One, LeastSteps::AsDrawn}) {
    std::vector<Guess> found;
    for (std::size_t model = 0; model < std::min(plans.size(), kMostModels); ++model) {
      try {
        if (std::optional<Guess> guess = stretchToAll(plans, model, leastSteps)) found.push_back(std::move(*guess));
      } catch (const InputError&) {
        // Its bounds are past a limit of task files.
        continue;
      }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Guess& left, const Guess& right) { return left.notes.size() > right.notes.size(); });
    std::copy_n(found.begin(), std::min(found.size(), kMostKept), std::back_inserter(guesses));
  }
  return guesses;
}

std::vector<Guess> guessFamilies(std::span<const Plan> plans, bool hasSolution, Language language) {
  std::vector<Guess> linear = guessStretched(plans);
  const auto stretchedCount = static_cast<std::ptrdiff_t>(linear.size());
  const bool hasStairs = !linear.empty() && linear.front().hasStairs;
  for (Guess& guess : guessElastic(plans)) linear.push_back(std::move(guess));
  if (stretchedCount == 0 && plans.size() > 1) {
    if (std::optional<Guess> guess = stretchWithRoamingRobot(plans)) linear.push_back(std::move(*guess));
  }
  warnOfOpenings(plans, linear);
  const std::vector<CorridorChoice> corridors = findCorridors(plans);
  if (corridors.empty()) return linear;

  // Two openings may be meant as just two, so it takes a solution to tell; three stand for any number.
  const CorridorChoice& corridor = corridors.front();
  auto place = linear.end();
  if (corridor.fewestOpenings != corridor.mostOpenings) place = linear.begin() + stretchedCount;
  if (!hasStairs && corridor.mostOpenings >= (hasSolution ? 2 : 3)) place = linear.begin();
  const std::vector<Guess> chains = guessChains(plans, language);
  linear.insert(place, chains.begin(), chains.end());
  return linear;
}

}  // namespace kletka::authoring
