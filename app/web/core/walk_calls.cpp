// The bug's and the hand rules' whole walks, made in parts: a record maze takes billions of moves.

#include <cstdint>
#include <memory>
#include <utility>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "world/walk/maze_walk.h"

namespace kletka::web {
namespace {

Json describeVisits(const Visits& visits) {
  Json list = Json::array();
  visits.forEach([&list](Cell cell, std::int64_t count) {
    if (list.size() < kMaxShapes) list.push_back(Json::array({cell.x, cell.y, count}));
  });
  return list;
}

}  // namespace

struct WalkInProgress {
  WalkInProgress(Field start, WalkRule rule) : scene{std::move(start)}, walk(scene, rule) {}

  Scene scene;
  MazeWalk walk;
};

Json startWalk(const Json& request, Session& session) {
  session.walk = std::make_shared<WalkInProgress>(readDrawing(request.at("field")),
                                                  readChoice<WalkRule>(request.at("rule"), kWalkRuleNames));
  return advanceWalk(request, session);
}

Json advanceWalk(const Json& /*request*/, Session& session) {
  requireIntact(session.walk != nullptr);
  auto& [scene, walk] = *session.walk;
  walk.advance(walk.slice());
  return {{"status", codeOf(walk.status())},
          {"moves", scene.field.moves()},
          {"exit", toJson(exitCell(scene.field))},
          {"visits", describeVisits(scene.field.visits())},
          {"trail", toJson(scene.trail.points())}};
}

}  // namespace kletka::web
