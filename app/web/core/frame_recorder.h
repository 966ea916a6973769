#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/values.h"
#include "app/web/core/worlds.h"
#include "interpreter/vm/machine.h"
#include "world/field.h"

namespace kletka::web {

/// Turns what a run does into frames for the page: one for each statement, and one for each move of a whole walk.
/// Only the latest frames are kept, so a run of any length takes bounded memory.
class FrameRecorder : public Observer {
 public:
  /// The most frames, and the most bytes of output, that wait to be taken.
  static constexpr std::size_t kMaxFrames = 2'000;
  static constexpr std::size_t kMaxOutputBytes = std::size_t{64} << 10;

  /// Both must outlive the recorder.
  FrameRecorder(const Field& field, const Worlds& worlds) : field_(field), worlds_(worlds) {}

  /// Starts the frame of the statement at `place`, which the run has come to by way of the line `via`, or 0.
  void begin(const Place& place, int via);
  /// The variables as the last frame leaves them. Frames without any show none.
  void setVariables(Json variables);

  /// Whether recording more would push out what has not been taken.
  bool isFull() const { return frames_.size() >= kMaxFrames || outputBytes_ >= kMaxOutputBytes / 2; }
  /// `{frames, skipped, skippedOutput}` since the last call.
  Json take();

  void onMove(Cell from, Side side) override;
  void onSensor(BuiltinId sensor, bool answer) override;
  void onPaint(Cell cell, bool fresh) override;
  void onOutput(std::string_view text) override;
  void onPause() override;

 private:
  struct Frame {
    Span span;
    int via = 0;
    Cell robot;
    std::int64_t moves = 0;
    std::optional<Side> moved{};
    std::optional<bool> paintedFresh{};
    bool pause = false;
    std::vector<std::pair<BuiltinId, bool>> sensors{};
    std::string output{};
    Json variables{};
    std::vector<Pose> poses{};
  };

  void open();
  Frame& current();
  void dropOldest();
  static Json describe(Frame frame);

  const Field& field_;
  const Worlds& worlds_;
  Span span_;
  std::deque<Frame> frames_;
  std::size_t outputBytes_ = 0;
  std::int64_t skipped_ = 0;
  std::string skippedOutput_;
};

}  // namespace kletka::web
