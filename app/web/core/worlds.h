#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "app/web/core/values.h"
#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/executor.h"

// The executors other than the Robot, as the page gets them (src/core/executors.ts). A *world* is what stays or only
// grows during a run, and a *pose* is the little that each statement changes. So a step costs no call to the core.
namespace kletka::web {

struct PenPose {
  drawing::Point at;
  std::optional<double> heading;
  bool isDown = false;
  Colour ink = Colour::Black;
  std::size_t strokes = 0;
  std::size_t captions = 0;
};

struct VesselsPose {
  std::array<int, 3> amounts{};
  std::int64_t commands = 0;
};

struct GrasshopperPose {
  std::int64_t x = 0;
  std::size_t painted = 0;
  std::size_t flagsLeft = 0;
  std::int64_t commands = 0;
};

/// An executor that the page has no look for is shown by the display list of its state.
using ListPose = std::shared_ptr<const ExecutorState>;

using Pose = std::variant<PenPose, VesselsPose, GrasshopperPose, ListPose>;

Json describePoses(const std::vector<Pose>& poses);

/// Strokes as one flat list: x1, y1, x2, y2 and the ink's 24 bits for each. Then the captions.
Json describeInk(const drawing::Drawing& drawing, std::size_t firstStroke = 0, std::size_t firstCaption = 0);

/// An `Environment` of an executor that has such files.
Json describeEnvironment(Executor executor, std::string_view source);

/// Follows the states of the pictured executors among those that are `used`. The states must outlive it.
class Worlds {
 public:
  Worlds() = default;
  Worlds(const ExecutorStates& states, const std::vector<Executor>& used);

  std::vector<Pose> poses() const;
  /// A list of `World`. A drawing has only what was added since the last call.
  Json take();
  std::size_t strokesToTake() const;

 private:
  struct Followed {
    Executor executor;
    const ExecutorState* state;
    Pose start;
    Pose taken;
  };

  std::vector<Followed> followed_;
};

}  // namespace kletka::web
