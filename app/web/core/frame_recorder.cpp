#include "app/web/core/frame_recorder.h"

#include <algorithm>

#include "interpreter/executors/robot/robot.h"

namespace kletka::web {
namespace {

/// Appends, dropping old text once there is twice the limit, so that a flood costs constant time for each byte.
void appendToTail(std::string& tail, std::string_view text) {
  constexpr std::size_t kKept = FrameRecorder::kMaxOutputBytes;
  tail += text.substr(text.size() - std::min(text.size(), kKept));
  if (tail.size() > 2 * kKept) tail.erase(0, tail.size() - kKept);
}

}  // namespace

void FrameRecorder::begin(const Place& place, int via) {
  span_ = place.file.empty() ? place.span : Span{};
  open();
  frames_.back().via = via;
}

void FrameRecorder::setVariables(Json variables) { current().variables = std::move(variables); }

Json FrameRecorder::take() {
  if (!frames_.empty()) frames_.back().poses = worlds_.poses();
  Json frames = Json::array();
  for (Frame& frame : frames_) frames.push_back(describe(std::move(frame)));
  frames_.clear();
  outputBytes_ = 0;
  return {{"frames", std::move(frames)},
          {"skipped", std::exchange(skipped_, 0)},
          {"skippedOutput", std::exchange(skippedOutput_, {})}};
}

void FrameRecorder::onMove(Cell from, Side side) {
  if (current().moved) open();
  current().moved = side;
  current().robot = neighbour(from, side);
  current().moves = field_.moves();
}

void FrameRecorder::onSensor(BuiltinId sensor, bool answer) {
  auto& sensors = current().sensors;
  const std::pair reading{sensor, answer};
  if (std::find(sensors.begin(), sensors.end(), reading) == sensors.end()) sensors.push_back(reading);
}

void FrameRecorder::onPaint(Cell /*cell*/, bool fresh) { current().paintedFresh = fresh; }

void FrameRecorder::onOutput(std::string_view text) {
  std::string& output = current().output;
  outputBytes_ -= output.size();
  appendToTail(output, text);
  outputBytes_ += output.size();
  while (outputBytes_ > kMaxOutputBytes && frames_.size() > 1) dropOldest();
}

void FrameRecorder::onPause() { current().pause = true; }

void FrameRecorder::open() {
  if (!frames_.empty()) frames_.back().poses = worlds_.poses();
  if (frames_.size() >= kMaxFrames) dropOldest();
  frames_.push_back({span_, 0, field_.robot(), field_.moves()});
}

FrameRecorder::Frame& FrameRecorder::current() {
  if (frames_.empty()) open();
  return frames_.back();
}

void FrameRecorder::dropOldest() {
  appendToTail(skippedOutput_, frames_.front().output);
  outputBytes_ -= frames_.front().output.size();
  frames_.pop_front();
  ++skipped_;
}

Json FrameRecorder::describe(Frame frame) {
  Json value{{"line", frame.span.line}, {"robot", toJson(frame.robot)}, {"moves", frame.moves}};
  if (frame.via > 0) value["via"] = frame.via;
  if (!frame.poses.empty()) value["poses"] = describePoses(frame.poses);
  if (frame.moved) value["moved"] = toJson(*frame.moved);
  if (frame.paintedFresh) value["paint"] = *frame.paintedFresh ? "fresh" : "again";
  if (frame.pause) value["pause"] = true;
  if (!frame.output.empty()) value["output"] = std::move(frame.output);
  if (!frame.variables.is_null()) value["scopes"] = std::move(frame.variables);
  for (const auto& [sensor, answer] : frame.sensors) {
    value["sensors"].push_back(
        {{"name", builtin(sensor).name}, {"side", toJson(robot::sideSensedBy(sensor))}, {"answer", answer}});
  }
  return value;
}

}  // namespace kletka::web
