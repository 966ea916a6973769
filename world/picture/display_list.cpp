#include "world/picture/display_list.h"

#include <cstddef>

#include "base/utf.h"

namespace kletka::picture {
namespace {

Point cornerOf(Cell cell, Point pitch) {
  return {static_cast<double>(cell.x) * pitch.x, static_cast<double>(cell.y) * pitch.y};
}

Tile triangleTile(Point pitch, bool down) {
  const double flat = down ? 0 : pitch.y;
  const Point left{0, flat};
  const Point right{2 * pitch.x, flat};
  const Point tip{pitch.x, pitch.y - flat};
  Tile tile{{left, right, tip}, {pitch.x, (pitch.y + flat) / 3}, {}};
  tile.sides[indexOf(Side::Left)] = {left, tip};
  tile.sides[indexOf(Side::Right)] = {right, tip};
  tile.sides[indexOf(down ? Side::Up : Side::Down)] = {left, right};
  return tile;
}

}  // namespace

double Font::widthOf(std::string_view text) const { return displayWidth(text) * size * (bold ? 0.68 : 0.6); }

Tiling Tiling::squares(double side) {
  Tile tile{Box{{}, {side, side}}.outline().corners, {side / 2, side / 2}, {}};
  // The corners go clockwise from the top left, and the sides anticlockwise from the bottom.
  for (std::size_t index = 0; index < 4; ++index) {
    tile.sides[index] = {tile.corners[(6 - index) % 4], tile.corners[(7 - index) % 4]};
  }
  return {{side, side}, side, {tile, tile}};
}

Tiling Tiling::triangles(Point pitch, Cell first) {
  // A little less than the circle inside a triangle, which is two thirds of its height across.
  const double room = pitch.y * 0.662;
  return {pitch, room, {triangleTile(pitch, pointsDown(first)), triangleTile(pitch, !pointsDown(first))}};
}

Tile Tiling::tileAt(Cell cell) const {
  const Point shift = cornerOf(cell, pitch);
  Tile tile = tiles[static_cast<std::size_t>((cell.x + cell.y) & 1)];
  tile.middle = tile.middle + shift;
  for (Point& corner : tile.corners) corner = corner + shift;
  for (std::vector<Point>& side : tile.sides) {
    for (Point& end : side) end = end + shift;
  }
  return tile;
}

Box Tiling::boxOf(Rect cells) const {
  // A tile is twice as wide as the way to its middle, which for a triangle is more than the pitch.
  const Point last{2 * tiles[0].middle.x, pitch.y};
  return {cornerOf(cells.topLeft(), pitch), cornerOf(cells.bottomRight() - cells.topLeft(), pitch) + last};
}

DisplayList cutShort(DisplayList list, std::size_t most) {
  for (Layer& layer : list.layers) {
    std::size_t kept = 0;
    for (; kept < layer.shapes.size() && most > 0; ++kept) {
      auto* line = std::get_if<Polyline>(&layer.shapes[kept]);
      if (line != nullptr && line->points.size() > most) {
        line->points.resize(most);
        line->points.shrink_to_fit();
      }
      most -= line != nullptr ? line->points.size() : 1;
    }
    layer.shapes.resize(kept);
    layer.shapes.shrink_to_fit();
  }
  return list;
}

}  // namespace kletka::picture
