// The bug's and the hand rules' whole walks, made in parts: a record maze takes billions of moves.

#include <cstdint>
#include <memory>
#include <utility>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "world/picture/trail.h"
#include "world/walk/walker.h"

namespace kletka::web {
namespace {

constexpr std::string_view kWalkRules[] = {"bug", "right", "left"};
constexpr std::string_view kWalkStatuses[] = {"at_exit", "no_exit", "walking"};

/// Moves in one call, which then takes some tens of milliseconds. A hand rule goes move by move, to leave a trail.
constexpr std::int64_t kBugMovesAtOnce = 8'000'000;
constexpr std::int64_t kHandMovesAtOnce = 200'000;

Json describeVisits(const Visits& visits) {
  Json list = Json::array();
  visits.forEach([&list](Cell cell, std::int64_t count) {
    if (list.size() < kMaxShapes) list.push_back(Json::array({cell.x, cell.y, count}));
  });
  return list;
}

}  // namespace

struct MazeWalk {
  MazeWalk(Field start, WalkRule chosen) : field(std::move(start)), rule(chosen), walk(field, rule) {
    trail.add(field.robot());
  }

  WalkStatus advance() {
    if (rule == WalkRule::Bug) return walk.advance(kBugMovesAtOnce);
    WalkStatus status = walk.advance(0);
    for (std::int64_t made = 0; made < kHandMovesAtOnce && status == WalkStatus::Walking; ++made) {
      status = walk.advance(1);
      trail.add(field.robot());
    }
    return status;
  }

  Field field;
  WalkRule rule;
  Walk walk;
  Trail trail;
};

Json startWalk(const Json& request, Session& session) {
  session.walk = std::make_shared<MazeWalk>(readDrawing(request.at("field")),
                                            readChoice<WalkRule>(request.at("rule"), kWalkRules));
  return advanceWalk(request, session);
}

Json advanceWalk(const Json& /*request*/, Session& session) {
  requireIntact(session.walk != nullptr);
  MazeWalk& maze = *session.walk;
  const WalkStatus status = maze.advance();
  return {{"status", kWalkStatuses[static_cast<int>(status)]},
          {"moves", maze.field.moves()},
          {"exit", toJson(exitCell(maze.field))},
          {"visits", describeVisits(maze.field.visits())},
          {"trail", toJson(maze.trail.points())}};
}

}  // namespace kletka::web
