#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/executors/grasshopper/grasshopper.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/layout_reader.h"
#include "world/picture/display_list.h"

namespace kletka::exercise {
namespace {

using grasshopper::kReach;
using grasshopper::Position;
using Positions = std::set<Position>;

/// In `flags`, and in `paint`.
constexpr std::size_t kMostListedPoints = 100;
/// The shortest tour is sought through at most this many points: each one more doubles the work.
constexpr std::size_t kMostTouredPoints = 14;
constexpr int kNoWay = 1'000'000;

/// The fewest jumps from the start and each stop to every stop and the finish.
class Tour {
 public:
  Tour(const grasshopper::Setup& setup, const Positions& stops, std::optional<Position> finish)
      : setup_(setup), stops_(stops.begin(), stops.end()), finish_(finish) {
    // Without borders, the jumps between two points can be put in an order that strays no further than this.
    const Position margin = kReach + setup.forward + setup.back;
    room_ = setup.borders.value_or(grasshopper::Borders{-margin, margin});
    for (const Position stop : stops_) jumps_.push_back(jumpsFrom(stop));
    jumps_.push_back(jumpsFrom(setup.start));
  }

  /// Between close borders a jump may have no way back, so the stops must also follow one another in some order.
  bool exists() const {
    const std::size_t count = stops_.size();
    if (jumps_[count][count] == kNoWay) return false;
    for (std::size_t i = 0; i < count; ++i) {
      if (jumps_[count][i] == kNoWay || jumps_[i][count] == kNoWay) return false;
      for (std::size_t j = 0; j < i; ++j)
        if (jumps_[i][j] == kNoWay && jumps_[j][i] == kNoWay) return false;
    }
    return true;
  }

  /// By the method of Held and Karp, for a tour that exists.
  int shortest() const {
    const std::size_t count = stops_.size();
    const std::size_t sets = std::size_t{1} << count;
    // For each set of stops that are behind, and each place: the jumps still needed.
    std::vector<int> needed(sets * (count + 1), kNoWay);
    for (std::size_t behind = sets; behind-- > 0;) {
      for (std::size_t place = 0; place <= count; ++place) {
        int& best = needed[behind * (count + 1) + place];
        if (behind == sets - 1) best = jumps_[place][count];
        for (std::size_t next = 0; next < count; ++next) {
          const std::size_t more = behind | std::size_t{1} << next;
          if (more != behind) best = std::min(best, jumps_[place][next] + needed[more * (count + 1) + next]);
        }
      }
    }
    return needed[count];
  }

 private:
  std::vector<int> jumpsFrom(Position origin) const {
    std::vector<int> found(static_cast<std::size_t>(room_.right - room_.left + 1), kNoWay);
    const auto at = [&](Position x) -> int& { return found[static_cast<std::size_t>(x - room_.left)]; };
    std::vector<Position> queue;
    const auto reach = [&](Position x, int jumps) {
      if (!room_.contain(x) || at(x) != kNoWay) return;
      at(x) = jumps;
      queue.push_back(x);
    };
    reach(origin, 0);
    for (std::size_t next = 0; next < queue.size();) {
      const Position x = queue[next++];
      reach(x + setup_.forward, at(x) + 1);
      reach(x - setup_.back, at(x) + 1);
    }
    const auto jumpsTo = [&](Position x) { return room_.contain(x) ? at(x) : kNoWay; };
    std::vector<int> row;
    std::transform(stops_.begin(), stops_.end(), std::back_inserter(row), jumpsTo);
    row.push_back(finish_ ? jumpsTo(*finish_) : 0);
    return row;
  }

  const grasshopper::Setup& setup_;
  std::vector<Position> stops_;
  std::optional<Position> finish_;
  grasshopper::Borders room_;
  std::vector<std::vector<int>> jumps_;  ///< The last row is the start's, and the last column the finish's.
};

/// "1, 4, 7", cut short after `most`.
std::string listOf(const Positions& points, std::size_t most = kMostListedPoints) {
  const auto end = std::next(points.begin(), static_cast<std::ptrdiff_t>(std::min(most, points.size())));
  return fmt::format("{}{}", fmt::join(points.begin(), end, ", "), end == points.end() ? "" : ", …");
}

Positions without(const Positions& all, const Positions& some) {
  Positions rest;
  std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::inserter(rest, rest.end()));
  return rest;
}

Positions stopsOf(const grasshopper::Setup& setup, const grasshopper::Targets& targets) {
  Positions stops = targets.paint.value_or(Positions{});
  stops.insert(setup.flags.begin(), setup.flags.end());
  return stops;
}

class GrasshopperExercise final : public Exercise {
 public:
  GrasshopperExercise(grasshopper::Setup setup, grasshopper::Targets targets, bool shortest)
      : setup_(std::move(setup)), targets_(std::move(targets)), shortest_(shortest) {}

  Executor executor() const override { return Executor::Grasshopper; }
  Goal goal() const override { return targets_; }
  std::string environment() const override { return grasshopper::writeKz(setup_); }
  bool asksForShortest() const override { return shortest_; }
  std::optional<std::int64_t> commandsIn(const ExecutorStates& end) const override { return stateIn(end).commands(); }
  picture::DisplayList drawGoal() const override { return drawEnd(start()); }
  picture::DisplayList drawEnd(const ExecutorStates& end) const override {
    return grasshopper::drawGrasshopper(stateIn(end), targets_);
  }

  ExecutorStates start() const override {
    ExecutorStates states;
    states.add(Executor::Grasshopper, std::make_unique<grasshopper::Grasshopper>(setup_));
    return states;
  }

  Message statement() const override {
    std::vector<Message> sentences{
        {msg::kExerciseGrasshopper, {{"start", setup_.start}, {"forward", setup_.forward}, {"back", setup_.back}}}};
    if (const auto& borders = setup_.borders)
      sentences.push_back({msg::kExerciseBorders, {{"left", borders->left}, {"right", borders->right}}});
    if (!setup_.flags.empty()) sentences.push_back({msg::kExerciseWantFlags, {{"points", listOf(setup_.flags)}}});
    if (const auto& paint = targets_.paint)
      sentences.push_back(
          {paint->empty() ? msg::kExerciseWantNoPaint : msg::kExerciseWantPaint, {{"points", listOf(*paint)}}});
    if (targets_.finish) sentences.push_back({msg::kExerciseWantFinish, {{"finish", *targets_.finish}}});
    if (shortest_) sentences.emplace_back(msg::kExerciseWantShortest);
    return joined(sentences);
  }

  std::optional<Miss> judge(const ExecutorStates& end) const override {
    const grasshopper::Grasshopper& state = stateIn(end);
    const auto missOf = [](const Wording& what, const Positions& points) {
      return Miss{{what, {{"points", listOf(points, 10)}}}};
    };
    if (!state.flagsLeft().empty()) return missOf(msg::kExerciseFlagsLeft, state.flagsLeft());
    if (targets_.paint) {
      if (const Positions missed = without(*targets_.paint, state.painted()); !missed.empty())
        return missOf(msg::kExercisePointsMissed, missed);
      if (const Positions extra = without(state.painted(), *targets_.paint); !extra.empty())
        return missOf(msg::kExercisePointsExtra, extra);
    }
    const Position finish = targets_.finish.value_or(state.position());
    if (finish == state.position()) return std::nullopt;
    return Miss{{msg::kExerciseWrongFinish, {{"x", state.position()}, {"finish", finish}}}};
  }

  Optimum optimum() const override {
    const Positions stops = stopsOf(setup_, targets_);
    const Tour tour(setup_, stops, targets_.finish);
    if (!tour.exists()) return {false};
    if (stops.size() > kMostTouredPoints) return {};
    return {true, tour.shortest() + (targets_.paint ? std::ssize(*targets_.paint) : 0)};
  }

  std::string writeTables() const override {
    std::string text =
        fmt::format("[field]\nforward = {}\nback = {}\nstart = {}\n", setup_.forward, setup_.back, setup_.start);
    if (setup_.borders) text += fmt::format("borders = [{}, {}]\n", setup_.borders->left, setup_.borders->right);
    text += "\n[goal]\n";
    if (!setup_.flags.empty()) text += fmt::format("flags = [{}]\n", listOf(setup_.flags));
    if (targets_.paint) text += fmt::format("paint = [{}]\n", listOf(*targets_.paint));
    if (targets_.finish) text += fmt::format("finish = {}\n", *targets_.finish);
    return shortest_ ? text + "shortest = true\n" : text;
  }

 private:
  static const grasshopper::Grasshopper& stateIn(const ExecutorStates& states) {
    return static_cast<const grasshopper::Grasshopper&>(*states.find(Executor::Grasshopper));
  }

  grasshopper::Setup setup_;
  grasshopper::Targets targets_;
  bool shortest_;
};

Position readPosition(const task::Entry& entry) { return readNumber(entry, -kReach, kReach); }

Positions readPositions(const task::Entry& list) {
  Positions points;
  for (const task::Entry& item : task::itemsOf(list, kMostListedPoints)) points.insert(readPosition(item));
  return points;
}

grasshopper::Setup readNumberLine(const task::Entry& field) {
  field.expectKeys({"forward", "back", "start", "borders"});
  grasshopper::Setup setup;
  if (const task::Entry* forward = field.find("forward")) setup.forward = readNumber(*forward, 1, kReach);
  if (const task::Entry* back = field.find("back")) setup.back = readNumber(*back, 1, kReach);
  if (const task::Entry* start = field.find("start")) setup.start = readPosition(*start);
  if (const task::Entry* borders = field.find("borders")) {
    if (borders->asList().size() != 2) borders->fail(msg::kExerciseBorderCount);
    setup.borders = {readPosition(borders->items[0]), readPosition(borders->items[1])};
    if (const std::optional<Message> fault = grasshopper::findStrayStart(setup)) borders->fail(*fault);
  }
  return setup;
}

}  // namespace

std::shared_ptr<const Exercise> readGrasshopperExercise(const task::Entry& root) {
  const task::Entry* field = root.find("field");
  grasshopper::Setup setup = field != nullptr ? readNumberLine(*field) : grasshopper::Setup{};
  const task::Entry& goal = goalOf(root);
  goal.expectKeys({"flags", "paint", "finish", "shortest"});
  grasshopper::Targets targets;
  if (const task::Entry* flags = goal.find("flags")) setup.flags = readPositions(*flags);
  if (const task::Entry* paint = goal.find("paint")) targets.paint = readPositions(*paint);
  if (const task::Entry* finish = goal.find("finish")) targets.finish = readPosition(*finish);
  const std::size_t stops = stopsOf(setup, targets).size();
  if (stops == 0 && !targets.finish) goal.fail(msg::kExerciseNoGoal);
  const task::Entry* shortest = goal.find("shortest");
  const bool asksForShortest = shortest != nullptr && shortest->asFlag();
  if (asksForShortest && stops > kMostTouredPoints)
    shortest->fail({msg::kExerciseLongTour, {{"limit", kMostTouredPoints}}});
  return std::make_shared<GrasshopperExercise>(std::move(setup), std::move(targets), asksForShortest);
}

}  // namespace kletka::exercise
