#include <fmt/core.h>

#include <optional>
#include <utility>

#include "app/cli/show/messages.h"
#include "app/cli/show/player.h"
#include "app/cli/show/show.h"
#include "base/lines.h"
#include "world/walk/maze_walk.h"

namespace kletka::cli {
namespace {

/// Shows the rule's text in the place of a program, and under it what the walker sees on each side.
class WalkPerformance : public Performance {
 public:
  WalkPerformance(Scene& scene, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console)
      : scene_(scene), rule_(rule), title_(title), console_(console), walk_(scene, rule, maxMoves) {}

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
      if (walk_.status() == WalkStatus::AtExit) view.details.push_back({console_.word(msg::kShowAtExit), Ink::Bold});
      if (walk_.status() == WalkStatus::NoExit) view.details.push_back({console_.word(msg::kShowNoExit), Ink::Bold});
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
    walk_.advance(moves);
    finished_ = walk_.isOver();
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
  MazeWalk walk_;
  bool finished_ = false;
};

}  // namespace

bool showWalk(Field& field, WalkRule rule, std::int64_t maxMoves, const std::string& title, Console& console) {
  Scene scene{.field = std::move(field)};
  scene.finish = exitCell(scene.field);
  WalkPerformance performance(scene, rule, maxMoves, title, console);
  const bool finished = play(performance, console);
  field = std::move(scene.field);
  return finished;
}

}  // namespace kletka::cli
