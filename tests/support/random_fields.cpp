#include "tests/support/random_fields.h"

#include <optional>

#include "base/random.h"
#include "world/walk/walker.h"

namespace kletka::test {
namespace {

Field randomEmptyRoom(Random& random, Coord largest) {
  const Coord width = random.between(1, largest);
  return Field::room(width, random.between(1, largest));
}

}  // namespace

Field randomBlockMaze(std::uint64_t seed, Coord largest) {
  Random random(seed);
  Field field = randomEmptyRoom(random, largest);
  const double density = random.fraction() * 0.35;
  forEachCell(field.bounds(), [&](Cell cell) {
    if (random.fraction() < density && cell != Cell{} && cell != field.bounds().bottomRight()) field.setBlock(cell);
  });
  return field;
}

Field randomRoom(std::uint64_t seed, Coord largest) {
  Random random(seed);
  Field field = randomEmptyRoom(random, largest);
  const double density = random.fraction() * 0.25;
  forEachCell(field.bounds(), [&](Cell cell) {
    for (const Side side : kSides) {
      if (random.fraction() < density) field.setWall(cell, side);
    }
    field.setPainted(cell, random.below(5) == 0);
    if (random.below(12) != 0) return;
    field.setLabels(cell, {random.fraction() * 99, static_cast<double>(random.between(-273, 233)),
                           U"\0Аz;"[random.below(4)], U"\0ё7"[random.below(3)], random.below(2) == 0});
  });
  field.placeRobot({random.between(0, field.width() - 1), random.between(0, field.height() - 1)});
  return field;
}

Field randomTriangles(std::uint64_t seed, Coord largest) {
  Random random(seed);
  const Coord width = random.between(1, largest) | 1;
  Field field = Field::triangular(width, random.between(1, largest));
  forEachCell(field.bounds(), [&](Cell cell) {
    for (const Side side : kSides) {
      const bool outer = !field.bounds().contains(neighbour(cell, side));
      field.setWall(cell, side, (random.below(outer ? 20 : 6) == 0) != outer);
    }
  });
  const Entrance entrance{{0, random.between(0, field.height() - 1)}, Side::Left};
  field.setWall(entrance.cell, entrance.side, false);
  field.enter(entrance);
  return field;
}

Field mirrorImage(const Field& field) {
  const auto mirroredCell = [&](Cell cell) { return Cell{field.width() - 1 - cell.x, cell.y}; };
  const auto mirroredSide = [](Side side) { return isLeftOrRight(side) ? opposite(side) : side; };
  Field image = (field.grid() == Grid::Square ? Field::room : Field::triangular)(field.width(), field.height());
  forEachCell(field.bounds(), [&](Cell cell) {
    for (const Side side : kSides) image.setWall(mirroredCell(cell), mirroredSide(side), field.walls().has(cell, side));
    image.setBlock(mirroredCell(cell), field.blocks().contains(cell));
  });
  if (const std::optional<Cell> exit = exitCell(field))
    image.setLabels(mirroredCell(*exit), {.lowerLetter = kFinishLetter});
  image.placeRobot(mirroredCell(field.robot()));
  if (const auto& entrance = field.entrance())
    image.enter({mirroredCell(entrance->cell), mirroredSide(entrance->side)});
  return image;
}

}  // namespace kletka::test
