#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "app/cli/show/messages.h"
#include "app/cli/show/player.h"
#include "app/cli/show/show.h"
#include "base/lines.h"

namespace kletka::cli {
namespace {

/// The rule stands where a program would, and under it what the walker sees on each side.
class WalkPerformance : public Performance {
 public:
  WalkPerformance(Scene& scene, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console)
      : scene_(scene), rule_(rule), title_(title), console_(console), lastMove_(maxMoves) {
    if (rule == WalkRule::Bug) {
      hasNoExit_ = bug_.emplace(scene.field, rule).advance(0) == WalkStatus::NoExit;
      if (hasNoExit_) lastMove_ = 0;
      return;
    }
    // A hand that never gets out is shown going round once.
    const std::optional<std::int64_t> lap = movesInVain(scene.field, rule);
    hasNoExit_ = lap.has_value();
    lastMove_ = std::min(maxMoves, lap.value_or(maxMoves));
    scene.trail.add(scene.field.robot());
  }

  State step() override { return advance(1); }
  State hurry() override { return advance(rule_ == WalkRule::Bug ? 1'000'000 : 1000); }
  std::string title() const override { return title_; }

  ScreenView view() const override {
    const Field& field = scene_.field;
    ScreenView view{.scene = &scene_};
    const Phrase& hand = rule_ == WalkRule::RightHand ? msg::kShowRightHandRule : msg::kShowLeftHandRule;
    for (const std::string_view line :
         splitLines((rule_ == WalkRule::Bug ? msg::kShowBugRule : hand).in(console_.language()))) {
      view.source.push_back({"  " + std::string(line)});
    }
    view.details.push_back({console_.word(msg::kShowMoves) + std::to_string(field.moves())});
    if (finished_) {
      if (isAtExit(field) || hasNoExit_)
        view.details.push_back({console_.word(hasNoExit_ ? msg::kShowNoExit : msg::kShowAtExit), Ink::Bold});
      return view;
    }
    const std::optional<Side> next = nextSide(field, rule_);
    for (const Side side : kSides) {
      if (!hasSide(field.grid(), field.robot(), side)) continue;
      view.details.push_back(
          {fmt::format("{} {}", side == next ? "►" : " ", describe(side)), side == next ? Ink::Bold : Ink::Plain});
    }
    return view;
  }

 private:
  State advance(std::int64_t moves) {
    Field& field = scene_.field;
    moves = std::min(moves, lastMove_ - field.moves());
    if (bug_) {
      bug_->advance(moves);
    } else {
      for (; moves > 0 && !isAtExit(field) && stepByRule(field, rule_); --moves) scene_.trail.add(field.robot());
    }
    finished_ = isAtExit(field) || field.moves() >= lastMove_;
    return finished_ ? State::Finished : State::Running;
  }

  std::string describe(Side side) const {
    const Field& field = scene_.field;
    const std::string name = console_.word(msg::kShowSides[indexOf(side)]) + ": ";
    if (field.isBlocked(side)) return name + console_.word(msg::kShowWall);
    if (rule_ != WalkRule::Bug) return name + console_.word(msg::kShowOpen);
    return name + std::to_string(field.visits().at(neighbour(field.robot(), side)));
  }

  Scene& scene_;
  WalkRule rule_;
  const std::string& title_;
  Console& console_;
  std::int64_t lastMove_;
  std::optional<Walk> bug_;
  bool finished_ = false;
  bool hasNoExit_ = false;
};

}  // namespace

bool showWalk(Field& field, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console) {
  Scene scene{.field = std::move(field), .heatMap = rule == WalkRule::Bug};
  scene.finish = exitCell(scene.field);
  if (scene.heatMap) scene.field.countVisits();
  WalkPerformance performance(scene, rule, maxMoves, title, console);
  const bool finished = play(performance, console);
  field = std::move(scene.field);
  return finished;
}

}  // namespace kletka::cli
