#pragma once

#include <string_view>
#include <vector>

#include "world/picture/sketch.h"

namespace kletka::picture {

/// What a legend can explain, in its order. Those from Endless on are remarks, with nothing drawn beside them.
enum class Sign {
  Robot,
  Start,
  Trail,
  Wall,
  Crash,
  Painted,
  Goal,
  Extra,
  Missed,
  Finish,
  Mark,
  Alike,
  Omitted,
  Endless,
  Part,
  TrailCut
};

/// The signs that occur in this sketch of the scene.
std::vector<Sign> legendOf(const Scene& scene, const Sketch& sketch);

std::string_view captionOf(Sign sign, Language language);

inline constexpr Phrase kHeatCaption{"посещений:", "visits:"};

}  // namespace kletka::picture
