#include "app/web/core/worlds.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "app/web/core/drawing.h"
#include "base/utf.h"
#include "interpreter/executors/drawing/drawer.h"
#include "interpreter/executors/drawing/sheet.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"

namespace kletka::web {
namespace {

/// Of more painted points, only so many round the Grasshopper are sent.
constexpr int kMaxSentPoints = 10'000;

const drawing::Drawer& asDrawer(const ExecutorState& state) { return static_cast<const drawing::Drawer&>(state); }
const vessels::Vessels& asVessels(const ExecutorState& state) { return static_cast<const vessels::Vessels&>(state); }
const grasshopper::Grasshopper& asGrasshopper(const ExecutorState& state) {
  return static_cast<const grasshopper::Grasshopper&>(state);
}

int bitsOfInk(Colour colour) {
  int bits = 0;
  for (const char digit : factsOf(colour).rgb.substr(1))
    bits = bits * 16 + (digit >= 'a' ? digit - 'a' + 10 : digit - '0');
  return bits;
}

Pose poseOf(Executor executor, const ExecutorState& state) {
  if (executor == Executor::Turtle || executor == Executor::Draughtsman) {
    const drawing::Drawing& drawn = asDrawer(state).drawing;
    return PenPose{drawn.pen(), asDrawer(state).heading, drawn.isPenDown(),
                   drawn.ink(), drawn.strokes().size(),  drawn.captions().size()};
  }
  if (executor == Executor::Vessels) return VesselsPose{asVessels(state).amounts(), asVessels(state).commands()};
  if (executor != Executor::Grasshopper) return ListPose(state.copy());
  const grasshopper::Grasshopper& insect = asGrasshopper(state);
  return GrasshopperPose{insect.position(), insect.painted().size(), insect.flagsLeft().size(), insect.commands()};
}

struct PoseWriter {
  Json operator()(const PenPose& pen) const {
    return {{"kind", "sheet"},
            {"at", Json::array({pen.at.x, pen.at.y})},
            {"heading", pen.heading ? Json(*pen.heading) : Json()},
            {"down", pen.isDown},
            {"ink", factsOf(pen.ink).rgb},
            {"strokes", pen.strokes},
            {"captions", pen.captions}};
  }
  Json operator()(const VesselsPose& pose) const {
    return {{"kind", "vessels"}, {"amounts", pose.amounts}, {"commands", pose.commands}};
  }
  Json operator()(const GrasshopperPose& pose) const {
    return {{"kind", "grasshopper"},
            {"x", pose.x},
            {"painted", pose.painted},
            {"flagsLeft", pose.flagsLeft},
            {"commands", pose.commands}};
  }
  Json operator()(const ListPose& state) const { return {{"kind", "list"}, {"list", toJson(state->draw())}}; }
};

Json paintedNearby(const grasshopper::Grasshopper& insect) {
  const std::set<grasshopper::Position>& painted = insect.painted();
  auto first = painted.lower_bound(insect.position());
  auto last = first;
  for (int count = 0; count < kMaxSentPoints / 2; ++count) {
    if (first != painted.begin()) --first;
    if (last != painted.end()) ++last;
  }
  return std::vector<grasshopper::Position>(first, last);
}

/// The keys of a `World` that depend on its kind.
struct WorldWriter {
  const ExecutorState& state;

  Json operator()(const PenPose& taken) const {
    return {{"kind", "sheet"}, {"ink", describeInk(asDrawer(state).drawing, taken.strokes, taken.captions)}};
  }
  Json operator()(const VesselsPose& /*taken*/) const {
    const vessels::Setup& setup = asVessels(state).setup();
    return {{"kind", "vessels"},
            {"setup", {{"sizes", setup.sizes}, {"start", setup.start}, {"wanted", setup.wanted[0]}}}};
  }
  Json operator()(const GrasshopperPose& /*taken*/) const {
    const grasshopper::Grasshopper& insect = asGrasshopper(state);
    const auto& [forward, back, start, borders, flags] = insect.setup();
    return {{"kind", "grasshopper"},
            {"setup",
             {{"forward", forward},
              {"back", back},
              {"start", start},
              {"borders", borders ? Json::array({borders->left, borders->right}) : Json()},
              {"flags", flags}}},
            {"painted", paintedNearby(insect)},
            {"flagsLeft", insect.flagsLeft()}};
  }
  Json operator()(const ListPose& /*taken*/) const { return {{"kind", "list"}}; }
};

}  // namespace

Json describePoses(const std::vector<Pose>& poses) {
  Json list = Json::array();
  for (const Pose& pose : poses) list.push_back(std::visit(PoseWriter{}, pose));
  return list;
}

Json describeInk(const drawing::Drawing& drawing, std::size_t firstStroke, std::size_t firstCaption) {
  Json strokes = Json::array();
  for (const drawing::Stroke& stroke : drawing.strokes().subspan(firstStroke)) {
    for (const double coordinate : {stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y})
      strokes.push_back(coordinate);
    strokes.push_back(bitsOfInk(stroke.colour));
  }
  Json captions = Json::array();
  const std::size_t pictured = std::min(drawing.captions().size(), drawing::kMaxPicturedCaptions);
  for (std::size_t index = firstCaption; index < pictured; ++index) {
    constexpr std::size_t kLongestCaption = 1000;
    const drawing::Caption& caption = drawing.captions()[index];
    captions.push_back({{"at", Json::array({caption.at.x, caption.at.y})},
                        {"width", caption.width},
                        {"text", shortened(caption.text, kLongestCaption)},
                        {"ink", factsOf(caption.colour).rgb}});
  }
  return {{"strokes", std::move(strokes)}, {"captions", std::move(captions)}};
}

Json describeEnvironment(Executor executor, std::string_view source) {
  const ExecutorDescriptor& descriptor = descriptorOf(executor);
  return {{"executor", descriptor.name},
          {"name", std::string(descriptor.name).append(descriptor.extensions.front())},
          {"source", source}};
}

Worlds::Worlds(const ExecutorStates& states, const std::vector<Executor>& used) {
  for (const Executor executor : importableExecutors()) {
    const ExecutorState* state = states.find(executor);
    if (state == nullptr || !isPictured(executor) || std::count(used.begin(), used.end(), executor) == 0) continue;
    const Pose start = poseOf(executor, *state);
    followed_.push_back({executor, state, start, start});
  }
}

std::vector<Pose> Worlds::poses() const {
  std::vector<Pose> now;
  now.reserve(followed_.size());
  for (const Followed& one : followed_) now.push_back(poseOf(one.executor, *one.state));
  return now;
}

Json Worlds::take() {
  Json list = Json::array();
  for (Followed& one : followed_) {
    Json world = std::visit(WorldWriter{*one.state}, one.taken);
    world["executor"] = nameOf(one.executor);
    world["start"] = std::visit(PoseWriter{}, one.start);
    list.push_back(std::move(world));
    one.taken = poseOf(one.executor, *one.state);
  }
  return list;
}

std::size_t Worlds::strokesToTake() const {
  std::size_t count = 0;
  for (const Followed& one : followed_) {
    if (const auto* pen = std::get_if<PenPose>(&one.taken))
      count += asDrawer(*one.state).drawing.strokes().size() - pen->strokes;
  }
  return count;
}

}  // namespace kletka::web
