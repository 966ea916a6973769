#include "verifier/chain/chain.h"

namespace kletka::chain {

std::vector<std::string> namesOf(const std::vector<Piece>& pieces) {
  std::vector<std::string> names;
  names.reserve(pieces.size());
  for (const Piece& piece : pieces) names.push_back(piece.name);
  return names;
}

std::vector<MarkedRegion> regionsOf(const Piece& piece) {
  const task::Layout& layout = piece.layout;
  std::vector<MarkedRegion> regions;
  const auto addPoint = [&](Mark mark, const task::Point& point) {
    regions.push_back({mark, {{point.x, point.x}, {point.y, point.y}, std::nullopt, point.line}});
  };
  regions.reserve(layout.walls.size());
  for (const task::Wall& wall : layout.walls) regions.push_back({wallOn(wall.side), wall.cells});
  for (const task::Region& cells : layout.painted) regions.push_back({Mark::Painted, cells});
  for (const task::Region& cells : layout.paint) regions.push_back({Mark::Goal, cells});
  for (const task::Region& cells : layout.finishArea) regions.push_back({Mark::Finish, cells});
  if (layout.finish) addPoint(Mark::Finish, *layout.finish);
  if (piece.hasStart) addPoint(Mark::Start, layout.start);
  return regions;
}

}  // namespace kletka::chain
