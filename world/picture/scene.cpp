#include "world/picture/scene.h"

#include <cstdint>

namespace kletka {

void replaceTangledTrail(Scene& scene) {
  // A hand rule enters a cell once by each side at most, and may have started in it.
  constexpr std::int64_t kMostVisitsOfAPath = 5;
  scene.field.visits().forEach(
      [&](Cell, std::int64_t count) { scene.heatMap = scene.heatMap || count > kMostVisitsOfAPath; });
  if (scene.heatMap) scene.trail = {};
}

}  // namespace kletka
